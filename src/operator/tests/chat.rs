//! How notifications are tried, and what they look like.

use std::time::Duration;

use serde_json::json;

use crate::api::{Finding, Severity};
use crate::diagnosis::{Change, News};
use crate::model::Time;
use crate::operator::fake_server::{FakeServer, finding, news};
use crate::operator::notifications::{Webhook, body, send};
use crate::operator::options::Options;
use crate::operator::outbox::{Channels, Delivery, Outbox};
use crate::operator::state::Role;

const CHAT: Channels = Channels { chat: true, events: false };

fn at(second: u32) -> Time {
    Time::from_unix(1_000_000).plus(second)
}

/// Each try within an hour, as its second and the names of its culprits. The news is stored as it comes, and `answer`
/// is the receiver.
fn tries(all: &[(u32, u32, Change)], answer: impl Fn(&str) -> Delivery) -> Vec<(u32, String)> {
    let (mut outbox, mut tries) = (Outbox::default(), Vec::new());
    for second in 0..3600 {
        let new = all.iter().filter(|(when, ..)| *when == second);
        outbox.add(new.map(|(_, number, change)| news(&finding(*number, 0), *change, at(second))).collect(), CHAT);
        if outbox.needs_storing() {
            outbox.mark_stored(outbox.pack().1);
        }
        while let Some(message) = outbox.next_message(at(second), true) {
            let name = |news: &News| format!("{} {}", news.change.word(), news.headline.culprit().name);
            let names = message.iter().map(|item| name(&item.news)).collect::<Vec<_>>().join(", ");
            outbox.settle_message(&message, answer(&names), at(second));
            tries.push((second, names));
        }
    }
    tries
}

fn seconds_of(tries: &[(u32, String)], name: &str) -> Vec<u32> {
    tries.iter().filter(|(_, names)| names == name).map(|(second, _)| *second).collect()
}

fn refusing(name: &str, retry_after: Option<u32>) -> impl Fn(&str) -> Delivery {
    move |names| if names == name { Delivery::Failed(retry_after) } else { Delivery::Done }
}

#[test]
fn a_refused_message_gets_five_tries_and_delays_no_other_finding() {
    let all = [(0, 1, Change::Opened), (6, 2, Change::Opened), (20, 1, Change::Resolved)];
    let tries = tries(&all, refusing("opened web-1", None));
    assert_eq!(seconds_of(&tries, "opened web-1"), [5, 8, 19, 65, 186]);
    assert_eq!(seconds_of(&tries, "opened web-2"), [11]);
    assert_eq!(seconds_of(&tries, "ended web-1"), [186], "an end does not overtake its opening");
}

#[test]
fn retry_after_is_honoured_and_holds_up_the_others_once_for_a_minute_at_most() {
    let all = [(0, 1, Change::Opened), (1, 2, Change::Opened), (610, 3, Change::Opened)];
    let tries = tries(&all, refusing("opened web-1", Some(600)));
    assert_eq!(seconds_of(&tries, "opened web-1"), [5, 606, 1207, 1808, 2409]);
    assert_eq!([seconds_of(&tries, "opened web-2"), seconds_of(&tries, "opened web-3")], [[66], [615]]);
}

#[test]
fn a_storm_is_one_digest_a_minute() {
    let all: Vec<_> = (0..200).map(|number| (number / 2, number, Change::Opened)).collect();
    let sizes: Vec<_> =
        tries(&all, |_| Delivery::Done).iter().map(|(at, text)| (*at, text.split(", ").count())).collect();
    assert_eq!(sizes, [(5, 12), (60, 110), (115, 78)]);
}

#[test]
fn a_successor_goes_on_with_the_tries_and_the_pause() {
    let (mut first, mut second) = (Outbox::default(), Outbox::default());
    first.add(vec![news(&finding(1, 0), Change::Opened, at(0))], CHAT);
    first.settle_message(&first.next_message(at(10), true).unwrap(), Delivery::Failed(Some(300)), at(10));
    second.resume(&first.pack().0, CHAT);
    assert_eq!([310, 311].map(|later| second.next_message(at(later), true).is_some()), [false, true]);
}

