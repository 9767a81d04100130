//! `explain`: a rule's page, or the list of rules.

use super::render::page::{BLUE, BOLD, CYAN, PLAIN, Page, width};
use super::{Error, program};
use crate::rules::{self, ALL};

pub(super) fn text(id: Option<&str>) -> Result<String, Error> {
    let mut page = Page::new(width());
    match id {
        Some(id) => markdown(&mut page, &rules::by_id(id).ok_or_else(|| unknown(id))?.page()),
        None => list(&mut page),
    }
    Ok(page.finish())
}

fn list(page: &mut Page) {
    let mut rules: Vec<_> = ALL.iter().collect();
    rules.sort_by_key(|rule| rule.id);
    let column = rules.iter().map(|rule| rule.id.len()).max().unwrap_or_default() + 2;
    for rule in rules {
        page.wrap(&format!("{BOLD}{:column$}{BOLD:#}", rule.id), &" ".repeat(column), &[(PLAIN, rule.meaning())]);
    }
    page.gap();
    page.wrap("", "", &[(PLAIN, &format!("`{} explain RULE` prints a rule's page.", program()))]);
}

/// Wraps the paragraphs and list items of a page, and leaves its code and tables as they are.
fn markdown(page: &mut Page, text: &str) {
    let (mut lines, mut in_code) = (text.lines().peekable(), false);
    let continues =
        |line: &&str| !line.is_empty() && !["- ", "#", "|", "```"].iter().any(|mark| line.starts_with(mark));
    while let Some(line) = lines.next() {
        if line.starts_with("```") {
            in_code = !in_code;
        } else if in_code {
            page.verbatim("    ", CYAN, line);
        } else if line.is_empty() {
            page.gap();
        } else if line.starts_with('|') {
            page.verbatim("", PLAIN, line);
        } else if line.starts_with('#') {
            page.gap();
            page.wrap("", "", &[(BLUE, line.trim_start_matches(['#', ' ']))]);
        } else {
            let rest = std::iter::from_fn(|| lines.next_if(continues));
            let paragraph = [line].into_iter().chain(rest).map(str::trim).collect::<Vec<_>>().join(" ");
            let spans: Vec<_> = [PLAIN, BOLD].into_iter().cycle().zip(paragraph.split("**")).collect();
            page.wrap("", if line.starts_with("- ") { "  " } else { "" }, &spans);
        }
    }
}

fn unknown(id: &str) -> Error {
    let lower = id.to_ascii_lowercase();
    let shared = |rule: &str| rule.split('-').filter(|word| lower.contains(word)).map(str::len).sum::<usize>();
    let best = ALL.iter().map(|rule| shared(rule.id)).max().filter(|&best| best > 0);
    let near: Vec<&str> = ALL.iter().map(|rule| rule.id).filter(|id| Some(shared(id)) == best).take(4).collect();
    let help = if id.starts_with("f-") {
        format!("that is a finding's ID, which `{} show` takes", program())
    } else if near.is_empty() {
        format!("`{} explain` lists them", program())
    } else {
        format!("did you mean {}?", near.join(" or "))
    };
    Error::UnknownRule { id: id.into(), help }
}
