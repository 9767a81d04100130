//! Random faults, cures, escalations, silences, stale watches, restarts and failovers. After every step, an operator
//! that has been through all that says what one says that never stopped, and has told the same story.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use fastrand::Rng;
use serde_json::json;

use super::process::{Installation, Story, run};
use super::watches::widgets;
use super::world::{PARTS, SECRET, World};
use crate::api::{Finding, Severity, Status};
use crate::diagnosis::Change;
use crate::model::{MINUTE, Time};
use crate::operator::outbox::Delivery;
use crate::text::Kind;

const STEPS: usize = 40;
/// How much later than the other the restarted operator may be: its time away, and the time to read all again.
const LAG: u32 = 2 * MINUTE;
/// After this long with no change, no grace period runs and nobody recovers.
const CALM: u32 = 11 * MINUTE;

struct Trial {
    random: Rng,
    world: World,
    steady: Installation,
    tried: Installation,
    /// What the steady operator's statuses show, worked out with no help from the ledger.
    shown: Story,
    last_shown: BTreeMap<String, Severity>,
    /// A fault that begins within one of these may be dated a little differently: nobody saw or stored its start.
    unwatched: Vec<RangeInclusive<Time>>,
    steps: Vec<String>,
}

/// What a user reads in a status, without the times of the operator's own doings. `dated` may correct a `firstSeen`.
fn reading(status: &Status, dated: impl Fn(&str, Time) -> Time) -> Vec<String> {
    let open = status.findings.iter().map(|finding| {
        let first_seen = dated(&finding.id, (&finding.first_seen).into()).into();
        json!(Finding { first_seen, ..Finding::clone(finding) })
    });
    let ended = status
        .history
        .iter()
        .map(|ended| json!([ended.id, ended.reason, dated(&ended.id, (&ended.first_seen).into())]));
    let mut lines: Vec<String> = open.chain(ended).map(|line| line.to_string()).collect();
    lines.sort();
    lines.push(json!([status.counts, status.silences]).to_string());
    lines
}

impl Trial {
    fn new(seed: u64) -> Self {
        let world = World::new();
        let (steady, tried) = (Installation::new(&world, &[]), Installation::new(&world, &[]));
        let (shown, last_shown, unwatched, steps) = Default::default();
        Self { random: Rng::with_seed(seed), world, steady, tried, shown, last_shown, unwatched, steps }
    }

    async fn run(&mut self, seconds: u32, unreadable: Option<&Kind>) {
        for _ in 0..seconds.div_ceil(5) {
            run(&mut self.world, &mut [&mut self.steady, &mut self.tried], 5, unreadable).await;
            self.watch_the_steady_status();
        }
    }

    fn watch_the_steady_status(&mut self) {
        let status = self.steady.status();
        let listed: BTreeMap<String, Severity> = status
            .findings
            .iter()
            .map(|finding| (format!("{} {}", finding.rule, finding.culprit), finding.severity))
            .collect();
        assert!(
            listed.keys().all(|about| !about.contains("caller")),
            "a victim is blamed: {listed:?}\n{:?}",
            self.steps
        );
        for (about, severity) in &listed {
            let change = match self.last_shown.insert(about.clone(), *severity) {
                None => Change::Opened,
                Some(before) if before < *severity => Change::Escalated,
                Some(_) => continue,
            };
            self.shown.entry(about.clone()).or_default().push((change, *severity));
        }
        // A silenced finding has not ended.
        let is_hidden = |about: &str| status.counts.silenced > 0 && about.starts_with("check-late");
        for (about, severity) in
            self.last_shown.extract_if(.., |about, _| !listed.contains_key(about) && !is_hidden(about))
        {
            self.shown.entry(about).or_default().push((Change::Resolved, severity));
        }
    }

    fn toggle_a_part(&mut self) {
        let part = *self.random.choice(&PARTS).unwrap();
        self.world.toggle(part);
        self.steps.push(format!("{}: {part:?} is broken: {}", self.world.now, self.world.broken.contains_key(&part)));
    }

    async fn replace_the_process(&mut self, unreadable: Option<&Kind>) {
        let (how, away, delay) = (self.random.u8(..3), 5 * self.random.u32(..4), 5 * self.random.u32(..7));
        self.steps.push(format!("{}: replaced in way {how}, away for {away} s, delay {delay} s", self.world.now));
        match how {
            0 => self.tried.kill(),
            1 => self.tried.stop(&self.world).await,
            _ => {
                self.tried.add_standby(&self.world, delay);
                self.run(15, unreadable).await;
                self.tried.kill();
            }
        }
        let unstored = if how == 1 { 0 } else { 35 };
        self.unwatched.push(self.world.now.minus(unstored)..=self.world.now.plus(away + 2 * delay + 10));
        self.run(away, unreadable).await;
        self.tried.start(&self.world, delay);
    }

