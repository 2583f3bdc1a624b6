//! Rebuilds when a file is added to an embedded folder, which `include_dir!` cannot notice.

fn main() {
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=migrations");
}
