//! Finds the faults that depend on a symptom which a fault of another cause explains.

use std::hash::BuildHasher;
use std::mem::discriminant;

use hashbrown::{DefaultHashBuilder, HashMap, HashSet};

use super::graph::{Edge, Graph, Vertex};
use crate::analysis::View;
use crate::analysis::consequences::{can_follow, consequences};
use crate::api::Severity;
use crate::cause::{Aspect, Fault, Faults, Symptom};

/// Where thousands of a cause's faults explain one symptom and thousands depend on it, as with a DaemonSet, an edge for
/// each pair would take gigabytes. So only this many on either side, the oldest, are linked to all on the other.
const FULLY_LINKED: usize = 4;

/// The vertices, by the symptoms that they depend on. It holds digests, since a map of whole symptoms takes far more
/// memory where every pod fails.
struct Dependents {
    hasher: DefaultHashBuilder,
    /// A symptom's digest and a vertex. For each symptom the explained faults come first, and then the older.
    sorted: Vec<(u32, u32)>,
}

impl Dependents {
    fn new(faults: &Faults, graph: &Graph) -> Self {
        // Every failing pod depends on its node and its sandbox, which mostly have no fault. Those are left out.
        let explained: HashSet<_> =
            faults.iter().flat_map(Fault::symptoms).map(|symptom| discriminant(&symptom.aspect)).collect();
        let may_be_explained = |aspect: &Aspect| can_follow(aspect) || explained.contains(&discriminant(aspect));
        let needs =
            |vertex: &Vertex| faults[vertex.fault].depends_on().filter(|(needed, _)| may_be_explained(&needed.aspect));
        let count = graph.vertices.iter().map(|vertex| needs(vertex).count()).sum();
        let mut index = Self { hasher: DefaultHashBuilder::default(), sorted: Vec::with_capacity(count) };
        for (place, vertex) in (0..).zip(&graph.vertices) {
            for (symptom, _) in needs(vertex) {
                index.sorted.push((index.digest(&symptom), place));
            }
        }
        let order = |place: u32| (faults[graph.vertex(place).fault].is_unexplained(), graph.vertex(place).since, place);
        index.sorted.sort_unstable_by(|a, b| a.0.cmp(&b.0).then_with(|| order(a.1).cmp(&order(b.1))));
        index
    }

    fn digest(&self, symptom: &Symptom) -> u32 {
        self.hasher.hash_one(symptom) as u32
    }

    /// The vertices that may depend on the symptom. Digests collide, so the caller checks each.
    fn candidates(&self, symptom: &Symptom) -> impl Iterator<Item = u32> + Clone + use<'_> {
        let digest = self.digest(symptom);
        let rest = self.sorted.iter().skip(self.sorted.partition_point(|(other, _)| *other < digest));
        rest.take_while(move |(other, _)| *other == digest).map(|(_, place)| *place)
    }
}

/// Each edge runs from the fault that explains a symptom to one that depends on it, with the link that the latter
/// asks for.
pub fn edges(view: &View, faults: &Faults, graph: &Graph) -> Vec<Edge> {
    let fault = |place: u32| &faults[graph.vertex(place).fault];
    let (dependents, mut edges) = (Dependents::new(faults, graph), Vec::new());
    // The same bound holds across causes, as where each of a StatefulSet's thousands of claims is one.
    let mut fully_linked: HashMap<Symptom, usize> = HashMap::new();
    let mut causes: Vec<_> = graph.causes.iter().collect();
    causes.sort_by_cached_key(|cause| cause.vertices.iter().map(|member| graph.vertex(*member).since).min());
    for cause in causes {
        let mut members = cause.vertices.clone();
        // A mere risk has broken nothing, so it explains nothing.
        members.retain(|member| fault(*member).pattern.severity > Severity::Info);
        members.sort_by_key(|member| graph.vertex(*member).since);
        let mut times_explained: HashMap<Symptom, usize> = HashMap::new();
        for above in members {
            for symptom in consequences(view, fault(above).symptoms()) {
                let candidates = dependents.candidates(&symptom);
                let times = times_explained.get(&symptom).copied().unwrap_or_default();
                let has_enough_links =
                    times >= FULLY_LINKED || fully_linked.get(&symptom).is_some_and(|causes| *causes >= FULLY_LINKED);
                let most = if has_enough_links { FULLY_LINKED } else { usize::MAX };
                // A symptom that few depend on need not be counted.
                if candidates.clone().nth(FULLY_LINKED).is_some() {
                    times_explained.insert(symptom.clone(), times + 1);
                    if times == 0 && !fault(above).pattern.fallback {
                        *fully_linked.entry(symptom.clone()).or_default() += 1;
                    }
                }
                let edge = |below: u32| {
                    let (_, link) = fault(below).depends_on().find(|(needed, _)| *needed == symptom)?;
                    Some(Edge { above, below, link })
                };
                let between_causes = |edge: &Edge| graph.vertex(edge.below).cause != graph.vertex(above).cause;
                edges.extend(candidates.filter_map(edge).take(most).filter(between_causes));
            }
        }
    }
    edges
}
