//! Compares a file that is made from the code with what the code gives now. `make generate` rewrites such files.

use std::path::{Path, PathBuf};

pub fn in_repository(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(file)
}

/// The dumps in the folders of tests/cases, in the order of their names.
pub fn case_files() -> Vec<PathBuf> {
    let entries = |folder: PathBuf| std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files = Vec::new();
    for area in entries(in_repository("tests/cases")) {
        let is_case = |file: &PathBuf| file.extension().is_some_and(|ending| ending == "yaml");
        assert!(!is_case(&area), "{} belongs in the folder of its area", area.display());
        if area.is_dir() {
            files.extend(entries(area).filter(is_case));
        }
    }
    files.sort_by(|a, b| a.file_stem().cmp(&b.file_stem()));
    files
}

pub fn check(file: &str, expected: &str) {
    if std::env::var_os("REGENERATE").is_some() {
        std::fs::write(in_repository(file), expected).unwrap();
    }
    let found = std::fs::read_to_string(in_repository(file)).unwrap_or_default();
    assert!(found == expected, "{file} is stale: run `make generate`");
}
