//! Single restarts and upgrades, at the moments that matter most.

use serde_json::{Value, json};

use super::process::{Installation, run, with_broken};
use super::watches::widgets;
use super::world::{PARTS, Part, World};
use crate::api::Severity::{Critical, Info, Warning};
use crate::diagnosis::Change::{Escalated, Opened, Resolved, Superseded};
use crate::model::MINUTE;
use crate::text::Kind;

const DATABASE: &str = "dependency-stopped StatefulSet data/db";

/// As 0.1.0 leaves a status.
fn forget_memory(status: &mut Value) {
    status["memory"].take();
}

async fn restart(world: &mut World, operator: &mut Installation, seconds: u32) {
    operator.kill();
    operator.start(world, 20);
    run(world, &mut [operator], seconds, None).await;
}

#[tokio::test(start_paused = true)]
async fn an_upgrade_from_a_status_with_no_memory_tells_nothing_and_loses_nothing() {
    let (mut world, mut operator) = with_broken(&PARTS, &[]).await;
    let (before, chat, events) = (operator.status(), operator.chat.clone(), operator.events.clone());
    assert_eq!(before.findings.len(), PARTS.len());
    operator.change_status(forget_memory);
    restart(&mut world, &mut operator, 10 * MINUTE).await;
    assert_eq!((operator.status().findings, operator.status().history), (before.findings, vec![]));
    assert_eq!((&operator.chat, &operator.events), (&chat, &events));
}

#[tokio::test(start_paused = true)]
async fn a_finding_for_which_a_new_release_names_a_better_cause_is_superseded() {
    let (mut world, mut operator) = with_broken(&[Part::Mount], &[]).await;
    operator.change_status(|status| {
        forget_memory(status);
        let finding = &mut status["findings"][0];
        (finding["id"], finding["rule"]) = (json!("f-000000000001"), json!("mount-failed"));
        finding["culprit"] =
            json!({"apiVersion": "apps/v1", "kind": "StatefulSet", "namespace": "shop", "name": "mount"});
        finding["chain"] = json!([]);
    });
    restart(&mut world, &mut operator, 2 * MINUTE).await;
    assert_eq!(operator.chat["mount-failed StatefulSet shop/mount"], [(Superseded, Warning)]);
    assert_eq!(operator.status().history[0].reason, "Superseded");
    assert_eq!(operator.status().findings[0].rule, "config-source-missing");
}

#[tokio::test(start_paused = true)]
async fn what_ends_or_begins_while_no_operator_runs_is_told_afterwards() {
    let (mut world, mut operator) = with_broken(&[Part::Dated, Part::Image], &[]).await;
    operator.kill();
    for part in [Part::Dated, Part::Image, Part::Mount] {
        world.toggle(part);
    }
    run(&mut world, &mut [], 5 * MINUTE, None).await;
    restart(&mut world, &mut operator, 2 * MINUTE).await;
    let changes = operator.chat.values().map(|told| told.iter().map(|(change, _)| *change).collect::<Vec<_>>());
    assert_eq!(Vec::from_iter(changes), [vec![Opened], vec![Opened, Resolved], vec![Opened, Resolved]]);
    assert_eq!(operator.events, operator.chat);
}

#[tokio::test(start_paused = true)]
async fn a_finding_outlasts_a_restart_after_which_its_kind_cannot_be_read() {
    for is_upgrade in [false, true] {
        let (mut world, mut operator) = with_broken(&[Part::Dated, Part::Checked], &[]).await;
        let before = operator.status().findings;
        if is_upgrade {
            operator.change_status(forget_memory);
        }
        operator.start(&world, 0);
        run(&mut world, &mut [&mut operator], 30 * MINUTE, Some(&widgets())).await;
        assert_eq!((before.len(), operator.status().findings), (2, before));
    }
}

#[tokio::test(start_paused = true)]
async fn a_risk_that_turns_critical_is_told() {
    let (mut world, mut operator) = with_broken(&[Part::Database], &[]).await;
    assert_eq!(operator.events[DATABASE], [(Opened, Info), (Escalated, Critical)]);
    assert_eq!(operator.chat[DATABASE], [(Opened, Critical)]);
    assert!(operator.notes.keys().any(|name| name.ends_with("statefulset.caller.affected")), "{:?}", operator.notes);
    // Chat hears of the end, though the finding has become a mere risk again by then.
    world.spec["rules"]["dependency-stopped"] = json!({"severity": "info"});
    run(&mut world, &mut [&mut operator], 30, None).await;
    world.toggle(Part::Database);
    run(&mut world, &mut [&mut operator], 30, None).await;
    assert_eq!(operator.chat[DATABASE], [(Opened, Critical), (Resolved, Info)]);
}