    /// A kind is out of sight for a while, in which things break and mend, and the process may be replaced.
    async fn lose_sight_of_a_kind(&mut self) {
        let kind = self.random.choice([widgets(), Kind::POD, Kind::STATEFUL_SET, Kind::SERVICE]).unwrap();
        self.run(CALM, None).await;
        self.steps.push(format!("{}: {kind} is out of sight", self.world.now));
        let before = self.tried.status().history;
        self.run(30, Some(&kind)).await;
        if self.random.bool() {
            self.replace_the_process(Some(&kind)).await;
        }
        self.run(6 * MINUTE, Some(&kind)).await;
        assert_eq!(self.tried.status().history, before, "{:?}", self.steps);
        if kind == widgets() || kind == Kind::POD {
            self.toggle_a_part();
        }
    }

    async fn step(&mut self) {
        match self.random.u8(..20) {
            0..8 => self.toggle_a_part(),
            8..13 => self.replace_the_process(None).await,
            13..15 => {
                // The process is replaced just as there is news, or within a grace period.
                self.toggle_a_part();
                let seconds = *self.random.choice(&[10, 60, 125, 185]).unwrap();
                self.run(seconds, None).await;
                self.replace_the_process(None).await;
            }
            15 => {
                let severity = self.random.choice(["info", "warning", "critical"]).unwrap();
                self.world.spec["rules"]["image-pull-failed"] = json!({"severity": severity});
                self.steps.push(format!("{}: pulls are {severity}", self.world.now));
            }
            16 => {
                let is_silenced = self.world.spec["silences"][0].is_object();
                let silence = (!is_silenced).then(|| json!({"name": "late", "rule": "check-late"}));
                self.world.spec["silences"] = json!(Vec::from_iter(silence));
                self.steps.push(format!("{}: the check is silenced: {}", self.world.now, !is_silenced));
            }
            17 => self.tried.answers = vec![Delivery::Failed(None), Delivery::Failed(Some(20))],
            18 => self.lose_sight_of_a_kind().await,
            _ => {
                self.run(CALM, None).await;
                self.steps.push(format!("{}: the Events expire", self.world.now));
                self.world.events_have_expired = true;
                self.replace_the_process(None).await;
                self.run(CALM, None).await;
                self.agree().await;
                self.world.events_have_expired = false;
            }
        }
        let seconds = self.random.u32(15..150);
        self.run(seconds, None).await;
        self.agree().await;
    }

    /// The lines that are in only one of the two statuses.
    fn differences(&self) -> Vec<String> {
        let steady = self.steady.status();
        let open = steady.findings.iter().map(|finding| (finding.id.as_str(), Time::from(&finding.first_seen)));
        let dates: Vec<_> =
            open.chain(steady.history.iter().map(|ended| (ended.id.as_str(), (&ended.first_seen).into()))).collect();
        let dated = |id: &str, own: Time| {
            let nearest = dates.iter().filter(|(other, _)| *other == id).map(|(_, date)| *date);
            let nearest = nearest.min_by_key(|date| date.unix().abs_diff(own.unix()));
            nearest.filter(|date| self.unwatched.iter().any(|span| span.contains(date))).unwrap_or(own)
        };
        let (steady, tried) = (reading(&steady, |_, own| own), reading(&self.tried.status(), dated));
        let lost = steady.iter().filter(|line| !tried.contains(line)).map(|line| format!("steady: {line}"));
        lost.chain(tried.iter().filter(|line| !steady.contains(line)).map(|line| format!("tried: {line}"))).collect()
    }

    async fn agree(&mut self) {
        for _ in 0..LAG / 5 {
            let has_told_all = self.steady.has_told_all() && self.tried.has_told_all();
            if has_told_all && self.differences().is_empty() {
                break;
            }
            self.run(5, None).await;
        }
        let (steady, tried, steps) = (&self.steady, &self.tried, &self.steps);
        assert_eq!(self.differences(), [""; 0], "{steps:?}");
        assert_eq!(tried.events, steady.events, "{steps:?}");
        assert_eq!(steady.events, self.shown, "{steps:?}");
        if steady.has_told_all() && tried.has_told_all() {
            assert_eq!(tried.chat, steady.chat, "{steps:?}");
        }
        assert!(!tried.messages.concat().contains(SECRET), "{:?}", tried.messages);
    }
}

/// `STORIES=200` tries that many seeds in place of three, from `FIRST_STORY` on.
#[tokio::test(start_paused = true)]
async fn no_restart_changes_the_status_or_the_story() {
    let number = |name, default| std::env::var(name).map_or(default, |number| number.parse().unwrap());
    let first = number("FIRST_STORY", 0);
    let mut all = Vec::new();
    for seed in first..first + number("STORIES", 3) {
        let mut trial = Trial::new(seed);
        trial.steps.push(format!("seed {seed}"));
        trial.run(30, None).await;
        for _ in 0..STEPS {
            trial.step().await;
        }
        all.extend(
            trial
                .tried
                .chat
                .into_iter()
                .flat_map(|(about, told)| told.into_iter().map(move |(change, _)| (about.clone(), change))),
        );
    }
    for rule in
        ["image-pull", "config-source", "container-crashing", "dependency-stopped", "resource-failing", "check-"]
    {
        assert!(all.iter().any(|(about, change)| about.starts_with(rule) && change.is_end()), "no story of {rule}");
    }
}
