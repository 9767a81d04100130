//! One pass after another over a watched cluster. Where thousands of pods are in trouble and only a few namespaces have
//! changed, a pass looks at those alone and keeps the other findings. Only a whole pass opens or ends a finding.

use std::collections::BTreeSet;

use super::{Dates, Graph, Ledger, Outcome, Report, diagnose, refresh};
use crate::analysis::Analysis;
use crate::api::Spec;
use crate::model::{Model, Need, Time};
use crate::rules::Registry;
use crate::text::Name;

/// A whole pass runs at least this often, in seconds, since some rules compare the pods of several namespaces.
const WHOLE_EVERY: u32 = 20;
/// A pass is narrowed only if that leaves out this many troubled pods, and more than it takes in.
const WORTH_LEAVING_OUT: usize = 5000;

/// The diagnoses of a pass, each with its ledger.
pub type Diagnoses<'d> = [(&'d Spec, &'d mut Ledger)];

#[derive(Default)]
pub struct Passes {
    pub dates: Dates,
    /// Those of the last whole pass.
    requests: Vec<Need>,
    /// When time alone calls for a whole pass. None where the next one must be whole anyway.
    whole_at: Option<Time>,
}

impl Passes {
    /// Gives a report for each diagnosis. They have no graphs, since a pass holds them all at once.
    pub fn run(&mut self, model: &mut Model, registry: &Registry, diagnoses: &mut Diagnoses, now: Time) -> Vec<Report> {
        let changed = model.take_changed_namespaces().filter(|namespaces| {
            let (inside, outside) = model.count_troubled_pods(namespaces);
            outside >= inside.max(WORTH_LEAVING_OUT)
        });
        let narrow = changed.and_then(|namespaces| self.narrow(model, namespaces, registry, diagnoses, now));
        narrow.unwrap_or_else(|| self.whole(model, registry, diagnoses, now))
    }

    /// Only finds out what to ask the API server. No date and no ledger changes.
    pub fn look_ahead(&mut self, model: &Model, registry: &Registry, now: Time) {
        self.requests = Outcome::new(registry, &analyse(model, now)).requests;
    }

    /// For when a diagnosis is new, or its spec has changed.
    pub fn make_the_next_one_whole(&mut self) {
        self.whole_at = None;
    }

    /// What to ask the API server.
    pub fn requests(&self) -> &[Need] {
        &self.requests
    }

    /// When time alone calls for the next pass.
    pub fn wake_at(&self) -> Option<Time> {
        self.whole_at
    }

    pub(super) fn whole(
        &mut self,
        model: &Model,
        rules: &Registry,
        diagnoses: &mut Diagnoses,
        now: Time,
    ) -> Vec<Report> {
        if diagnoses.is_empty() {
            *self = Self::default();
            return Vec::new();
        }
        let analysis = analyse(model, now);
        let outcome = self.dates.apply(Outcome::new(rules, &analysis));
        let without_graph = |(spec, ledger): &mut (&Spec, &mut Ledger)| {
            let mut report = diagnose(&outcome, spec, ledger);
            report.graph = Graph::default();
            report
        };
        let reports: Vec<Report> = diagnoses.iter_mut().map(without_graph).collect();
        self.whole_at = reports.iter().filter_map(|report| report.wake_at).chain([now.plus(WHOLE_EVERY)]).min();
        self.requests = outcome.requests;
        reports
    }

    /// None where it takes a whole pass to tell what the changes in these namespaces mean.
    pub(super) fn narrow(
        &mut self,
        model: &mut Model,
        namespaces: BTreeSet<Name>,
        rules: &Registry,
        diagnoses: &mut Diagnoses,
        now: Time,
    ) -> Option<Vec<Report>> {
        let whole_at = self.whole_at.filter(|due| now < *due)?;
        let reports: Vec<Report> = model.focused_on(namespaces, |model| {
            let analysis = analyse(model, now);
            let mut outcome = self.dates.apply(Outcome::new(rules, &analysis));
            // The blind spots follow from these.
            outcome.requests.clone_from(&self.requests);
            diagnoses.iter_mut().map(|(spec, ledger)| refresh(&outcome, spec, ledger)).collect::<Option<_>>()
        })?;
        self.whole_at = reports.iter().filter_map(|report| report.wake_at).chain([whole_at]).min();
        Some(reports)
    }
}

fn analyse(model: &Model, now: Time) -> Analysis<'_> {
    let mut analysis = Analysis::new(model, now);
    analysis.view.has_users_rights = false;
    analysis
}
