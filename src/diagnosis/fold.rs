//! The one fold: a fault goes under any other cause that explains what it rests on, and what is left on top is a finding.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fmt::Write;

use hashbrown::{HashMap, HashSet};
use sha2::{Digest, Sha256};

use super::links::{Link, links};
use super::{Ledger, Policy};
use crate::model::{Kind, MINUTE, Ref, Time};
use crate::rules::{Fault, Faults, View};

/// Faults that begin this close together may be cause and effect in either order.
const SIMULTANEOUS: u32 = MINUTE;

/// The faults with one rule and one key.
pub struct Cause {
    pub id: String,
    members: Vec<u32>,
    /// A fault of it has outlasted its grace period.
    ripe: bool,
}

pub(super) struct Node<'f, 'v> {
    pub fault: &'f Fault<'v>,
    pub cause: u32,
    pub since: Time,
    ripe: bool,
    /// Another cause explains it.
    covered: bool,
    /// It is a fallback that the cause above it rests on.
    supports: bool,
}

pub struct Fold<'f, 'v> {
    causes: Vec<Cause>,
    nodes: Vec<Node<'f, 'v>>,
    /// By the upper fault.
    links: Vec<Link>,
}

/// A root cause with everything under it.
pub struct Tree<'f, 'v> {
    pub id: &'f str,
    pub since: Time,
    /// The root's own faults, the one that names the culprit first.
    pub own: Vec<&'f Fault<'v>>,
    /// The faults under it, nearest first, each with the place in `own` followed by `under` of the one that explains it.
    pub under: Vec<(&'f Fault<'v>, usize)>,
    /// Those of them that add to its account: other causes, and the fallbacks that it rests on.
    pub telling: Vec<&'f Fault<'v>>,
}

impl<'f, 'v> Tree<'f, 'v> {
    pub fn faults(&self) -> impl Iterator<Item = &'f Fault<'v>> {
        self.own.iter().copied().chain(self.under.iter().map(|(fault, _)| *fault))
    }
}

/// `f-` and 12 hex digits. It must stay the same in every release.
fn id_of(fault: &Fault) -> String {
    let Ref { kind, namespace, name } = &fault.culprit;
    let key = match &fault.group {
        Some(group) => [fault.rule().id, group].join("\n"),
        None => [fault.rule().id, kind.group(), kind.name(), namespace, name].join("\n"),
    };
    Sha256::digest(key).iter().take(6).fold(String::from("f-"), |mut id, byte| {
        let _ = write!(id, "{byte:02x}");
        id
    })
}

impl<'f, 'v> Fold<'f, 'v> {
    pub fn new(view: &View, faults: &'f Faults<'v>, policy: &Policy, ledger: &mut Ledger) -> Self {
        let enabled = faults.iter().filter(|fault| policy.is_enabled(fault.rule));
        let dates = ledger.date(view, enabled.clone());
        let mut fold = Self { causes: Vec::new(), nodes: Vec::with_capacity(dates.len()), links: Vec::new() };
        let mut by_key = HashMap::new();
        for (fault, since) in enabled.zip(dates) {
            let key = (fault.rule, fault.group.as_ref().ok_or(&fault.culprit));
            let cause = *by_key.entry(key).or_insert_with(|| {
                fold.causes.push(Cause { id: id_of(fault), members: Vec::new(), ripe: false });
                fold.causes.len() - 1
            });
            fold.causes[cause].members.push(fold.nodes.len() as u32);
            fold.nodes.push(Node { fault, cause: cause as u32, since, ripe: false, covered: false, supports: false });
        }
        drop(by_key);
        let links = links(view, &fold.nodes, fold.causes.iter().map(|cause| cause.members.as_slice()));
        fold.ripen(view, policy, ledger, &links);
        fold.connect(ledger, links);
        fold.break_cycles();
        fold
    }

    fn ripen(&mut self, view: &View, policy: &Policy, ledger: &Ledger, links: &[Link]) {
        // A fallback on the same object is earlier evidence of the same episode: its pods may be replaced every minute.
        for (above, below) in links.iter().map(Link::ends) {
            let (cause, symptom) = (self.nodes[above].fault, self.nodes[below].fault);
            if symptom.rule().fallback
                && !cause.rule().fallback
                && cause.culprit == symptom.culprit
                && symptom.until.is_none()
            {
                self.nodes[above].since = self.nodes[above].since.min(self.nodes[below].since);
            }
        }
        for node in &mut self.nodes {
            let (fault, cause) = (node.fault, &mut self.causes[node.cause as usize]);
            let grace = policy.grace(fault);
            // Between two crashes, only what has already happened counts.
            let lasted = fault.until.is_none_or(|until| until.after(fault.since) >= grace.max(1));
            node.ripe = lasted && view.reached(node.since.plus(grace));
            cause.ripe |= node.ripe;
        }
        // An open finding stays open while its culprit shows the fault at all, so replacing the pods does not end it.
        for cause in self.causes.iter_mut().filter(|cause| !cause.ripe) {
            for member in &cause.members {
                let node = &mut self.nodes[*member as usize];
                node.ripe = ledger.blames(&cause.id, &node.fault.culprit);
                cause.ripe |= node.ripe;
            }
        }
    }

