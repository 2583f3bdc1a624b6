# From the repository's root: docker build -f deploy/Dockerfile -t facedown .

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /usr/local

# The binary holds its cards, SQLite and its root certificates, so it needs nothing installed.
FROM debian:bookworm-slim
RUN useradd --uid 10001 --no-create-home facedown && install -d -o facedown -m 0700 /data
COPY --from=build /usr/local/bin/facedown /usr/local/bin/facedown
USER facedown
WORKDIR /data
VOLUME /data
ENTRYPOINT ["facedown"]
CMD ["serve"]
