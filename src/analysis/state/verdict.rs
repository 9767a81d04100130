//! The states that an object can be in.

use crate::model::Time;
use crate::text::Ref;

/// Each text completes the sentence "It …".
#[derive(Clone, Debug, PartialEq)]
pub enum State {
    /// It does what it is for, as far as that was judged.
    Well(Vec<Gap>),
    /// It is as its spec asks, but not simply well: it is scaled to zero, say.
    WellBut(String),
    /// It is up again after a crash. From the given time on, it has run for longer than a crash loop would let it.
    Recovering(String, Time),
    /// It has not reached its goal, and may yet.
    Unfinished(String),
    /// It has ended, and badly.
    Failed(String),
    /// It is new, and no controller has said anything of it. Perhaps none ever does.
    Untouched(String),
    /// Nothing tells whether it is well.
    Unjudged(String),
}

/// A part of an object's health that was not judged.
#[derive(Clone, Debug, PartialEq)]
pub enum Gap {
    /// A Secret that it needs. Secrets are never listed, so only a direct read shows whether this one exists.
    Secret(Ref),
    /// Something that it needs, and that could not be read.
    Unread(String),
    /// One of the user's own checks, which does not run on it.
    OwnCheck,
    /// Something beside its own verdict, which stands without it.
    Aside(&'static str),
}

impl State {
    pub(super) const WELL: Self = Self::Well(Vec::new());

    pub fn unfinished(text: impl Into<String>) -> Self {
        Self::Unfinished(text.into())
    }

    pub fn lacks_secret(secret: &Ref) -> Self {
        Self::Unfinished(format!("lacks its TLS Secret {}", secret.name))
    }
}

impl Gap {
    /// The gap as an item in a list of what was not judged.
    pub fn words(&self) -> String {
        match self {
            Self::Secret(secret) => format!("its TLS Secret {}, which could not be read", secret.name),
            Self::Unread(what) => format!("{what}, which could not be read"),
            Self::OwnCheck => "a check of your own, which cannot run on it (`check` says why)".into(),
            Self::Aside(what) => (*what).into(),
        }
    }
}
