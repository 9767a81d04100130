//! `include_dir!` makes Cargo watch only the files that it found, so a new file in `knowledge/` would go unnoticed.

fn main() {
    println!("cargo::rerun-if-changed=knowledge");
}
