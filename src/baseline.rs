//! The model and the rules without the product's own watches, for the benchmark to feed from kube-rs's `watcher`.
//! It is no interface for other programs.

use k8s_openapi::jiff::Timestamp;

use crate::api::Spec;
use crate::diagnosis::{Dates, Ledger, Pass};
use crate::model::{Catalog, Coverage, Model, Origin};
use crate::rules::Registry;
use crate::sources::decode::decode;
use crate::text::{Kind, Ref};

pub struct Cluster {
    model: Model,
    dates: Dates,
    ledger: Ledger,
}

/// What a watch says of one kind.
pub enum Change<'a> {
    ListBegins,
    ListEnds,
    Put { json: &'a str },
    Deleted { namespace: &'a str, name: &'a str },
}

impl Default for Cluster {
    fn default() -> Self {
        let mut model = Model::new(Origin::Watch, Catalog::built_in().clone());
        for resource in Catalog::built_in().watched() {
            model.set_coverage(&resource.kind, Coverage::Unserved);
        }
        model.tidy(Timestamp::now().into());
        Self { model, dates: Dates::default(), ledger: Ledger::default() }
    }
}

impl Cluster {
    pub fn apply(&mut self, api_version: &str, kind: &str, change: Change) -> Result<(), String> {
        let (kind, model) = (Kind::of(api_version, kind), &mut self.model);
        match change {
            Change::ListBegins => model.begin_relist(&kind),
            Change::ListEnds => {
                model.finish_relist(&kind);
                model.set_coverage(&kind, Coverage::Synced);
            }
            Change::Put { json } => {
                model.apply(decode(&kind, json.as_bytes(), model.checks()).map_err(|error| error.to_string())?);
            }
            Change::Deleted { namespace, name } => {
                model.remove(&Ref::new(kind, namespace, name));
            }
        }
        Ok(())
    }

    /// Runs a pass, and counts the findings at `warning` or above.
    pub fn count_findings(&mut self) -> i32 {
        let (now, spec) = (Timestamp::now().into(), Spec::default().with_grace(0));
        self.model.tidy(now);
        let reports =
            Pass::run(&self.model, &Registry::built_in(), &mut self.dates, vec![(&spec, &mut self.ledger)], now)
                .reports;
        reports.iter().map(|report| report.counts.critical + report.counts.warning).sum()
    }
}
