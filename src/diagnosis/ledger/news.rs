//! What there is to tell of a finding: that it has opened, become worse, or ended.

use serde::{Deserialize, Serialize};

use crate::api::{Culprit, Severity};
use crate::diagnosis::headline::Headline;
use crate::model::Time;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Opened,
    Escalated,
    Resolved,
    /// It has become a part of another finding.
    Superseded,
}

impl Change {
    pub fn is_end(self) -> bool {
        matches!(self, Self::Resolved | Self::Superseded)
    }

    /// The word for it in logs and notifications.
    pub fn word(self) -> &'static str {
        match self {
            Self::Opened => "opened",
            Self::Escalated => "escalated",
            Self::Resolved | Self::Superseded => "ended",
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct News {
    pub change: Change,
    pub at: Time,
    pub headline: Headline,
    /// What had been told of the finding until now.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earlier: Option<Told>,
}

/// What has been told of an open finding.
#[derive(Clone, Serialize, Deserialize)]
pub struct Told {
    /// Its severity in the last report. A fall is not told, but a rise after it is.
    severity: Severity,
    pub highest: Severity,
    /// Its first culprit, where that has changed since it opened, as a group's does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_culprit: Option<Box<Culprit>>,
}

impl Told {
    pub(super) fn new(severity: Severity) -> Self {
        Self { severity, highest: severity, first_culprit: None }
    }
}

/// Notes that the finding is reported with this severity, and says what is new in that.
pub(super) fn tell(told: &mut Option<Told>, severity: Severity) -> Option<Change> {
    let Some(told) = told else {
        *told = Some(Told::new(severity));
        return Some(Change::Opened);
    };
    told.highest = told.highest.max(severity);
    let has_risen = severity > told.severity;
    told.severity = severity;
    if has_risen { Some(Change::Escalated) } else { None }
}
