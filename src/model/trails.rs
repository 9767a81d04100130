//! Each object's leads. A lead outlives its Event, and ends when its object recovers or goes.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::num::NonZeroU16;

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
    /// What it takes up, where its object showed no trouble when last looked at.
    loose: Option<NonZeroU16>,
}

impl Trail {
    fn set_loose(&mut self, loose: bool) {
        let bytes = || 256 + self.leads.iter().map(|lead| 128 + lead.text.len()).sum::<usize>();
        self.loose = loose.then(bytes).and_then(|bytes| NonZeroU16::new(bytes.try_into().unwrap_or(u16::MAX)));
    }

    fn loose_bytes(&self) -> usize {
        self.loose.map_or(0, |bytes| bytes.get().into())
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
    fn of(&self, object: &Ref) -> &[Lead] {
        let trail = self.trails.get(&place_of(object)).and_then(|trails| trails.get(&object.name));
        trail.map_or(&[], |trail| &trail.leads)
    }

    pub fn of_object(&self, object: &Ref, uid: Uid) -> impl Iterator<Item = &Lead> + Clone + use<'_> {
        self.of(object).iter().filter(move |lead| lead.uid.agrees_with(uid))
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
        (trail.leads, trail.touched) = (leads.into(), now);
        trail.set_loose(!troubled);
        self.loose_bytes += trail.loose_bytes();
    }

    pub fn loose_bytes(&self) -> usize {
        self.loose_bytes
    }

    /// Drops the leads of objects that have recovered or gone, and the oldest loose ones beyond `budget` bytes.
    pub fn prune(&mut self, now: Time, budget: usize, troubled: impl Fn(&Ref) -> bool) {
        let crowded = self.loose_bytes > budget;
        self.retain(|object, trail| {
            let age = now.after(trail.touched);
            // Most are young and loose, and then it makes no difference whether their objects are troubled by now.
            if trail.loose.is_some() && age <= PATIENCE && !crowded {
                return true;
            }
            let loose = !troubled(&object());
            if loose && age > PATIENCE {
                let leads = std::mem::take(&mut trail.leads).into_iter();
                trail.leads = leads.filter(|lead| age <= EVENT_MEMORY && lasts(lead)).collect();
            }
            trail.set_loose(loose);
            !trail.leads.is_empty()
        });
        if crowded && self.loose_bytes > budget {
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
            loose.extend(trail.loose.map(|_| (trail.touched, object(), trail.loose_bytes())));
            true
        });
        loose.sort();
        let mut freed = 0;
        let first_kept = loose.iter().find(|(.., own)| {
            freed += own;
            freed - own >= bytes
        });
        self.retain(|object, trail| {
            trail.loose.is_none()
                || first_kept.is_some_and(|(touched, first, _)| (trail.touched, &object()) >= (*touched, first))
        });
    }

    /// Counts the loose bytes anew, too.
    fn retain(&mut self, mut keep: impl FnMut(&dyn Fn() -> Ref, &mut Trail) -> bool) {
        self.loose_bytes = 0;
        self.trails.retain(|(kind, namespace), trails| {
            trails.retain(|name, trail| {
                let object = || Ref { kind: kind.clone(), namespace: namespace.clone(), name: name.clone() };
                let kept = keep(&object, trail);
                self.loose_bytes += if kept { trail.loose_bytes() } else { 0 };
                kept
            });
            trails.shrink_to(2 * trails.len());
            !trails.is_empty()
        });
    }
}
