//! The rules' documentation, for a terminal.

use super::page::{BLUE, BOLD, CYAN, PLAIN, Page};
use crate::service::RuleDoc;

/// `program` is what the user types to run this one.
pub fn list(rules: &[RuleDoc], width: usize, program: &str) -> String {
    let mut page = Page::new(width);
    let column = rules.iter().map(|rule| rule.id.len()).max().unwrap_or_default() + 2;
    for rule in rules {
        page.wrap(&format!("{BOLD}{:column$}{BOLD:#}", rule.id), &" ".repeat(column), &[(PLAIN, &rule.meaning)]);
    }
    page.gap();
    page.wrap("", "", &[(PLAIN, &format!("`{program} explain RULE` prints a rule's page."))]);
    page.finish()
}

/// Wraps the paragraphs and list items of a page, and leaves its code and tables as they are.
pub fn page(rule: &RuleDoc, width: usize) -> String {
    let mut page = Page::new(width);
    let (mut lines, mut in_code) = (rule.page.lines().peekable(), false);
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
    page.finish()
}
