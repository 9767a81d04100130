//! Each object's leads. A lead outlives its Event, and ends when its object recovers or goes.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use hashbrown::HashMap;

use super::{HOUR, Kind, Lead, MINUTE, Name, Ref, Signal, Time, Uid};

const PER_OBJECT: usize = 16;
/// How long a lead waits for its object to show trouble: watches race.
const PATIENCE: u32 = 2 * MINUTE;
/// How long a lead that outlives its subject is kept: as long as its Event would be.
pub const EVENT_MEMORY: u32 = HOUR;

#[derive(Default)]
struct Trail {
    /// Newest first.
    leads: Box<[Lead]>,
    /// When the latest lead came, by our own clock.
    touched: Time,
    /// Its object showed no trouble when last looked at.
    loose: bool,
}

impl Trail {
    fn loose_bytes(&self) -> usize {
        let own = || 256 + self.leads.iter().map(|lead| 128 + lead.text.len()).sum::<usize>();
        if self.loose && !self.leads.is_empty() { own() } else { 0 }
    }
}

#[derive(Default)]
pub(super) struct Trails {
    /// By kind and namespace and then by name, so that a trail costs one word of key and not three.
    trails: HashMap<(Kind, Name), HashMap<Name, Trail>>,
    /// The objects with a lead that outlives them.
    lasting: BTreeSet<Ref>,
    /// Bytes of leads for objects with no trouble. An Event storm can grow only these, so only these are bounded.
    loose_bytes: usize,
}

fn place_of(object: &Ref) -> (Kind, Name) {
    (object.kind.clone(), object.namespace.clone())
}

fn identity(lead: &Lead) -> (Uid, &Name, &Name, &Signal) {
    (lead.uid, &lead.container, &lead.reason, &lead.signal)
}

fn lasts(lead: &Lead) -> bool {
    lead.signal.outlives_its_subject()
}

impl Trails {
    pub fn of(&self, object: &Ref) -> &[Lead] {
        let trail = self.trails.get(&place_of(object)).and_then(|trails| trails.get(&object.name));
        trail.map_or(&[], |trail| &trail.leads)
    }

    pub fn lasting(&self) -> impl Iterator<Item = (&Ref, &Lead)> {
        let leads = |object| self.of(object).iter().filter(|lead| lasts(lead)).map(move |lead| (object, lead));
        self.lasting.iter().flat_map(leads)
    }

    /// Merges the lead with its repeats, to the same end in whatever order they come.
    pub fn note(&mut self, object: Ref, lead: Lead, troubled: bool, now: Time) {
        self.lasting.extend(lasts(&lead).then(|| object.clone()));
        let trail = self.trails.entry(place_of(&object)).or_default().entry(object.name).or_default();
        self.loose_bytes -= trail.loose_bytes();
        let mut leads = std::mem::take(&mut trail.leads).into_vec();
        match leads.iter_mut().find(|known| identity(known) == identity(&lead)) {
            Some(known) => {
                if (lead.last, &lead.text) > (known.last, &known.text) {
                    (known.last, known.text) = (lead.last, lead.text);
                }
                known.first = known.first.min(lead.first);
                known.count = known.count.max(lead.count);
            }
            None => {
                leads.reserve_exact(1);
                leads.push(lead);
            }
        }
        leads.sort_by(|a, b| Reverse((a.last, identity(a))).cmp(&Reverse((b.last, identity(b)))));
        leads.truncate(PER_OBJECT);
        *trail = Trail { leads: leads.into(), touched: now, loose: !troubled };
        self.loose_bytes += trail.loose_bytes();
    }

    pub fn loose_bytes(&self) -> usize {
        self.loose_bytes
    }

    /// Drops the leads of objects that have recovered or gone, and the oldest loose ones beyond `budget` bytes.
    pub fn prune(&mut self, now: Time, budget: usize, troubled: impl Fn(&Ref) -> bool) {
        self.retain(|object, trail| {
            trail.loose = !troubled(object);
            if trail.loose && now.after(trail.touched) > PATIENCE {
                let remembered = now.after(trail.touched) <= EVENT_MEMORY;
                trail.leads =
                    std::mem::take(&mut trail.leads).into_iter().filter(|lead| remembered && lasts(lead)).collect();
            }
            !trail.leads.is_empty()
        });
        if self.loose_bytes > budget {
            self.evict(self.loose_bytes - budget);
        }
        let mut lasting = std::mem::take(&mut self.lasting);
        lasting.retain(|object| self.of(object).iter().any(lasts));
        self.lasting = lasting;
    }

    /// Drops at least this many bytes of loose trails, the oldest first.
    fn evict(&mut self, bytes: usize) {
        let mut loose = Vec::new();
        self.retain(|object, trail| {
            loose.extend(trail.loose.then(|| (trail.touched, object.clone(), trail.loose_bytes())));
            true
        });
        loose.sort();
        let mut freed = 0;
        let first_kept = loose.iter().find(|(.., own)| {
            freed += own;
            freed - own >= bytes
        });
        self.retain(|object, trail| {
            !trail.loose || first_kept.is_some_and(|(touched, first, _)| (trail.touched, object) >= (*touched, first))
        });
    }

    /// Counts the loose bytes anew, too.
    fn retain(&mut self, mut keep: impl FnMut(&Ref, &mut Trail) -> bool) {
        self.loose_bytes = 0;
        self.trails.retain(|(kind, namespace), trails| {
            let mut object = Ref { kind: kind.clone(), namespace: namespace.clone(), name: Name::EMPTY };
            trails.retain(|name, trail| {
                object.name = name.clone();
                let kept = keep(&object, trail);
                self.loose_bytes += if kept { trail.loose_bytes() } else { 0 };
                kept
            });
            trails.shrink_to(2 * trails.len());
            !trails.is_empty()
        });
    }
}
