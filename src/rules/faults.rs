//! The faults of a rule or of a pass, held compactly: every pod of a cluster may have one.

use hashbrown::HashSet;

use super::Fault;

/// One long list would leave its earlier, shorter copies behind in the heap as it grows.
const BLOCK: usize = 1024;

#[derive(Default)]
pub struct Faults<'v>(Vec<Vec<Fault<'v>>>);

/// Each fault gives up its pattern as it comes, where an earlier one has the same.
impl<'v> FromIterator<Fault<'v>> for Faults<'v> {
    fn from_iter<I: IntoIterator<Item = Fault<'v>>>(faults: I) -> Self {
        let mut patterns = HashSet::new();
        let sharing = |mut fault: Fault<'v>| {
            fault.pattern = patterns.get_or_insert(fault.pattern).clone();
            fault
        };
        let mut faults = faults.into_iter().map(sharing).fuse();
        let block = || Some(faults.by_ref().take(BLOCK).collect::<Vec<_>>()).filter(|block| !block.is_empty());
        Self(std::iter::from_fn(block).collect())
    }
}

impl<'v> Faults<'v> {
    pub fn iter(&self) -> impl Iterator<Item = &Fault<'v>> + Clone {
        self.0.iter().flatten()
    }

    /// Adds what the rule at this place in the registry found.
    pub(super) fn add(&mut self, rule: usize, mut found: Self) {
        found.0.iter_mut().flatten().for_each(|fault| fault.rule = rule);
        self.0.append(&mut found.0);
    }
}
