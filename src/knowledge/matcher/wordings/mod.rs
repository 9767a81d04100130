//! Tables that say what a message means: the files in `knowledge/messages/`.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::phrase::{Captures, Phrase};
use super::table::{Row, Table, from_value};
use super::words::Message;
use crate::text::Name;

/// Rows that give a message a meaning of type `M`. The first row that matches wins.
pub type Wordings<M> = Table<Wording<M>>;

pub struct Wording<M> {
    meaning: M,
    pattern: Pattern,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pattern {
    /// One of these must occur.
    phrases: Vec<Phrase>,
    /// More of `phrases`, for which no real message is at hand to serve as an example.
    #[serde(default)]
    unconfirmed: Vec<Phrase>,
    /// If there are any, one of these must occur too.
    #[serde(default)]
    with: Vec<Phrase>,
    /// None of these may occur.
    #[serde(default)]
    unless: Vec<Phrase>,
    /// These only capture. The first that occurs counts.
    #[serde(default)]
    details: Vec<Phrase>,
}

impl Pattern {
    const FIELDS: [&str; 5] = ["phrases", "unconfirmed", "with", "unless", "details"];

    fn read(fields: Map<String, Value>) -> Result<Self, String> {
        let pattern: Self = from_value(fields)?;
        if pattern.phrases.is_empty() {
            return Err("the row needs a phrase".into());
        }
        Ok(pattern)
    }

    fn find<'t>(&self, message: &Message<'t>) -> Option<Captures<'t>> {
        let first = |phrases: &[Phrase]| phrases.iter().find_map(|phrase| phrase.find(message));
        let main = first(&self.phrases).or_else(|| first(&self.unconfirmed))?;
        let with = if self.with.is_empty() { Captures::default() } else { first(&self.with)? };
        if first(&self.unless).is_some() {
            return None;
        }
        Some(main.or(with).or(first(&self.details).unwrap_or_default()))
    }
}

impl<M: DeserializeOwned> Row for Wording<M> {
    fn read(mut fields: Map<String, Value>) -> Result<Self, String> {
        if fields.contains_key("summary") {
            return Self::with_plain_cause(fields);
        }
        let meaning = fields.remove("meaning").ok_or("missing field `meaning`")?;
        let meaning = from_value(meaning).map_err(|problem| format!("meaning: {problem}"))?;
        Ok(Self { meaning, pattern: Pattern::read(fields)? })
    }
}

impl<M: DeserializeOwned> Wording<M> {
    /// Reads a row that has its own summary and advice. `M` takes those as its variant `plain`, if it has one.
    fn with_plain_cause(fields: Map<String, Value>) -> Result<Self, String> {
        let (pattern, mut cause): (Map<_, _>, Map<_, _>) =
            fields.into_iter().partition(|(field, _)| Pattern::FIELDS.contains(&field.as_str()));
        let first_phrase = pattern.get("phrases").and_then(|phrases| phrases.get(0));
        cause.entry("name").or_insert(first_phrase.cloned().unwrap_or_default());
        Ok(Self { pattern: Pattern::read(pattern)?, meaning: from_value(json!({"plain": cause}))? })
    }
}

/// What the matching row's placeholders captured.
pub struct Found<'t>(Captures<'t>);

impl<'t> Found<'t> {
    /// Empty where the row captured none.
    pub fn text(&self) -> &'t str {
        self.0.name.unwrap_or_default()
    }

    pub fn name(&self) -> Name {
        self.text().into()
    }

    pub fn key(&self) -> Option<Name> {
        self.0.key.map(Name::new)
    }
}

impl<M: DeserializeOwned + Clone> Wordings<M> {
    pub fn find<'t>(&self, message: &Message<'t>) -> Option<(M, Found<'t>)> {
        self.row(message).map(|(row, captures)| (row.meaning.clone(), Found(captures)))
    }

    pub fn meaning(&self, message: &Message) -> Option<M> {
        self.find(message).map(|(meaning, _)| meaning)
    }

    pub fn meanings(&self) -> impl Iterator<Item = &M> {
        self.rows().iter().map(|row| &row.meaning)
    }

    fn row<'t>(&self, message: &Message<'t>) -> Option<(&Wording<M>, Captures<'t>)> {
        self.rows().iter().find_map(|row| Some((row, row.pattern.find(message)?)))
    }
}

#[cfg(test)]
mod checks;
