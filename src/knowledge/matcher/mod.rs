//! Reads the tables in `knowledge/`, and matches names and messages against their rows.
//! `knowledge/README.md` gives the format of the rows and the rules of matching.

pub mod glob;
mod names;
mod phrase;
mod table;
mod wordings;
mod words;

pub use names::{Listed, Names, has_words};
pub(crate) use table::{Row, Table, from_value, table};
pub use wordings::{Found, Wordings};
pub use words::Message;
