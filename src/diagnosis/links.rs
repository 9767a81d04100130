//! Finds the faults that rest on what a fault of another cause explains.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashMap};

use super::fold::Node;
use crate::api::Severity;
use crate::rules::{Symptom, View};

/// Where thousands of a cause's faults explain one symptom and thousands rest on it, as with a DaemonSet, a link for
/// each pair would take gigabytes. So only this many on either side, the oldest, link to all on the other.
const FULLY_LINKED: usize = 4;

/// An upper and a lower fault, by their places.
#[derive(Clone, Copy)]
pub struct Link(u32, u32);

impl Link {
    pub fn new(above: usize, below: usize) -> Self {
        Self(above as u32, below as u32)
    }

    pub fn ends(&self) -> (usize, usize) {
        (self.0 as usize, self.1 as usize)
    }
}

/// The faults by what they rest on.
struct Resting {
    hasher: DefaultHashBuilder,
    /// A symptom's digest and a fault's place. For each symptom the specific faults come first, and then the older.
    places: Vec<(u32, u32)>,
}

impl Resting {
    fn new(nodes: &[Node]) -> Self {
        let places = Vec::with_capacity(nodes.iter().map(|node| node.fault.grounds().len()).sum());
        let mut resting = Self { hasher: DefaultHashBuilder::default(), places };
        for (place, node) in (0..).zip(nodes) {
            node.fault.grounds().for_each(|symptom| resting.places.push((resting.digest(&symptom), place)));
        }
        let order = |place: u32| nodes.get(place as usize).map(|node| (node.fault.rule().fallback, node.since, place));
        resting.places.sort_unstable_by(|a, b| a.0.cmp(&b.0).then_with(|| order(a.1).cmp(&order(b.1))));
        resting
    }

    fn digest(&self, symptom: &Symptom) -> u32 {
        self.hasher.hash_one(symptom) as u32
    }

    /// Those that may rest on it: digests collide.
    fn candidates(&self, symptom: &Symptom) -> impl Iterator<Item = usize> + Clone + use<'_> {
        let digest = self.digest(symptom);
        let rest = self.places.iter().skip(self.places.partition_point(|(other, _)| *other < digest));
        rest.take_while(move |(other, _)| *other == digest).map(|(_, place)| *place as usize)
    }
}

/// `causes` gives the places of each cause's faults.
pub fn links<'c>(view: &View, nodes: &[Node], causes: impl Iterator<Item = &'c [u32]>) -> Vec<Link> {
    let (resting, mut links) = (Resting::new(nodes), Vec::new());
    for members in causes {
        let mut members: Vec<usize> = members.iter().map(|member| *member as usize).collect();
        // A mere risk has broken nothing, so it explains nothing.
        members.retain(|member| nodes[*member].fault.severity > Severity::Info);
        members.sort_by_key(|member| nodes[*member].since);
        let mut explained: HashMap<Symptom, usize> = HashMap::new();
        for above in members {
            for symptom in view.consequences(nodes[above].fault.symptoms()) {
                let candidates = resting.candidates(&symptom);
                let times = explained.get(&symptom).copied().unwrap_or_default();
                let reach = if times < FULLY_LINKED { usize::MAX } else { FULLY_LINKED };
                // A symptom that few rest on need not be counted.
                if candidates.clone().nth(FULLY_LINKED).is_some() {
                    explained.insert(symptom.clone(), times + 1);
                }
                let rests = |below: &usize| nodes[*below].fault.grounds().any(|ground| ground == symptom);
                let others = candidates.filter(rests).take(reach).filter(|it| nodes[*it].cause != nodes[above].cause);
                links.extend(others.map(|below| Link::new(above, below)));
            }
        }
    }
    links
}
