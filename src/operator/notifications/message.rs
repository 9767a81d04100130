//! The body of a notification.

use std::cmp::Reverse;

use serde_json::{Value, json};

use crate::api::Remediation;
use crate::diagnosis::{Audience, Change, News};
use crate::operator::options::{NotifyFormat, Options};
use crate::text::{clip, plural};

/// A digest names no more findings than this.
const MOST_NAMED: usize = 10;
/// Discord takes 2,000 characters, which is the least among the receivers of Slack's format. No text has more
/// characters than bytes.
const MOST_BYTES: usize = 2000;
/// These leave room for the rest of a message, even where each character must be escaped.
const LONGEST_CLUSTER_NAME: usize = 40;
const LONGEST_CULPRIT: usize = 150;

/// One change, or a digest of several with the worst first.
pub(in crate::operator) fn body(changes: &[&News], options: &Options) -> Value {
    let audience = if options.notify_free_text { Audience::Trusted } else { Audience::Anyone };
    let count = |change| changes.iter().filter(|news| news.change == change).count();
    let (opened, escalated) = (count(Change::Opened), count(Change::Escalated));
    let ended = count(Change::Resolved) + count(Change::Superseded);
    let mut named = changes.to_vec();
    named
        .sort_by_key(|news| Reverse((!news.change.is_end(), news.headline.severity(), news.headline.affected_count())));
    named.truncate(MOST_NAMED);
    let cluster = &options.cluster_name;
    if let NotifyFormat::Json = options.notify_format {
        let findings: Vec<Value> = named.iter().map(|news| entry(news, audience)).collect();
        return json!({
            "cluster": cluster, "opened": opened, "escalated": escalated, "ended": ended, "findings": findings,
        });
    }

    let mut text = if cluster.is_empty() { String::new() } else { inert(&clip(cluster, LONGEST_CLUSTER_NAME)) + ": " };
    if let [only] = changes {
        text += &line(only, audience);
        let show = (!only.change.is_end()).then(|| format!("For the rest: `{}`", show_command(only)));
        let room = MOST_BYTES - show.as_ref().map_or(0, |show| show.len() + 1);
        add_lines_that_fit(&mut text, first_step_to_tell(only, audience).map(step_line), room);
        add_lines_that_fit(&mut text, show, MOST_BYTES);
    } else {
        let escalated = if escalated > 0 { format!(", {escalated} escalated") } else { String::new() };
        let opened = plural(opened, "finding");
        text += &format!("{opened} opened{escalated} and {ended} ended. For all: `kubectl diagnose history`");
        add_lines_that_fit(&mut text, named.iter().map(|news| line(news, audience)), MOST_BYTES);
    }
    json!({"text": text, "unfurl_links": false})
}

fn entry(news: &News, audience: Audience) -> Value {
    let headline = &news.headline;
    json!({
        "change": news.change.word(), "id": headline.id(), "rule": headline.rule(), "severity": headline.severity(),
        "culprit": headline.culprit(), "summary": headline.summary(audience), "firstSeen": headline.first_seen(),
        "runbook": headline.runbook(), "step": first_step_to_tell(news, audience), "show": show_command(news),
        "superseded": news.change == Change::Superseded,
    })
}

fn first_step_to_tell<'n>(news: &'n News, audience: Audience) -> Option<&'n Remediation> {
    if news.change.is_end() { None } else { news.headline.first_step_to_tell(audience) }
}

fn show_command(news: &News) -> String {
    format!("kubectl diagnose show {}", news.headline.id())
}

fn line(News { change, headline, .. }: &News, audience: Audience) -> String {
    let (severity, culprit) = (headline.severity().as_str(), headline.culprit().to_string());
    let what = format!("{severity} {} on {}", headline.rule(), clip(&culprit, LONGEST_CULPRIT));
    let how = if *change == Change::Superseded { ", now a part of another finding" } else { "" };
    let whole = inert(&format!("[{}] {what}: {} ({}{how})", change.word(), headline.summary(audience), headline.id()));
    clip(&whole, MOST_BYTES / 2).into_owned()
}

fn step_line(step: &Remediation) -> String {
    let command = step.command.as_ref().map(|command| format!(" `{}`", entities(&command.replace('`', "'"))));
    inert(&step.description) + &command.unwrap_or_default()
}

/// A line is left out rather than cut, since half of a command must not be run.
fn add_lines_that_fit(text: &mut String, lines: impl IntoIterator<Item = String>, bytes: usize) {
    for line in lines {
        if text.len() + 1 + line.len() <= bytes {
            text.extend(["\n", &line]);
        }
    }
}

fn entities(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Slack acts on `<!here>`, and its imitators on `@here` and on Markdown's links. A space of no width breaks those.
fn inert(text: &str) -> String {
    entities(text).replace('@', "@\u{200b}").replace("](", "]\u{200b}(").replace("://", ":\u{200b}//").replace('`', "'")
}

#[test]
fn text_from_the_cluster_mentions_nobody_and_links_nowhere() {
    let text = inert("<!channel> <@U1> @here [a](http://b) `");
    assert!(["<", "@h", "@U", "](", "://", "`"].iter().all(|active| !text.contains(active)), "{text}");
}