#[tokio::test(start_paused = true)]
async fn a_finding_that_opens_just_before_the_process_ends_is_told_once() {
    for is_graceful in [false, true] {
        let (mut world, mut operator) = with_broken(&[], &[]).await;
        world.toggle(Part::Image);
        while operator.status().findings.is_empty() {
            run(&mut world, &mut [&mut operator], 5, None).await;
        }
        assert!(operator.chat.is_empty());
        if is_graceful {
            operator.stop(&world).await;
        }
        for _ in 0..2 {
            restart(&mut world, &mut operator, MINUTE).await;
        }
        assert_eq!(Vec::from_iter(operator.chat.values()), [&[(Opened, Warning)]]);
    }
}

#[tokio::test(start_paused = true)]
async fn findings_that_the_status_does_not_list_outlast_a_restart_too() {
    let (mut world, mut operator) = with_broken(&[], &[]).await;
    world.crowd = 300;
    run(&mut world, &mut [&mut operator], 4 * MINUTE, None).await;
    let first_seen = operator.status().findings[0].first_seen.clone();
    // This one is within its grace period over the restart, and 100 of the crowd end meanwhile.
    world.toggle(Part::Phased);
    run(&mut world, &mut [&mut operator], MINUTE, None).await;
    operator.kill();
    world.crowd = 200;
    restart(&mut world, &mut operator, 3 * MINUTE).await;
    let count = |story: &[_]| operator.chat.values().filter(|told| *told == story).count();
    assert_eq!((count(&[(Opened, Warning)]), count(&[(Opened, Warning), (Resolved, Warning)])), (201, 100));
    assert!(operator.status().findings.iter().skip(1).all(|finding| finding.first_seen == first_seen));
}

#[tokio::test(start_paused = true)]
async fn a_broken_cluster_at_rest_costs_one_write_in_five_minutes() {
    let (mut world, mut operator) = with_broken(&[Part::Image, Part::Mount, Part::Phased, Part::Checked], &[]).await;
    let before = operator.writes();
    run(&mut world, &mut [&mut operator], 15 * MINUTE, None).await;
    assert_eq!(operator.writes() - before, 3);
}

#[tokio::test(start_paused = true)]
async fn the_end_of_an_outage_that_could_not_be_stored_is_told_by_the_replica_that_saw_it() {
    let (mut world, mut operator) = with_broken(&[Part::Image], &[]).await;
    operator.fill_etcd();
    // A change calls for a pass.
    world.spec["unhealthyAt"] = "warning".into();
    run(&mut world, &mut [&mut operator], 4 * MINUTE, None).await;
    assert_eq!(operator.chat["control-plane-down APIService v1."], [(Opened, Critical)]);
    assert_eq!(operator.stand_by(&world), [Resolved]);
}

#[tokio::test(start_paused = true)]
async fn a_kind_that_stays_unreadable_after_a_restart_does_not_keep_every_finding_open() {
    let (mut world, mut operator) = with_broken(&[Part::Image], &[]).await;
    operator.start(&world, 0);
    world.toggle(Part::Image);
    run(&mut world, &mut [&mut operator], 10 * MINUTE, Some(&Kind::CRON_JOB)).await;
    assert_eq!(operator.status().findings.len(), 1);
    run(&mut world, &mut [&mut operator], 10 * MINUTE, Some(&Kind::CRON_JOB)).await;
    assert_eq!(operator.status().findings, []);
}

#[tokio::test(start_paused = true)]
async fn a_count_of_unnamed_findings_excuses_no_later_one_from_being_told() {
    let (mut world, mut operator) = with_broken(&[], &[]).await;
    world.spec["rules"]["resource-failing"] = json!({"enabled": false});
    world.toggle(Part::Dated);
    run(&mut world, &mut [&mut operator], 10 * MINUTE, None).await;
    operator.change_status(|status| {
        forget_memory(status);
        status["counts"]["omitted"] = 5.into();
    });
    restart(&mut world, &mut operator, 5 * MINUTE).await;
    world.spec["rules"]["resource-failing"] = json!({"gracePeriod": "1m"});
    run(&mut world, &mut [&mut operator], 2 * MINUTE, None).await;
    assert_eq!(Vec::from_iter(operator.chat.values()), [&[(Opened, Warning)]]);
}
