//! One pass of the operator: it runs the rules once, and makes each diagnosis of what they found.

use super::{Dates, Graph, Ledger, Outcome, Report, diagnose};
use crate::analysis::Analysis;
use crate::api::Spec;
use crate::model::{Model, Need, Time};
use crate::rules::Registry;

#[derive(Default)]
pub struct Pass {
    /// There is one for each diagnosis. They have no graphs, since a pass holds them all at once.
    pub reports: Vec<Report>,
    /// What to ask the API server.
    pub requests: Vec<Need>,
}

impl Pass {
    /// Each of the `diagnoses` is a spec with its ledger.
    pub fn run(
        model: &Model,
        registry: &Registry,
        dates: &mut Dates,
        diagnoses: Vec<(&Spec, &mut Ledger)>,
        now: Time,
    ) -> Self {
        if diagnoses.is_empty() {
            *dates = Dates::default();
            return Self::default();
        }
        let analysis = analyse(model, now);
        let outcome = dates.apply(Outcome::new(registry, &analysis));
        let mut reports = Vec::new();
        for (spec, ledger) in diagnoses {
            let mut report = diagnose(&outcome, spec, ledger);
            report.graph = Graph::default();
            reports.push(report);
        }
        Self { reports, requests: outcome.requests }
    }

    /// What a pass would ask the API server. No date and no ledger changes.
    pub fn look_ahead(model: &Model, registry: &Registry, now: Time) -> Vec<Need> {
        Outcome::new(registry, &analyse(model, now)).requests
    }

    /// When time alone calls for the next pass.
    pub fn wake_at(&self) -> Option<Time> {
        self.reports.iter().filter_map(|report| report.wake_at).min()
    }
}

fn analyse(model: &Model, now: Time) -> Analysis<'_> {
    let mut analysis = Analysis::new(model, now);
    analysis.view.has_users_rights = false;
    analysis
}
