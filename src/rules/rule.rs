//! What a rule is: an ID, a page, and a function from the model to faults.

use crate::analysis::{PodFailures, View};
use crate::cause::{Fault, Faults};

pub type Find = dyn for<'v> Fn(&'v View, &'v PodFailures) -> Faults<'v> + Send + Sync;

/// Whether a rule's faults may pass by themselves. `wait` waits for those that may, and fails on the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MayPass {
    Always,
    Never,
    /// The rule decides for each fault, with [`Fault::settled_if`]. The text says when one does not pass.
    Unless(&'static str),
}

pub struct Rule {
    pub id: String,
    /// Which object its findings blame.
    pub culprit: String,
    /// The body of its page, in Markdown. The first line says what it finds.
    pub docs: String,
    /// Its page calls it a fallback. The fold does not read this: each fault says whether it is one.
    pub fallback: bool,
    pub may_pass: MayPass,
    /// The digest of the user's check that it stands for. Only the diagnoses that have that check get its findings.
    pub check: Option<u32>,
    pub find: Box<Find>,
}

impl Rule {
    /// What it finds, in one line.
    pub fn meaning(&self) -> &str {
        self.docs.lines().next().unwrap_or_default().trim()
    }

    /// Whether this fault of the rule will stay until someone mends it.
    pub fn is_settled(&self, fault: &Fault) -> bool {
        match self.may_pass {
            MayPass::Always => false,
            MayPass::Never => true,
            MayPass::Unless(_) => fault.pattern.settled,
        }
    }

    /// Its page, in Markdown.
    pub fn page(&self) -> String {
        let body: Vec<&str> = self.docs.lines().skip(1).map(|line| line.strip_prefix(' ').unwrap_or(line)).collect();
        let fallback = if self.fallback {
            "\n\nThis is a fallback: it reports a symptom whose cause no other rule found."
        } else {
            ""
        };
        let may_pass = match self.may_pass {
            MayPass::Always => "it may, so `wait` goes on waiting".into(),
            MayPass::Never => "never, so `wait` fails early on an object that it holds up".into(),
            MayPass::Unless(settled) => format!("not where {settled}. `wait` then fails early"),
        };
        format!(
            "# {}\n\n{}{fallback}\n\n**Culprit:** {}.\n\n**Passes by itself:** {may_pass}.\n{}\n",
            self.id,
            self.meaning(),
            self.culprit,
            body.join("\n")
        )
    }
}

/// Declares the rule of a file that has a `find` function. The doc comment is the rule's page.
macro_rules! declare {
    (
        $(#[doc = $line:literal])+
        id: $id:literal,
        culprit: $culprit:literal,
        may_pass: $may_pass:ident $(($settled:literal))?
        $(, fallback: $fallback:literal)? $(,)?
    ) => {
        /// The rows of `knowledge/` name the rule by this.
        const ID: &str = $id;

        pub(in crate::rules) fn rule() -> crate::rules::Rule {
            crate::rules::Rule {
                id: ID.into(),
                culprit: $culprit.into(),
                docs: concat!($($line, "\n"),+).into(),
                fallback: false $(|| $fallback)?,
                may_pass: crate::rules::MayPass::$may_pass $(($settled))?,
                check: None,
                find: Box::new(find),
            }
        }
    };
}

pub(super) use declare;
