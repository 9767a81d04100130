//! Short strings that many objects repeat, stored once.

use std::borrow::Borrow;
use std::cell::RefCell;
use std::cmp::Ordering;
use std::fmt;
use std::ops::Deref;

use arcstr::ArcStr;
use hashbrown::HashSet;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Longer than any name that Kubernetes admits; only paths and images come near it.
const LONGEST: usize = 1024;

/// An interned string, one pointer wide.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Name(ArcStr);

#[derive(Default)]
struct Pool {
    names: HashSet<ArcStr>,
    /// About how much memory they take, counting those that are no longer used.
    bytes: usize,
    /// The same, just after the last sweep.
    used_bytes: usize,
}

fn bytes_of(name: &str) -> usize {
    name.len() + 32
}

thread_local! {
    static POOL: RefCell<Pool> = RefCell::default();
}

impl Name {
    pub const EMPTY: Self = Self(ArcStr::new());

    pub const fn literal(text: ArcStr) -> Self {
        Self(text)
    }

    pub fn new(text: &str) -> Self {
        Self::whole(bounded(text))
    }

    /// Like [`Self::new`], but the text is not cut. The caller must bound its length.
    pub fn whole(text: &str) -> Self {
        POOL.with_borrow_mut(|pool| {
            if let Some(known) = pool.names.get(text) {
                return Self(known.clone());
            }
            // Sweeping when the pool has grown by a quarter keeps both the garbage and the cost per name small.
            if pool.bytes >= pool.used_bytes + (pool.used_bytes / 4).max(48 << 10) {
                let unused = pool.names.extract_if(|name| ArcStr::strong_count(name) == Some(1));
                pool.used_bytes = pool.bytes - unused.map(|name| bytes_of(&name)).sum::<usize>();
                pool.bytes = pool.used_bytes;
                pool.names.shrink_to(pool.names.len() + (pool.names.len() / 4).max(1024));
            }
            pool.bytes += bytes_of(text);
            let name = ArcStr::from(text);
            pool.names.insert(name.clone());
            Self(name)
        })
    }

    /// About how much memory this thread's names and messages take.
    pub(super) fn bytes_in_pool() -> usize {
        POOL.with_borrow(|pool| pool.used_bytes)
    }

    /// Reads a name that few others will repeat. It takes no room in the pool, and is freed with its last use.
    pub fn read_unpooled<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_name(deserializer, |text| Self(bounded(text).into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name, unless it is empty.
    pub fn nonempty(&self) -> Option<&Self> {
        (!self.is_empty()).then_some(self)
    }
}

fn bounded(text: &str) -> &str {
    text.get(..text.floor_char_boundary(LONGEST)).unwrap_or_default()
}

impl Ord for Name {
    /// Neighbours in a tree mostly share their kind and namespace. Their text then need not be compared.
    fn cmp(&self, other: &Self) -> Ordering {
        if ArcStr::ptr_eq(&self.0, &other.0) { Ordering::Equal } else { self.0.cmp(&other.0) }
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Deref for Name {
    type Target = str;
    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for Name {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl AsRef<str> for Name {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl PartialEq<str> for Name {
    fn eq(&self, other: &str) -> bool {
        self.as_str() == other
    }
}

impl PartialEq<&str> for Name {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_name(deserializer, Self::new)
    }
}

/// Tells the deserializer that this is a name, which a snapshot keeps as it is.
fn read_name<'de, D: Deserializer<'de>>(deserializer: D, read: impl FnOnce(&str) -> Name) -> Result<Name, D::Error> {
    deserializer.deserialize_newtype_struct("Name", Scalar(read))
}

/// Reads any scalar as text: ports and quantities come as numbers too, and YAML turns an unquoted `True` into a
/// boolean.
pub fn scalar<'de, D: Deserializer<'de>, T>(deserializer: D, read: impl FnOnce(&str) -> T) -> Result<T, D::Error> {
    deserializer.deserialize_any(Scalar(read))
}

struct Scalar<F>(F);

impl<'de, T, F: FnOnce(&str) -> T> de::Visitor<'de> for Scalar<F> {
    type Value = T;
    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }
    fn visit_newtype_struct<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_any(self)
    }
    fn visit_str<E>(self, text: &str) -> Result<T, E> {
        Ok(self.0(text))
    }
    fn visit_bool<E>(self, value: bool) -> Result<T, E> {
        Ok(self.0(if value { "True" } else { "False" }))
    }
    fn visit_u64<E>(self, value: u64) -> Result<T, E> {
        Ok(self.0(&value.to_string()))
    }
    fn visit_i64<E>(self, value: i64) -> Result<T, E> {
        Ok(self.0(&value.to_string()))
    }
    fn visit_f64<E>(self, value: f64) -> Result<T, E> {
        Ok(self.0(&value.to_string()))
    }
    fn visit_unit<E>(self) -> Result<T, E> {
        Ok(self.0(""))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unused_names_are_freed_and_used_ones_stay_shared() {
        let kept = Name::new("kept");
        for n in 0..20_000 {
            Name::new(&format!("pod-{n}"));
        }
        assert!(POOL.with_borrow(|pool| pool.names.len()) < 2000);
        assert!(ArcStr::ptr_eq(&kept.0, &Name::new("kept").0));
    }
}
