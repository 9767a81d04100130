//! Values that many objects repeat, stored once and freed with their last use.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Deref;
use std::sync::{Arc, LazyLock, Weak};

use hashbrown::{DefaultHashBuilder, HashMap};
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Default)]
struct Pool {
    by_digest: HashMap<u64, Weak<dyn Any + Send + Sync>>,
    sweep_at: usize,
}

thread_local! {
    static POOL: RefCell<Pool> = RefCell::default();
}

/// Begins the digest under which a value of this type is kept.
fn hasher<T: 'static>() -> impl Hasher {
    static SEED: LazyLock<DefaultHashBuilder> = LazyLock::new(DefaultHashBuilder::default);
    let mut hasher = SEED.build_hasher();
    TypeId::of::<T>().hash(&mut hasher);
    hasher
}

/// The value kept under this digest, while anything still uses it.
fn recall<T: Any + Send + Sync>(digest: u64) -> Option<Arc<T>> {
    POOL.with_borrow(|pool| pool.by_digest.get(&digest)?.upgrade())?.downcast().ok()
}

fn keep<T: Any + Send + Sync>(digest: u64, value: impl Into<Arc<T>>) -> Arc<T> {
    let value = value.into();
    POOL.with_borrow_mut(|pool| {
        if pool.by_digest.len() >= pool.sweep_at {
            pool.by_digest.retain(|_, value| value.strong_count() > 0);
            pool.sweep_at = pool.by_digest.len() + (pool.by_digest.len() / 4).max(256);
        }
        pool.by_digest.insert(digest, Arc::<T>::downgrade(&value));
    });
    value
}

/// An equal value that is in use already, or else this one. It is for values that have no `Hash`.
pub fn one_copy<T: Any + Send + Sync + PartialEq + Serialize>(value: Arc<T>) -> Arc<T> {
    let mut hasher = hasher::<T>();
    hasher.write(&serde_json::to_vec(&value).unwrap_or_default());
    let digest = hasher.finish();
    recall(digest).filter(|known| *known == value).unwrap_or_else(|| keep(digest, value))
}

/// A pointer to the one copy of a value.
#[derive(Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(transparent)]
pub struct Shared<T>(Arc<T>);

impl<T: Any + Send + Sync + Hash + Eq> From<T> for Shared<T> {
    fn from(value: T) -> Self {
        let mut hasher = hasher::<T>();
        value.hash(&mut hasher);
        let digest = hasher.finish();
        Self(recall(digest).filter(|known| **known == value).unwrap_or_else(|| keep(digest, value)))
    }
}

impl<T: Any + Send + Sync> Shared<T> {
    /// For a value that is costly to make: `make` runs only if no value from the same input is still in use.
    pub(super) fn made_from<I: Hash, F: FnOnce(I) -> T + 'static>(input: I, make: F) -> Self {
        let mut hasher = hasher::<F>();
        input.hash(&mut hasher);
        let digest = hasher.finish();
        Self(recall(digest).unwrap_or_else(|| keep(digest, make(input))))
    }
}

impl<'de, T: Any + Send + Sync + Hash + Eq + Deserialize<'de>> Deserialize<'de> for Shared<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(deserializer).map(Self::from)
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_values_are_one_and_unused_ones_are_freed() {
        let kept = Shared::from(7_u32);
        (0..20_000_u32).for_each(|number| assert_eq!(*Shared::from(number), number));
        assert!(POOL.with_borrow(|pool| pool.by_digest.len()) < 500);
        assert!(Arc::ptr_eq(&kept.0, &Shared::from(7_u32).0));
    }
}
