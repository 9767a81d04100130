//! The paths at which the API server serves objects.

use std::fmt::Display;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// Makes text one segment of a path, or one value of a query. Owner references hold any text, and none of it may
/// change which path is asked for.
pub fn escape(text: &str) -> impl Display {
    const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
    utf8_percent_encode(text, if matches!(text, "." | "..") { NON_ALPHANUMERIC } else { RESERVED })
}

/// `/api/v1`, `/apis/apps/v1`.
pub fn group_version(group: &str, version: &str) -> String {
    match group {
        "" => format!("/api/{}", escape(version)),
        group => format!("/apis/{}/{}", escape(group), escape(version)),
    }
}

/// `/apis/apps/v1/namespaces/shop/deployments`. An empty namespace means all.
pub fn collection(group: &str, version: &str, namespace: &str, plural: &str) -> String {
    let scope = if namespace.is_empty() { String::new() } else { format!("/namespaces/{}", escape(namespace)) };
    format!("{}{scope}/{}", group_version(group, version), escape(plural))
}
