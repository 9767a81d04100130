//! The silences of a diagnosis, each with what it hides.

use std::sync::Arc;

use super::page::{BOLD, DIM, PLAIN, Page};
use super::words;
use crate::api::{Finding, Silence};
use crate::model::Time;

pub fn list(silences: &[(Silence, Vec<Arc<Finding>>)], now: Time, width: usize) -> String {
    let mut page = Page::new(width);
    for (silence, matched) in silences {
        let until = silence.until.as_ref().map(Time::from);
        let (term, verb) = match until {
            None => ("with no end".to_owned(), "hides"),
            Some(until) if until <= now => (format!("expired at {until}"), "hid"),
            Some(until) => (format!("for {} more, until {until}", words::age(until.after(now))), "hides"),
        };
        page.gap();
        page.wrap("", "  ", &[(BOLD, &silence.name), (PLAIN, &format!(", {term}"))]);
        if let Some(reason) = &silence.reason {
            page.wrap("  ", "    ", &[(DIM, "reason "), (PLAIN, reason)]);
        }
        for Finding { id, rule, culprit, summary, .. } in matched.iter().map(Arc::as_ref) {
            let line = format!(" {id} {rule}, {culprit}: {summary}");
            page.wrap("  ", "    ", &[(DIM, verb), (PLAIN, &line)]);
        }
        if matched.is_empty() {
            page.wrap("  ", "  ", &[(DIM, "matches nothing at present")]);
        }
    }
    if silences.is_empty() {
        page.wrap("", "", &[(PLAIN, "There are no silences.")]);
    }
    page.finish()
}
