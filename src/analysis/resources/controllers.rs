//! Which workload reconciles a custom kind, and whether it runs.

use crate::analysis::View;
use crate::analysis::deletion::finalizers::{ControllerState, FinalizerController};
use crate::analysis::deletion::signs_of_life::sign_of_life_in;
use crate::model::{AddOnKind, Coverage, Workload};
use crate::text::Kind;

pub fn controller_of_kind(view: &View, kind: &Kind) -> ControllerState {
    view.remembered(kind.clone(), || match find_controller(view, kind) {
        ControllerState::Gone if sign_of_life_in(view, kind.group()).is_some() => ControllerState::Unknown,
        state => state,
    })
}

fn find_controller(view: &View, kind: &Kind) -> ControllerState {
    let Some(known) = AddOnKind::of(kind).filter(|known| known.controller().is_some()) else {
        return FinalizerController::find(view, "", kind.group(), None).state;
    };
    let workloads =
        [Kind::DEPLOYMENT, Kind::STATEFUL_SET].into_iter().flat_map(|kind| view.model.all::<Workload>(&kind));
    let best = workloads
        .filter(|workload| known.is_run_by(&workload.key.name))
        .max_by_key(|workload| workload.facts.ready > 0);
    match best {
        Some(workload) if workload.facts.ready > 0 => ControllerState::Running(workload.key.clone()),
        Some(workload) => ControllerState::Broken(workload.key.clone()),
        None if view.model.coverage(&Kind::DEPLOYMENT) == Some(&Coverage::Synced) => ControllerState::Gone,
        None => ControllerState::Unknown,
    }
}
