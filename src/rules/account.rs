//! The words of a fault: its summary, its evidence and what to do.

use std::fmt::Display;

use super::View;
use crate::api::{Evidence, Remediation, Risk};
use crate::model::{Condition, Facts, Lead, Ref, Text};

/// Private-use characters around text from the cluster, so that a diagnosis can leave it out wholly.
pub const QUOTE_START: char = '\u{e000}';
pub const QUOTE_END: char = '\u{e001}';

/// Marks a command, an output or a message inside prose.
pub fn quoted(text: &str) -> String {
    format!("{QUOTE_START}{}{QUOTE_END}", text.replace([QUOTE_START, QUOTE_END], ""))
}

/// `a`, `a and b`, `a, b and c`, or `a, b, c and 2 more`.
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [a, b, c, rest @ ..] if !rest.is_empty() => format!("{a}, {b}, {c} and {} more", rest.len()),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// `1 pod`, `2 pods`.
pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[derive(Clone, Debug, Default)]
pub struct Account {
    pub summary: String,
    pub field: Option<String>,
    pub evidence: Vec<Evidence>,
    pub remediations: Vec<Remediation>,
    /// It lacks something that shows only for moments, so an earlier account that has it is the better one.
    pub lacks_capture: bool,
}

impl Account {
    /// Ends the source of evidence that showed only for a moment.
    pub const CAPTURED: &str = "status (captured while it showed)";
    /// Ends the source of evidence from a container's log.
    pub const LOG: &str = "log";
    /// The source of evidence on what tells failing pods from healthy ones.
    pub const DIFFERENCE: &str = "What is different";
    /// The source of a fallback's evidence on the causes that it is not.
    pub const RULED_OUT: &str = "Ruled out";

    pub(super) fn new(summary: impl Into<String>) -> Self {
        Self { summary: summary.into(), ..Self::default() }
    }

    pub(super) fn field(self, field: impl Into<Option<String>>) -> Self {
        Self { field: field.into(), ..self }
    }

    /// Evidence in our own words.
    pub(super) fn note(mut self, source: impl Display, message: impl Into<String>) -> Self {
        self.evidence.push(Evidence { source: source.to_string(), message: message.into() });
        self
    }

    /// Evidence in the cluster's words, if there are any.
    pub(super) fn quote(self, source: impl Display, message: &str) -> Self {
        if message.is_empty() { self } else { self.note(source, quoted(message)) }
    }

    /// The last lines of a container's log, where they could be read.
    pub(super) fn log(self, source: impl Display, log: Option<&Text>) -> Self {
        self.with(log, |account, log| account.quote(format!("{source}, {}", Self::LOG), log))
    }

    pub(super) fn lead<'l>(self, object: &Ref, lead: impl Into<Option<&'l Lead>>) -> Self {
        match lead.into() {
            None => self,
            Some(lead) if lead.captured => self.quote(format!("{object}, {}", Self::CAPTURED), &lead.text),
            Some(lead) if lead.text.is_empty() => {
                self.note(format!("{object}, Event {}", lead.reason), "The Event has no message.")
            }
            Some(lead) => self.quote(format!("{object}, Event {}", lead.reason), &lead.text),
        }
    }

    pub(super) fn condition<'c>(self, object: &Ref, condition: impl Into<Option<&'c Condition>>) -> Self {
        let Some(condition) = condition.into() else { return self };
        let source = format!("{object}, condition {}", condition.kind);
        if condition.message.is_empty() {
            self.note(source, format!("{} {}", condition.status, condition.reason))
        } else {
            self.quote(source, &condition.message)
        }
    }

    pub(super) fn step(
        mut self,
        risk: Risk,
        description: impl Into<String>,
        command: impl Into<Option<String>>,
    ) -> Self {
        self.remediations.push(Remediation { description: description.into(), command: command.into(), risk });
        self
    }

    /// A command that only reads.
    pub(super) fn check(self, description: impl Into<String>, command: String) -> Self {
        self.step(Risk::Safe, description, command)
    }

    /// Something to do for which there is no command, and that disturbs nothing.
    pub(super) fn advise(self, description: impl Into<String>) -> Self {
        self.step(Risk::Safe, description, None)
    }

    /// A step that restarts or interrupts something.
    pub(super) fn act(self, description: impl Into<String>, command: impl Into<Option<String>>) -> Self {
        self.step(Risk::Disruptive, description, command)
    }

    /// A change to an object's spec, which whatever manages the object would undo.
    pub(super) fn change(
        self,
        view: &View,
        object: &Ref,
        risk: Risk,
        description: &str,
        command: impl Into<Option<String>>,
    ) -> Self {
        let source = view.get::<Facts>(object).and_then(|object| object.meta.managed_by.as_ref());
        let also =
            source.map(|source| format!(" Make the same change in the source of {source}, or it will be undone."));
        self.step(risk, format!("{description}{}", also.unwrap_or_default()), command)
    }

    /// Goes on with `then` where there is a value.
    pub(super) fn with<T>(self, value: Option<T>, then: impl FnOnce(Self, T) -> Self) -> Self {
        match value {
            Some(value) => then(self, value),
            None => self,
        }
    }

    pub(super) fn when(self, condition: bool, then: impl FnOnce(Self) -> Self) -> Self {
        if condition { then(self) } else { self }
    }
}
