//! Reads the rows of the YAML files in `knowledge/`.

use std::sync::OnceLock;

use include_dir::{Dir, DirEntry, include_dir};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use serde_saphyr::Spanned;

/// `build.rs` has Cargo notice a file that is added.
static KNOWLEDGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/knowledge");

#[derive(Clone)]
struct File {
    /// Such as `knowledge/finalizers.yaml`.
    path: String,
    text: &'static str,
}

/// The file at this path under `knowledge/`, or else the YAML files of the folder there, in the order of their names.
fn files_at(path: &str) -> Vec<Result<File, String>> {
    let read = |file: &'static include_dir::File| {
        let path = format!("knowledge/{}", file.path().display());
        match file.contents_utf8() {
            Some(text) => Ok(File { path, text }),
            None => Err(format!("{path} is not UTF-8")),
        }
    };
    let is_yaml = |file: &&include_dir::File| file.path().extension().is_some_and(|extension| extension == "yaml");
    match KNOWLEDGE.get_entry(path) {
        Some(DirEntry::File(file)) => vec![read(file)],
        Some(DirEntry::Dir(folder)) => folder.files().filter(is_yaml).map(read).collect(),
        None => vec![Err(format!("knowledge/{path} does not exist"))],
    }
}

/// A table with the rows of these files or folders under `knowledge/`, in this order.
macro_rules! table {
    ($($path:literal),+ $(,)?) => {
        $crate::knowledge::matcher::Table::new(&[$($path),+])
    };
}
pub(crate) use table;

pub trait Row: Sized {
    /// Builds the row from all its fields but `examples`, or says what is wrong with them.
    fn read(fields: Map<String, Value>) -> Result<Self, String>;
}

pub fn from_value<T: DeserializeOwned>(value: impl Into<Value>) -> Result<T, String> {
    serde_json::from_value(value.into()).map_err(|error| error.to_string())
}

/// A row, with the parts that only the tests read.
pub struct Entry<R> {
    pub row: R,
    /// `knowledge/finalizers.yaml:12`.
    pub place: String,
    pub examples: Vec<String>,
}

/// Its files are read when it is first used, so a table that no fault needs takes no heap.
pub struct Table<R> {
    paths: &'static [&'static str],
    /// A test's own file, which is read after those.
    #[cfg(test)]
    own_file: Option<File>,
    rows: OnceLock<Box<[R]>>,
}

impl<R: Row> Table<R> {
    pub const fn new(paths: &'static [&'static str]) -> Self {
        Self {
            paths,
            #[cfg(test)]
            own_file: None,
            rows: OnceLock::new(),
        }
    }

    /// A malformed row or a missing file is left out. The tests fail on one, so a released binary has none.
    pub fn rows(&self) -> &[R] {
        self.rows.get_or_init(|| self.entries().flatten().map(|entry| entry.row).collect())
    }

    fn files(&self) -> impl Iterator<Item = Result<File, String>> {
        let files = self.paths.iter().flat_map(|path| files_at(path));
        #[cfg(test)]
        let files = files.chain(self.own_file.clone().map(Ok));
        files
    }

    fn entries(&self) -> impl Iterator<Item = Result<Entry<R>, String>> {
        self.files().flat_map(read_file).map(|entry| {
            let Entry { row, place, examples } = entry?;
            let row = R::read(row).map_err(|problem| format!("{place}: {problem}"))?;
            Ok(Entry { row, place, examples })
        })
    }
}

fn read_file(file: Result<File, String>) -> Vec<Result<Entry<Map<String, Value>>, String>> {
    let file = match file {
        Ok(file) => file,
        Err(problem) => return vec![Err(problem)],
    };
    let rows: Vec<Spanned<Value>> = match serde_saphyr::from_str(file.text) {
        Ok(rows) => rows,
        Err(error) => {
            return vec![Err(format!("{}:{}: {error}", file.path, error.location().map_or(1, |at| at.line())))];
        }
    };
    let entries = rows.into_iter().map(|row| {
        let place = format!("{}:{}", file.path, row.referenced.line());
        let Value::Object(mut fields) = row.value else { return Err(format!("{place}: a row is a map of fields")) };
        let examples: Vec<String> = from_value(fields.remove("examples").unwrap_or(Value::Array(Vec::new())))
            .map_err(|problem| format!("{place}: examples: {problem}"))?;
        if examples.is_empty() || examples.iter().any(String::is_empty) {
            return Err(format!("{place}: the row needs an example"));
        }
        Ok(Entry { row: fields, place, examples })
    });
    entries.collect()
}

#[cfg(test)]
impl<R: Row> Table<R> {
    pub fn of_text(path: &str, text: &'static str) -> Self {
        Self { own_file: Some(File { path: path.into(), text }), ..Self::new(&[]) }
    }

    pub fn paths(&self) -> Vec<&'static str> {
        self.files().map(|file| &*file.unwrap().path.leak()).collect()
    }

    /// Every row with its place and examples. It panics with the places of all malformed rows.
    pub fn well_formed(&self) -> Vec<Entry<&R>> {
        let problems: Vec<String> = self.entries().filter_map(Result::err).collect();
        assert!(problems.is_empty(), "{}", problems.join("\n"));
        let entries = self.entries().flatten().zip(self.rows());
        entries.map(|(Entry { place, examples, .. }, row)| Entry { row, place, examples }).collect()
    }

    /// What is wrong, if `find` does not send this text to this row.
    pub fn misdirected(&self, text: &str, row: &Entry<&R>, found: Option<&R>) -> Option<String> {
        if found.is_some_and(|found| std::ptr::eq(found, row.row)) {
            return None;
        }
        let other = found.and_then(|found| self.well_formed().into_iter().find(|entry| std::ptr::eq(entry.row, found)));
        Some(format!("{}: `{text}` goes to {}", row.place, other.map_or("no row".into(), |entry| entry.place)))
    }

    /// Panics unless `find` sends every example to its own row.
    pub fn assert_examples<'t>(&'t self, find: impl Fn(&str) -> Option<&'t R>) {
        let mut problems = Vec::new();
        for entry in self.well_formed() {
            problems.extend(entry.examples.iter().filter_map(|text| self.misdirected(text, &entry, find(text))));
        }
        assert!(problems.is_empty(), "{}", problems.join("\n"));
    }

    pub fn first_problem(&self) -> Option<String> {
        self.entries().find_map(Result::err)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::knowledge::matcher::{Listed, Names};

    #[test]
    fn a_folder_gives_each_of_its_files_and_a_mistyped_path_is_a_problem() {
        let on_disk = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/knowledge/resources")).unwrap();
        assert_eq!(files_at("resources").into_iter().flatten().count(), on_disk.count(), "each must be named *.yaml");
        let mistyped: Names<Listed> = table!("finalisers.yaml");
        assert_eq!(mistyped.first_problem().unwrap(), "knowledge/finalisers.yaml does not exist");
    }
}
