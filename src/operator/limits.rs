//! How many diagnoses and checks the operator serves. Each takes memory, so those beyond the limits are refused.

use std::collections::HashSet;
use std::sync::Arc;

use kube::ResourceExt;

use super::stored::{CLUSTER, StoredDiagnosis};
use crate::api::MOST_CHECKS;
use crate::model::digest_of;

const MOST_DIAGNOSES: usize = 500;
/// This counts the checks of all diagnoses together. Equal checks count as one.
const MOST_DISTINCT_CHECKS: usize = 1000;

/// Gives each diagnosis with the reason why it is refused, if it is. `cluster` and then the oldest come first, so that
/// a new one never displaces one that is being served.
pub(super) fn admit(mut diagnoses: Vec<Arc<StoredDiagnosis>>) -> Vec<(Arc<StoredDiagnosis>, Option<String>)> {
    diagnoses
        .sort_by_cached_key(|stored| (stored.name_any() != CLUSTER, stored.creation_timestamp(), stored.name_any()));
    let mut checks = HashSet::new();
    let mut judged = Vec::new();
    for (place, stored) in diagnoses.into_iter().enumerate() {
        let own = stored.spec.iter().flat_map(|spec| spec.checks.iter().take(MOST_CHECKS)).map(digest_of);
        let new: Vec<u32> = own.filter(|check| !checks.contains(check)).collect();
        let refusal = if place >= MOST_DIAGNOSES {
            Some(format!("The operator serves only the oldest {MOST_DIAGNOSES} diagnoses. Delete or merge some."))
        } else if checks.len() + new.len() > MOST_DISTINCT_CHECKS {
            Some(format!("With its checks, the diagnoses would have over {MOST_DISTINCT_CHECKS} in all. Remove some."))
        } else {
            checks.extend(new);
            None
        };
        judged.push((stored, refusal));
    }
    judged
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::model::Time;

    fn diagnosis(name: &str, second: i64, checks: std::ops::Range<i64>) -> Arc<StoredDiagnosis> {
        let resource = json!({"group": "example.com", "kind": "Widget"});
        let check = |number| json!({"name": format!("check-{number}"), "resource": resource, "failed": "true"});
        let metadata = json!({"name": name, "creationTimestamp": Time::from_unix(1000 + second)});
        let spec = json!({"checks": checks.map(check).collect::<Vec<_>>()});
        let stored: StoredDiagnosis = serde_json::from_value(json!({"metadata": metadata, "spec": spec})).unwrap();
        assert!(stored.spec.is_ok(), "{:?}", stored.spec);
        stored.into()
    }

    fn refused(diagnoses: impl Iterator<Item = Arc<StoredDiagnosis>>) -> Vec<String> {
        admit(diagnoses.collect())
            .into_iter()
            .filter(|(_, why)| why.is_some())
            .map(|(stored, _)| stored.name_any())
            .collect()
    }

    #[test]
    fn the_newest_diagnoses_are_refused_but_never_cluster() {
        let teams = (0..501).rev().map(|number| diagnosis(&format!("team-{number}"), number, 0..0));
        assert_eq!(refused(teams.chain([diagnosis(CLUSTER, 9000, 0..0)])), ["team-499", "team-500"]);
    }

    #[test]
    fn only_a_diagnosis_that_brings_too_many_new_checks_is_refused() {
        let full = (0..10).map(|number| diagnosis(&format!("team-{number}"), number, 100 * number..100 * number + 100));
        let later = [diagnosis("new-checks", 20, 999..1001), diagnosis("known-checks", 21, 0..100)];
        assert_eq!(refused(full.chain(later)), ["new-checks"]);
    }
}
