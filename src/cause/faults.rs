//! The faults of a rule or of a pass. Every pod of a cluster may have one.

use std::ops::Index;

use hashbrown::HashSet;

use super::fault::Fault;

/// They are kept in blocks, since one list of them all would be copied each time that it grew.
#[derive(Default)]
pub struct Faults<'v>(Vec<Vec<Fault<'v>>>);

const BLOCK: usize = 256;

/// Faults with equal patterns share one copy. With 150,000 pods failing, the peak is 119 MiB, and 195 MiB without that.
impl<'v> FromIterator<Fault<'v>> for Faults<'v> {
    fn from_iter<I: IntoIterator<Item = Fault<'v>>>(faults: I) -> Self {
        let (mut all, mut patterns) = (Self::default(), HashSet::new());
        for mut fault in faults {
            fault.pattern = patterns.get_or_insert(fault.pattern).clone();
            all.push(fault);
        }
        all
    }
}

impl<'v> Index<u32> for Faults<'v> {
    type Output = Fault<'v>;

    fn index(&self, place: u32) -> &Fault<'v> {
        &self.0[place as usize / BLOCK][place as usize % BLOCK]
    }
}

impl<'v> Faults<'v> {
    pub fn iter(&self) -> impl Iterator<Item = &Fault<'v>> + Clone {
        self.0.iter().flatten()
    }

    /// Adds what the rule at this place in the registry found.
    pub fn add(&mut self, rule: usize, found: Self) {
        found.0.into_iter().flatten().for_each(|fault| self.push(fault.of_rule(rule)));
    }

    fn push(&mut self, fault: Fault<'v>) {
        match self.0.last_mut().filter(|block| block.len() < BLOCK) {
            Some(block) => block.push(fault),
            None => self.0.push(vec![fault]),
        }
    }
}
