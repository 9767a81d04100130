//! Turns the service's answers into text, in each output format. It prints nothing itself.

pub mod escape;
mod html;
mod markdown;
pub mod notes;
pub mod overview;
pub mod page;
pub mod pin;
pub mod rule_docs;
mod shown;
pub mod silences;
mod terminal;
#[cfg(test)]
mod tests;
mod timeline;
pub mod words;

use std::io;

#[cfg(test)]
pub use terminal::findings;

use crate::api::ClusterDiagnosis;
use crate::service::{Answer, Topic};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Format {
    #[default]
    Table,
    Wide,
    Html,
    Json,
    Yaml,
    Markdown,
}

/// `width` is that of the terminal, and `program` is what the user types to run this one.
/// JSON and YAML leave out the answer's notes, for which the resource has no field.
pub fn answer(answer: &Answer, format: Format, width: usize, program: &str) -> io::Result<String> {
    match format {
        Format::Table | Format::Wide if answer.topic == Topic::History => Ok(timeline::render(answer, width, program)),
        Format::Table | Format::Wide => Ok(terminal::render(answer, format == Format::Wide, width, program)),
        Format::Markdown => Ok(markdown::render(answer, program)),
        Format::Html => Ok(html::render(std::slice::from_ref(answer), program)),
        Format::Json | Format::Yaml => document(&resource(answer), format),
    }
}

/// Several answers as one text: a List of resources, one page, or each after the other.
pub fn answers(all: &[Answer], format: Format, width: usize, program: &str) -> io::Result<String> {
    let placed = |answer: &Answer| {
        let mut resource = resource(answer);
        let subject = answer.subject.iter().map(|it| ("kube-diagnose.dev/subject".to_owned(), it.object.to_string()));
        resource.metadata.annotations =
            Some(subject.chain([("kube-diagnose.dev/place".to_owned(), answer.place.clone())]).collect());
        resource
    };
    match format {
        Format::Html => Ok(html::render(all, program)),
        Format::Json | Format::Yaml => document(
            &serde_json::json!({"apiVersion": "v1", "kind": "List", "items": all.iter().map(placed).collect::<Vec<_>>()}),
            format,
        ),
        _ => {
            Ok(all.iter().map(|each| answer(each, format, width, program)).collect::<io::Result<Vec<_>>>()?.join("\n"))
        }
    }
}

fn document(value: &impl serde::Serialize, format: Format) -> io::Result<String> {
    if format == Format::Json {
        return Ok(escape::json(&serde_json::to_string_pretty(value)?) + "\n");
    }
    // Folding would break commands across lines.
    let options = serde_saphyr::ser_options! { prefer_block_scalars: false };
    let yaml = serde_saphyr::to_string_with_options(value, options);
    yaml.map(|yaml| escape::json(&yaml)).map_err(|error| io::Error::other(error.to_string()))
}

fn resource(Answer { name, spec, status, .. }: &Answer) -> ClusterDiagnosis {
    ClusterDiagnosis { status: Some(status.clone()), ..ClusterDiagnosis::new(name, spec.clone()) }
}
