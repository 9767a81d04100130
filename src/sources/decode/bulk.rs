//! Cuts the large fields that nothing reads out of an object. Parsing them too takes `check --from` 15% longer.

use std::cell::RefCell;
use std::sync::LazyLock;

use memchr::memmem::Finder;

use super::scan::value_length;
use crate::text::Kind;

/// With its quotes and its colon, each can only be a key. They are over half of a pod or a node, and most of a CRD.
static VARIABLES: LazyLock<Finder> = LazyLock::new(|| Finder::new(r#""env":"#));
static IMAGES: LazyLock<Finder> = LazyLock::new(|| Finder::new(r#""images":"#));
static SCHEMA: LazyLock<Finder> = LazyLock::new(|| Finder::new(r#""openAPIV3Schema":"#));
/// Read only of an object that is being deleted.
static MANAGERS: LazyLock<Finder> = LazyLock::new(|| Finder::new(r#""managedFields":"#));
static DELETED: LazyLock<Finder> = LazyLock::new(|| Finder::new(r#""deletionTimestamp""#));

const KEPT_CAPACITY: usize = 64 << 10;

thread_local! {
    /// The text after the first cut and after the second. New buffers for each object take 6% of a start's CPU time.
    static BUFFERS: RefCell<[Vec<u8>; 2]> = RefCell::default();
}

/// Each list or map under such a key becomes `0`, so that a reader which wants it fails, and does not find it empty.
pub(super) fn without_bulk<T>(json: &[u8], kind: &Kind, read: impl FnOnce(&[u8]) -> T) -> T {
    let [mut first, mut second] = BUFFERS.take();
    // A ReplicaSet keeps its variables, for its fingerprint.
    let special = [(Kind::REPLICA_SET, None), (Kind::NODE, Some(&IMAGES)), (Kind::CRD, Some(&SCHEMA))];
    let unread = special.iter().find(|(other, _)| other == kind).map_or(Some(&VARIABLES), |(_, key)| *key);
    let text = unread.and_then(|key| without(json, key, &mut first)).unwrap_or(json);
    let result = read(without(text, &MANAGERS, &mut second).filter(|it| DELETED.find(it).is_none()).unwrap_or(text));
    if first.capacity().max(second.capacity()) <= KEPT_CAPACITY {
        BUFFERS.set([first, second]);
    }
    result
}

/// None where there is nothing to cut.
fn without<'k>(json: &[u8], key: &Finder, kept: &'k mut Vec<u8>) -> Option<&'k [u8]> {
    kept.clear();
    let mut rest = json;
    while let Some(at) = key.find(rest) {
        let (before, after) = rest.split_at_checked(at + key.needle().len())?;
        kept.extend_from_slice(before);
        rest = after.trim_ascii_start();
        if matches!(rest.first(), Some(b'[' | b'{')) {
            kept.push(b'0');
            rest = rest.get(value_length(rest).ok()?..)?;
        }
    }
    kept.first()?;
    kept.extend_from_slice(rest);
    Some(kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cut(json: &str) -> String {
        String::from_utf8(without_bulk(json.as_bytes(), &Kind::POD, <[u8]>::to_vec)).unwrap()
    }

    #[test]
    fn only_lists_and_maps_under_those_keys_go() {
        let pod =
            r#"{"labels":{"env":"prod"},"managedFields": [{"a":"]"}],"note":"\"env\":[1]","env":[{"env":[]}],"z":1}"#;
        assert_eq!(cut(pod), r#"{"labels":{"env":"prod"},"managedFields":0,"note":"\"env\":[1]","env":0,"z":1}"#);
    }

    #[test]
    fn a_deleted_object_keeps_its_managers_and_a_truncated_one_everything() {
        for json in [r#"{"managedFields":[1],"deletionTimestamp":"now"}"#, r#"{"env":[{"a":"#] {
            assert_eq!(cut(json), json);
        }
    }
}
