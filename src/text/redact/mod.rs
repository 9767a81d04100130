//! Recognises credentials in free text, and replaces them.
//!
//! The text is searched as it reads once its colours and escapes are decoded. Only the credentials change in it, so a
//! line of JSON stays one. A credential gives itself away by the name before it (`fields`), by its place in an address,
//! a command or a statement (`places`), or by its own shape (`shapes`).

mod fields;
mod keys;
mod places;
mod shapes;
#[cfg(test)]
mod tests;
mod unescaped;
mod values;

use std::borrow::Cow;

use self::unescaped::Unescaped;

const MARK: &str = "REDACTED";
/// AWS follows this with a code that looks like a token. It opens nothing, and tells its owner which policy refused.
const BEFORE_REFUSAL: &str = "authorization failure message: ";

/// The text with every credential that can be recognised replaced.
pub fn redact(text: &str) -> Cow<'_, str> {
    redact_from(text, 0)
}

/// The text from `start` on, redacted. What comes before it may hold the name that gives a credential away.
pub fn redact_from(text: &str, start: usize) -> Cow<'_, str> {
    let (plain, from_url) = (Unescaped::new(text), Unescaped::with_url_escapes(text));
    let mut credentials = Vec::new();
    // Both readings count: `%40` may be a part of a password, or the `@` after it.
    for decoded in [Some(&plain), from_url.as_ref()].into_iter().flatten() {
        credentials.extend(decoded.origins(fields::find(decoded)));
        credentials.extend(decoded.origins(places::find(&decoded.text)));
    }
    let decoded = from_url.as_ref().unwrap_or(&plain);
    credentials.extend(decoded.origins(shapes::find(&decoded.text)));
    let is_refusal = |at: usize| text.get(..at).is_some_and(|before| before.ends_with(BEFORE_REFUSAL));
    credentials.retain(|span| span.end > start && !span.is_empty() && !is_refusal(span.start));
    if credentials.is_empty() {
        return text.get(start..).unwrap_or_default().into();
    }
    credentials.sort_by_key(|span| span.start);
    let (mut redacted, mut done) = (String::with_capacity(text.len()), start);
    for (index, span) in credentials.into_iter().enumerate() {
        if index == 0 || span.start > done {
            redacted.extend([text.get(done..span.start).unwrap_or_default(), MARK]);
        }
        done = done.max(span.end);
    }
    redacted.push_str(text.get(done..).unwrap_or_default());
    redacted.into()
}
