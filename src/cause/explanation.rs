//! A fault in words: its summary, its evidence and what to do.

use std::fmt::Display;

use super::command::Command;
use super::evidence::{Evidence, EvidenceSource};
use super::words::quoted;
use crate::api::Risk;
use crate::model::{Condition, Observation};
use crate::text::{Ref, Text};

#[derive(Clone, Debug, Default)]
pub struct Explanation {
    pub summary: String,
    pub field: Option<String>,
    pub evidence: Vec<Evidence>,
    pub steps: Vec<Step>,
    /// It lacks an error that shows only for moments, so an earlier explanation that caught the error is better.
    pub lacks_capture: bool,
}

/// One remediation.
#[derive(Clone, Debug)]
pub struct Step {
    pub description: String,
    pub command: Option<Command>,
    pub risk: Risk,
    /// The object whose spec it changes, where it does.
    pub changes: Option<Ref>,
}

impl Step {
    /// Whatever its program does, `kubectl debug node` leaves a privileged pod behind.
    pub fn owning_up_to_debug_pod(self) -> Self {
        if !self.command.as_ref().is_some_and(Command::starts_debug_pod) {
            return self;
        }
        let description =
            format!("{} This leaves a privileged pod, node-debugger-*, for you to delete.", self.description);
        Self { description, risk: self.risk.max(Risk::Disruptive), ..self }
    }
}

impl Explanation {
    pub fn new(summary: impl Into<String>) -> Self {
        Self { summary: summary.into(), ..Self::default() }
    }

    fn add(mut self, source: EvidenceSource, message: impl Into<String>) -> Self {
        self.evidence.push(Evidence { source, message: message.into() });
        self
    }

    fn add_quote(self, source: EvidenceSource, message: &str) -> Self {
        if message.is_empty() { self } else { self.add(source, quoted(message)) }
    }

    /// The field of the culprit that is at fault.
    pub fn field(self, field: impl Into<Option<String>>) -> Self {
        Self { field: field.into(), ..self }
    }

    /// Evidence in our own words.
    pub fn note(self, source: impl Display, message: impl Into<String>) -> Self {
        self.add(EvidenceSource::Named(source.to_string()), message)
    }

    /// Evidence in the cluster's words, if there are any.
    pub fn quote(self, source: impl Display, message: &str) -> Self {
        self.add_quote(EvidenceSource::Named(source.to_string()), message)
    }

    /// The last lines of a container's log, where they could be read.
    pub fn log(self, whose: impl Display, log: Option<&Text>) -> Self {
        self.with(log, |explanation, log| explanation.add_quote(EvidenceSource::Log(whose.to_string()), log))
    }

    /// What tells the failing pods from the healthy ones.
    pub fn difference(self, message: impl Into<String>) -> Self {
        self.add(EvidenceSource::Difference, message)
    }

    /// What was checked and is not the cause. Every fallback says this.
    pub fn ruled_out(self, message: impl Into<String>) -> Self {
        self.add(EvidenceSource::RuledOut, message)
    }

    /// Quotes an Event, or a message that was caught in a status.
    pub fn observation<'l>(self, object: &Ref, observation: impl Into<Option<&'l Observation>>) -> Self {
        match observation.into() {
            None => self,
            Some(observation) if observation.topic.captured => {
                self.add_quote(EvidenceSource::Captured(object.clone()), &observation.text)
            }
            Some(observation) if observation.text.is_empty() => {
                self.note(format!("{object}, Event {}", observation.topic.reason), "The Event has no message.")
            }
            Some(Observation { topic, text, .. }) => {
                self.add_quote(EvidenceSource::Event(object.clone(), topic.reason.clone()), text)
            }
        }
    }

    pub fn condition<'c>(self, object: &Ref, condition: impl Into<Option<&'c Condition>>) -> Self {
        let Some(condition) = condition.into() else { return self };
        let source = format!("{object}, condition {}", condition.kind);
        if condition.message.is_empty() {
            self.note(source, format!("{} {}", condition.status, condition.reason))
        } else {
            self.quote(source, &condition.message)
        }
    }

    pub fn step(mut self, risk: Risk, description: impl Into<String>, command: impl Into<Option<Command>>) -> Self {
        self.steps.push(Step { description: description.into(), command: command.into(), risk, changes: None });
        self
    }

    /// A command that only reads.
    pub fn check(self, description: impl Into<String>, command: Command) -> Self {
        self.step(Risk::Safe, description, command)
    }

    /// Something to do for which there is no command, and that disturbs nothing.
    pub fn advise(self, description: impl Into<String>) -> Self {
        self.step(Risk::Safe, description, None)
    }

    /// A step that restarts or interrupts something.
    pub fn act(self, description: impl Into<String>, command: impl Into<Option<Command>>) -> Self {
        self.step(Risk::Disruptive, description, command)
    }

    /// Goes on with `then` where there is a value.
    pub fn with<T>(self, value: Option<T>, then: impl FnOnce(Self, T) -> Self) -> Self {
        match value {
            Some(value) => then(self, value),
            None => self,
        }
    }

    pub fn when(self, condition: bool, then: impl FnOnce(Self) -> Self) -> Self {
        if condition { then(self) } else { self }
    }
}