#[test]
fn news_waits_to_be_stored_but_not_for_a_cluster_that_takes_no_writes() {
    let mut outbox = Outbox::default();
    outbox.add(vec![news(&finding(1, 0), Change::Opened, at(0))], CHAT);
    assert_eq!([9, 10].map(|second| outbox.next_message(at(second), false).is_some()), [false, true]);
    outbox.mark_stored(outbox.pack().1);
    assert_eq!([false, true].map(|is_leader| outbox.next_message(at(10), is_leader).is_some()), [false, true]);
}

#[test]
fn five_hundred_untold_changes_are_stored() {
    let mut random = fastrand::Rng::with_seed(1);
    let storm = (0..500).map(|_| {
        let id = format!("f-{:012x}", random.u64(..1 << 48));
        news(&Finding { id, ..finding(random.u32(..), 0) }, Change::Opened, at(0))
    });
    let (mut outbox, mut successor) = (Outbox::default(), Outbox::default());
    outbox.add(storm.collect(), Channels { events: true, ..CHAT });
    successor.resume(&outbox.pack().0, CHAT);
    assert_eq!(successor.next_message(at(10), true).unwrap().len(), 500);
}

#[test]
fn what_finds_the_queue_full_is_counted_and_is_not_the_worst() {
    let mut storm = vec![news(&finding(1, 0), Change::Opened, at(0)); 10_002];
    storm.push(news(&Finding { severity: Severity::Critical, ..finding(2, 0) }, Change::Opened, at(0)));
    let mut outbox = Outbox::default();
    assert_eq!(outbox.add(storm, CHAT).chat, 3);
    assert_eq!(outbox.next_message(at(10), true).unwrap()[0].news.headline.severity(), Severity::Critical);
}

#[test]
fn every_message_fits_discord_and_a_single_one_ends_with_its_command() {
    let mut long = finding(1, 0);
    (long.culprit.name, long.summary) = ("n".repeat(253), "<é> & @ ".repeat(25));
    let step = json!({"description": "Look. ".repeat(170), "command": "kubectl get pods", "risk": "safe"});
    long.remediations = vec![serde_json::from_value(step).unwrap()];
    let (opened, options) = (news(&long, Change::Opened, at(0)), Options::parse(&["--cluster-name", &"&".repeat(500)]));
    let text = |count| body(&vec![&opened; count], options.as_ref().unwrap())["text"].as_str().unwrap().to_owned();
    assert!(text(1).ends_with("For the rest: `kubectl diagnose show f-000000000001`"), "{}", text(1));
    assert!(text(12).contains("12 findings opened and 0 ended") && text(12).contains("\n[opened] warning"));
    assert!([1, 12].iter().all(|count| text(*count).chars().count() <= 2000));
}

#[tokio::test(start_paused = true)]
async fn a_dead_receiver_is_given_up_on_and_counted() {
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let webhook = Webhook::new(|name| name.ends_with("_URL").then(|| format!("http://{closed}/hook"))).unwrap();
    let (state, _) = FakeServer::default().replica(&[]);
    state.set_role(Role::Unelected);
    let both = [1, 2].map(|number| news(&finding(number, 0), Change::Opened, state.now()));
    state.change_outbox(|outbox| outbox.add(both.into(), CHAT));
    tokio::time::timeout(Duration::from_secs(300), send(&state, webhook)).await.unwrap_err();

    let mut registry = prometheus_client::registry::Registry::default();
    state.counters.register(&mut registry);
    let metrics: String = crate::operator::metrics::text(&state, &registry).collect();
    for counted in [r#"{result="error"} 2"#, r#"{result="retried"} 8"#, r#"{result="dropped"} 0"#] {
        assert!(metrics.contains(&format!("notifications_total{counted}")), "{metrics}");
    }
}
