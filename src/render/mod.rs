//! Turns the service's answers into text, in each output format. It prints nothing itself.

pub mod escape;
mod markdown;
pub mod notes;
pub mod page;
pub mod pin;
pub mod rule_docs;
mod terminal;
#[cfg(test)]
mod tests;
pub mod words;

use std::io;

use crate::api::ClusterDiagnosis;
use crate::service::Answer;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Format {
    #[default]
    Table,
    Json,
    Yaml,
    Markdown,
}

/// `width` is that of the terminal, and `program` is what the user types to run this one.
/// JSON and YAML leave out the answer's notes, for which the resource has no field.
pub fn answer(answer: &Answer, format: Format, width: usize, program: &str) -> io::Result<String> {
    match format {
        Format::Table => Ok(terminal::render(answer, width, program)),
        Format::Markdown => Ok(markdown::render(answer, program)),
        Format::Json => Ok(escape::json(&serde_json::to_string_pretty(&resource(answer))?) + "\n"),
        Format::Yaml => {
            // Folding would break commands across lines.
            let options = serde_saphyr::ser_options! { prefer_block_scalars: false };
            let yaml = serde_saphyr::to_string_with_options(&resource(answer), options);
            yaml.map(|yaml| escape::json(&yaml)).map_err(|error| io::Error::other(error.to_string()))
        }
    }
}

fn resource(Answer { name, spec, status, .. }: &Answer) -> ClusterDiagnosis {
    ClusterDiagnosis { status: Some(status.clone()), ..ClusterDiagnosis::new(name, spec.clone()) }
}
