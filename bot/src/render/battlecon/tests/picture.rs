//! The README's picture: a real panel and recap, drawn as SVG. After an intended change, run this
//! test with `INSTA_UPDATE=always`.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use facedown_engine::battlecon::Format;
use facedown_engine::battlecon::Seat::{Blue, Red};

use super::sitting::Sitting;
use crate::message::{Embed, Look, Message, Row, plain};
use crate::render::battlecon::announce;

const WIDTH: usize = 390;
const MARGIN: usize = 14;
const LINE: usize = 19;
/// Of a letter in the monospace font that everything is drawn in, so that nothing need be measured.
const LETTER: usize = 8;
const COLUMNS: usize = 42;

/// Shapes, drawn from the top down.
struct Column {
    svg: String,
    left: usize,
    bottom: usize,
}

impl Column {
    fn caption(&mut self, text: &str) {
        self.bottom += LINE;
        self.text(0, text, "#b5bac1", false);
        self.bottom += LINE / 2;
    }

    fn message(&mut self, message: &Message) {
        message.embeds.iter().for_each(|embed| self.embed(embed));
        message.rows.iter().for_each(|row| self.row(row));
    }

    fn embed(&mut self, embed: &Embed) {
        let (above, top) = (std::mem::take(&mut self.svg), self.bottom);
        self.paragraph(&embed.title, true);
        self.paragraph(&embed.description, false);
        for field in &embed.fields {
            self.paragraph(&field.name, true);
            self.paragraph(&field.value, false);
        }
        self.bottom += LINE / 2;
        let (texts, height) = (std::mem::replace(&mut self.svg, above), self.bottom - top);
        self.rectangle(0, top, WIDTH - 2 * MARGIN, height, "#2b2d31");
        self.rectangle(
            0,
            top,
            4,
            height,
            &format!("#{:06x}", embed.colour.unwrap_or(0x1E1F22)),
        );
        self.svg += &texts;
        self.bottom += LINE / 3;
    }

    fn paragraph(&mut self, markdown: &str, is_heading: bool) {
        let sources = markdown.lines().filter(|line| !line.starts_with("```"));
        for (source, line) in sources.zip(plain::unmarked(markdown)) {
            let colour = if source.starts_with("-# ") {
                "#949ba4"
            } else {
                "#f2f3f5"
            };
            for piece in textwrap::wrap(&line, COLUMNS) {
                self.bottom += if piece.is_empty() { LINE / 2 } else { LINE };
                self.text(MARGIN, &piece, colour, is_heading);
            }
        }
    }

    fn row(&mut self, row: &Row) {
        let Row::Buttons(buttons) = row else {
            panic!("the picture has no menus");
        };
        let mut x = 0;
        for button in buttons {
            let width = (button.label.chars().count() + 3) * LETTER;
            if x + width > WIDTH - 2 * MARGIN {
                (x, self.bottom) = (0, self.bottom + 2 * LINE);
            }
            let colour = match button.look {
                Look::Primary => "#5865f2",
                Look::Secondary => "#4e5058",
                Look::Success => "#248046",
                Look::Danger => "#da373c",
            };
            self.rectangle(x, self.bottom, width, 2 * LINE - 6, colour);
            self.bottom += LINE + 2;
            self.text(x + 3 * LETTER / 2, &button.label, "#fff", false);
            (x, self.bottom) = (x + width + 6, self.bottom - LINE - 2);
        }
        self.bottom += 2 * LINE;
    }

    fn rectangle(&mut self, x: usize, y: usize, width: usize, height: usize, colour: &str) {
        let place = format!(
            r#"x="{}" y="{y}" width="{width}" height="{height}""#,
            self.left + x
        );
        writeln!(self.svg, r#"<rect {place} rx="4" fill="{colour}"/>"#).unwrap();
    }

    /// Spaces do not break or collapse, so that the arena keeps its columns.
    fn text(&mut self, x: usize, text: &str, colour: &str, is_bold: bool) {
        let text = text
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace(' ', "\u{A0}");
        let weight = if is_bold {
            r#" font-weight="bold""#
        } else {
            ""
        };
        let place = format!(r#"x="{}" y="{}""#, self.left + x, self.bottom);
        writeln!(
            self.svg,
            r#"<text {place} fill="{colour}"{weight}>{text}</text>"#
        )
        .unwrap();
    }
}

fn picture() -> String {
    let mut sitting = Sitting::duel(Format::Classic, "hikaru", "cadenza");
    (sitting.number, sitting.names.0) = (1, ["Red", "Blue"].map(String::from));
    let [mut left, mut right] = [0, WIDTH].map(|left| Column {
        svg: String::new(),
        left: left + MARGIN,
        bottom: 4,
    });
    sitting.press(Red, &["Advancing", "Drive"]);
    left.caption("Red's pick, by DM");
    left.message(&sitting.screen(Red));

    sitting.press(Red, &["Lock, then ante"]);
    sitting.type_in(Blue, "lock hydraulic shot");
    sitting.press(Red, &["Ante Fire"]);
    sitting.press(Blue, &["Pass"]);
    right.caption("A choice, once the pairs are face up");
    right.message(&sitting.screen(Red));
    sitting.press(Red, &["Space 5"]);
    sitting.play_until(1, |it| it.game.beats_played() == 1);
    right.caption("The recap, in the channel");
    right.message(&announce(&sitting.scene(), sitting.log.last().unwrap()).0);
    left.caption("A drawing, not a screenshot of Discord.");

    let (width, height) = (2 * WIDTH, left.bottom.max(right.bottom) + MARGIN);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" \
         font-family=\"monospace\" font-size=\"13\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#313338\"/>\n{}{}</svg>\n",
        left.svg, right.svg
    )
}

#[test]
fn the_readmes_picture_is_what_the_program_shows() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/duel.svg");
    if env::var("INSTA_UPDATE").is_ok_and(|it| it == "always") {
        fs::write(&path, picture()).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == picture(),
        "docs/duel.svg is out of date"
    );
}
