//! Compares a file that is made from the code with what the code gives now. `make generate` rewrites such files.

use std::path::{Path, PathBuf};

pub fn in_repository(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(file)
}

pub fn check(file: &str, expected: &str) {
    if std::env::var_os("REGENERATE").is_some() {
        std::fs::write(in_repository(file), expected).unwrap();
    }
    let found = std::fs::read_to_string(in_repository(file)).unwrap_or_default();
    assert!(found == expected, "{file} is stale: run `make generate`");
}
