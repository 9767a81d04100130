//! The simulated node's random choices: its delays, and which pods get a harmless warning.
//!
//! A pod's choices depend only on the seed, its scenario, its workload and its place among that workload's pods. So a
//! scenario makes the same choices whether it runs by itself or beside others.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use k8s_openapi::api::core::v1::Pod;
use kube::ResourceExt;

/// The seed of this run. Any text will do.
pub fn seed() -> String {
    std::env::var("TESTBED_SEED").ok().filter(|seed| !seed.is_empty()).unwrap_or_else(|| "1".to_owned())
}

/// Gives each pod a random number generator of its own.
pub(super) struct Generators {
    seed: String,
    /// How many pods there have been, by namespace and `app` label.
    pods: HashMap<(String, Option<String>), u32>,
}

impl Generators {
    pub fn new(seed: String) -> Self {
        Self { seed, pods: HashMap::new() }
    }

    pub fn next_for(&mut self, pod: &Pod) -> fastrand::Rng {
        let (namespace, app) = (pod.namespace().unwrap_or_default(), pod.labels().get("app").cloned());
        let mut hasher = DefaultHasher::new();
        (&self.seed, without_number(&namespace), &app).hash(&mut hasher);
        let count = self.pods.entry((namespace, app)).or_default();
        *count += 1;
        count.hash(&mut hasher);
        fastrand::Rng::with_seed(hasher.finish())
    }
}

/// A scenario's namespace without its start, such as `t12-`, which depends on the other scenarios of the run.
fn without_number(namespace: &str) -> &str {
    let numbered = namespace.strip_prefix('t').and_then(|rest| rest.split_once('-'));
    numbered.filter(|(number, _)| number.parse::<u32>().is_ok()).map_or(namespace, |(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first random number of each pod, given as its namespace and `app` label.
    fn draws(seed: &str, pods: &[(&str, &str)]) -> Vec<u64> {
        let mut generators = Generators::new(seed.to_owned());
        let draw = |(namespace, app): &(&str, &str)| {
            let mut pod = Pod::default();
            pod.metadata.namespace = Some(namespace.to_string());
            pod.labels_mut().insert("app".to_owned(), app.to_string());
            generators.next_for(&pod).u64(..)
        };
        pods.iter().map(draw).collect()
    }

    #[test]
    fn a_scenario_makes_the_same_choices_beside_others() {
        let by_itself = draws("7", &[("t1-hung", "web"), ("t1-hung", "web")]);
        let among = draws("7", &[("t1-other", "web"), ("t5-hung", "db"), ("t5-hung", "web"), ("t5-hung", "web")]);
        assert_eq!(by_itself, among[2..]);
    }

    #[test]
    fn seeds_and_replicas_differ() {
        let replicas = [("t1-hung", "web"), ("t1-hung", "web")];
        let (seven, eight) = (draws("7", &replicas), draws("8", &replicas));
        assert_ne!(seven[0], seven[1]);
        assert_ne!(seven[0], eight[0]);
    }
}
