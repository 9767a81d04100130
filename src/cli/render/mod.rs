//! Turns a diagnosis into text, in each output form.

pub(super) mod inert;
mod markdown;
pub(super) mod page;
mod pin;
mod terminal;
pub(super) mod words;

#[cfg(test)]
mod tests;

use super::args::Format;
use super::{Error, print, remark};
use crate::api::{ClusterDiagnosis, Counts, Finding, Severity, Spec, Status};
use crate::model::Time;

/// All that a command has to say.
pub(super) struct Answer {
    pub name: String,
    pub spec: Spec,
    pub status: Status,
    /// For `why`: for each finding, the way to it from the object that was asked about.
    pub chains: Vec<Vec<Link>>,
    /// In place of the tally of findings.
    pub verdict: Option<String>,
    /// False where finding nothing would prove nothing.
    pub conclusive: bool,
    /// `context prod`, `dump.json`.
    pub place: String,
    pub now: Time,
    pub notes: Vec<String>,
    /// What its kubectl commands need, to reach the cluster that it is about.
    pub kubectl_flags: String,
}

pub(super) struct Link {
    pub object: String,
    pub state: String,
}

impl Answer {
    pub fn print(mut self, format: Format) -> Result<(), Error> {
        let steps = self.status.findings.iter_mut().flat_map(|finding| &mut finding.remediations);
        for command in steps.filter_map(|step| step.command.as_mut()) {
            *command = pin::pinned(command, &self.kubectl_flags);
        }
        if matches!(format, Format::Json | Format::Yaml) {
            // The resource has no field for them.
            self.notes.iter().for_each(|note| remark(&format!("note: {}", inert::line(note))));
        }
        print(&self.render(format, page::width())?)
    }

    pub fn render(&self, format: Format, width: usize) -> Result<String, Error> {
        let unprintable = |error: &dyn std::error::Error| Error::Output(std::io::Error::other(error.to_string()));
        match format {
            Format::Table => Ok(terminal::render(self, width)),
            Format::Markdown => Ok(markdown::render(self)),
            Format::Json => match serde_json::to_string_pretty(&self.resource()) {
                Ok(json) => Ok(inert::json(&json) + "\n"),
                Err(error) => Err(unprintable(&error)),
            },
            Format::Yaml => {
                // Folding would break commands across lines.
                let options = serde_saphyr::ser_options! { prefer_block_scalars: false };
                let yaml = serde_saphyr::to_string_with_options(&self.resource(), options);
                yaml.map(|yaml| inert::json(&yaml)).map_err(|error| unprintable(&error))
            }
        }
    }

    fn resource(&self) -> ClusterDiagnosis {
        ClusterDiagnosis { status: Some(self.status.clone()), ..ClusterDiagnosis::new(&self.name, self.spec.clone()) }
    }

    fn headline(&self) -> String {
        let tally = words::tally(&self.status.counts);
        match &self.verdict {
            Some(verdict) => verdict.clone(),
            None if self.status.findings.is_empty() && !self.conclusive => format!("{tally} in what could be seen"),
            None => tally,
        }
    }

    fn provenance(&self) -> String {
        let checked = self.status.last_checked_time.as_ref().map_or(self.now, Time::from);
        format!("in {} at {checked}", self.place)
    }
}

pub(super) fn tally(findings: &[Finding]) -> Counts {
    let of = |severity| findings.iter().filter(|it| it.severity == severity).count().try_into().unwrap_or(i32::MAX);
    Counts {
        critical: of(Severity::Critical),
        warning: of(Severity::Warning),
        info: of(Severity::Info),
        ..Counts::default()
    }
}
