//! The faults of a rule or of a pass. Every pod of a cluster may have one.

use std::ops::Index;

use hashbrown::HashSet;

use super::fault::Fault;
use crate::model::Blocks;

#[derive(Default)]
pub struct Faults<'v>(Blocks<Fault<'v>>);

impl<'v> FromIterator<Fault<'v>> for Faults<'v> {
    fn from_iter<I: IntoIterator<Item = Fault<'v>>>(faults: I) -> Self {
        let mut all = Self::default();
        all.extend(faults);
        all
    }
}

impl<'v> Index<u32> for Faults<'v> {
    type Output = Fault<'v>;

    fn index(&self, place: u32) -> &Fault<'v> {
        &self.0[place as usize]
    }
}

impl<'v> Faults<'v> {
    pub fn iter(&self) -> impl Iterator<Item = &Fault<'v>> + Clone {
        self.0.iter()
    }

    /// Adds what the rule at this place in the registry found.
    pub fn add(&mut self, rule: usize, found: Self) {
        self.extend(found.0.into_items().map(|fault| fault.of_rule(rule)));
    }

    /// Faults with equal patterns share one copy, since otherwise each failing pod would hold its own.
    fn extend(&mut self, faults: impl IntoIterator<Item = Fault<'v>>) {
        let mut patterns = HashSet::new();
        for mut fault in faults {
            fault.pattern = patterns.get_or_insert(fault.pattern).clone();
            self.0.push(fault);
        }
    }
}
