//! Reads the rows of the YAML files in `knowledge/`.

use std::sync::OnceLock;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use serde_saphyr::Spanned;

pub struct File {
    pub path: &'static str,
    pub text: &'static str,
}

/// A table with the rows of these files under `knowledge/`, in this order.
macro_rules! table {
    ($($path:literal),+ $(,)?) => {
        $crate::knowledge::matcher::Table::new(&[$($crate::knowledge::matcher::File {
            path: concat!("knowledge/", $path),
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/knowledge/", $path)),
        }),+])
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
    files: &'static [File],
    rows: OnceLock<Box<[R]>>,
}

impl<R: Row> Table<R> {
    pub const fn new(files: &'static [File]) -> Self {
        Self { files, rows: OnceLock::new() }
    }

    /// A malformed row is left out. The tests fail on one, so a released binary has none.
    pub fn rows(&self) -> &[R] {
        self.rows.get_or_init(|| self.entries().flatten().map(|entry| entry.row).collect())
    }

    fn entries(&self) -> impl Iterator<Item = Result<Entry<R>, String>> {
        self.files.iter().flat_map(read_file).map(|entry| {
            let Entry { row, place, examples } = entry?;
            let row = R::read(row).map_err(|problem| format!("{place}: {problem}"))?;
            Ok(Entry { row, place, examples })
        })
    }
}

fn read_file(file: &File) -> Vec<Result<Entry<Map<String, Value>>, String>> {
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
    pub fn paths(&self) -> Vec<&'static str> {
        self.files.iter().map(|file| file.path).collect()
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
