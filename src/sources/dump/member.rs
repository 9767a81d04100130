//! Looks into a JSON object whose type is not known.

use std::collections::HashMap;

use serde_json::value::RawValue;

/// The value of one member of `object`, still as JSON.
pub(super) fn member<'a>(object: &'a [u8], name: &str) -> Option<&'a [u8]> {
    let members: HashMap<String, &RawValue> = serde_json::from_slice(object).ok()?;
    Some(members.get(name)?.get().as_bytes())
}