    fn connect(&mut self, ledger: &Ledger, mut links: Vec<Link>) {
        links.retain_mut(|link| {
            let (mut above, mut below) = link.ends();
            // A fallback names no cause, so it is evidence for the specific rule, not the other way round.
            // One that blames a node is the exception: it has narrowed things down more than a rule on one pod can.
            let (upper, lower) = (self.nodes[above].fault, self.nodes[below].fault);
            if upper.rule().fallback && !lower.rule().fallback && upper.culprit.kind != Kind::NODE {
                (above, below) = (below, above);
                self.nodes[below].supports = true;
            }
            let (cause, symptom) = (&self.nodes[above], &self.nodes[below]);
            // A cause within its grace period hides its own effects, but nothing older than itself or already reported.
            let reported = ledger.is_open(&self.causes[symptom.cause as usize].id);
            let news = !reported && cause.since.after(symptom.since) <= SIMULTANEOUS;
            let hides = cause.ripe || news || !symptom.ripe;
            self.nodes[below].covered |= hides;
            *link = Link::new(above, below);
            hides
        });
        links.sort_by_key(|link| link.ends().0);
        self.links = links;
    }

    /// The faults that go right under this one.
    fn below(&self, node: usize) -> impl Iterator<Item = usize> {
        let rest = self.links.iter().skip(self.links.partition_point(|link| link.ends().0 < node));
        rest.map(Link::ends).take_while(move |(above, _)| *above == node).map(|(_, below)| below)
    }

    /// All that lies under these faults, themselves apart.
    fn under(&self, tops: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
        let tops: Vec<usize> = tops.filter(|top| self.below(*top).next().is_some()).collect();
        self.descend(&tops).into_iter().skip(tops.len()).map(|(node, _)| node)
    }

    /// These faults and all under them, nearest first, each with the place in the result of the one above it.
    fn descend(&self, from: &[usize]) -> Vec<(usize, usize)> {
        let mut seen: HashSet<usize> = from.iter().copied().collect();
        let mut reached: Vec<(usize, usize)> = from.iter().enumerate().map(|(place, node)| (*node, place)).collect();
        let mut next = 0;
        while let Some(&(node, _)) = reached.get(next) {
            reached.extend(self.below(node).filter(|node| seen.insert(*node)).map(|node| (node, next)));
            next += 1;
        }
        reached
    }

    /// Where faults explain each other in a circle and nothing explains the circle, the best of them goes on top.
    fn break_cycles(&mut self) {
        let all = 0..self.nodes.len();
        let mut stranded: BTreeSet<usize> = all.clone().filter(|node| self.nodes[*node].covered).collect();
        for node in self.under(all.filter(|node| !self.nodes[*node].covered)) {
            stranded.remove(&node);
        }
        let mut candidates: Vec<usize> = stranded.iter().copied().collect();
        candidates.sort_by_key(|node| {
            let fault = self.nodes[*node].fault;
            (fault.rule().fallback, Reverse(fault.confidence()), fault.rule, &fault.culprit)
        });
        let mut heads = BTreeSet::new();
        for candidate in candidates {
            if stranded.contains(&candidate) {
                // An earlier head that this one reaches was below the circle, not in it.
                for (node, _) in self.descend(&[candidate]) {
                    stranded.remove(&node);
                    heads.remove(&node);
                }
                heads.insert(candidate);
            }
        }
        heads.into_iter().for_each(|head| self.nodes[head].covered = false);
    }

    fn tops_of(&self, cause: &Cause) -> Vec<usize> {
        let members = cause.members.iter().map(|member| *member as usize);
        let mut tops: Vec<usize> =
            members.filter(|node| self.nodes[*node].ripe && !self.nodes[*node].covered).collect();
        tops.sort_by_key(|node| (self.nodes[*node].fault.rank, &self.nodes[*node].fault.culprit));
        tops
    }

    /// The root causes that have outlasted their grace periods.
    pub fn trees(&self) -> impl Iterator<Item = Tree<'_, 'v>> {
        self.causes.iter().filter_map(|cause| {
            let tops = self.tops_of(cause);
            let since = tops.iter().map(|node| self.nodes[*node].since).min()?;
            let under =
                self.descend(&tops).into_iter().skip(tops.len()).map(|(node, above)| (&self.nodes[node], above));
            let under: Vec<(&Node, usize)> = under.collect();
            let telling =
                under.iter().map(|(node, _)| node).filter(|node| node.supports || !node.fault.rule().fallback);
            Some(Tree {
                id: &cause.id,
                since,
                own: tops.iter().map(|node| self.nodes[*node].fault).collect(),
                telling: telling.map(|node| node.fault).collect(),
                under: under.iter().map(|(node, above)| (node.fault, *above)).collect(),
            })
        })
    }

    /// The IDs of the causes that lie wholly under a ripe one.
    pub fn absorbed(&self) -> impl Iterator<Item = &str> {
        let tops = self.causes.iter().flat_map(|cause| self.tops_of(cause));
        let under: BTreeSet<usize> = self.under(tops).map(|node| self.nodes[node].cause as usize).collect();
        let wholly = under.into_iter().map(|cause| &self.causes[cause]).filter(|cause| self.tops_of(cause).is_empty());
        wholly.map(|cause| cause.id.as_str())
    }
}
