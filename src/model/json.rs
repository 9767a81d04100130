//! One object's JSON, from which each reader takes the fields that it wants.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

use super::tree::Tree;

#[derive(Clone, Copy)]
pub enum Json<'a> {
    /// As it arrived.
    Text(&'a str),
    /// Parsed already, to have its `null`s removed or to see what is read of it.
    Tree(Tree<'a>),
}

impl Json<'_> {
    pub fn parse<T: DeserializeOwned>(self) -> serde_json::Result<T> {
        match self {
            Self::Text(text) => serde_json::from_str(text),
            Self::Tree(tree) => T::deserialize(tree),
        }
    }
}

/// Reads a count or a number of seconds. The API takes negative and 64-bit ones, which become 0 and the largest.
pub(super) fn clamped<'de, D: Deserializer<'de>, T: From<u32>>(deserializer: D) -> Result<T, D::Error> {
    Ok(T::from(f64::deserialize(deserializer)? as u32))
}
