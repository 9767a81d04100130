//! What happens to a victim once its cause has ended.

use super::process::{Installation, run, with_broken};
use super::world::{Part, World};
use crate::model::MINUTE;
use crate::text::Kind;

fn caller_is_blamed(operator: &Installation) -> bool {
    operator.events.keys().any(|about| about.contains("caller"))
}

/// The database comes back just after the caller has begun its longest back-off.
async fn cured_early_in_a_long_back_off() -> (World, Installation) {
    let (mut world, mut operator) = with_broken(&[Part::Database], &[]).await;
    while world.next_start_of_caller() < Some(world.now.plus(290)) {
        run(&mut world, &mut [&mut operator], 5, None).await;
    }
    world.toggle(Part::Database);
    (world, operator)
}

#[tokio::test(start_paused = true)]
async fn nothing_opens_on_a_victim_that_backs_off_and_then_runs_even_over_a_restart() {
    let (mut world, mut operator) = cured_early_in_a_long_back_off().await;
    run(&mut world, &mut [&mut operator], 2 * MINUTE, None).await;
    assert_eq!(operator.status().conditions[0].reason, "Recovering");
    operator.start(&world, 10);
    run(&mut world, &mut [&mut operator], 20 * MINUTE, None).await;
    assert_eq!(operator.status().conditions[0].reason, "NoFindings");
    assert!(!caller_is_blamed(&operator) && operator.status().findings.is_empty(), "{:?}", operator.events);
}

#[tokio::test(start_paused = true)]
async fn a_victim_that_fails_its_next_try_is_a_finding_at_once() {
    let (mut world, mut operator) = cured_early_in_a_long_back_off().await;
    world.caller_has_a_bug = true;
    let back_off = world.next_start_of_caller().unwrap().after(world.now);
    run(&mut world, &mut [&mut operator], back_off, None).await;
    assert!(!caller_is_blamed(&operator));
    run(&mut world, &mut [&mut operator], 15, None).await;
    assert!(caller_is_blamed(&operator));
}

#[tokio::test(start_paused = true)]
async fn a_cause_that_ends_within_its_grace_period_leaves_no_finding_on_its_victim() {
    let (mut world, mut operator) = with_broken(&[], &[]).await;
    world.spec["rules"]["dependency-stopped"] = serde_json::json!({"gracePeriod": "10m"});
    world.toggle(Part::Database);
    run(&mut world, &mut [&mut operator], 6 * MINUTE, None).await;
    world.toggle(Part::Database);
    run(&mut world, &mut [&mut operator], 20 * MINUTE, None).await;
    assert!(operator.events.is_empty(), "{:?}", operator.events);
}

#[tokio::test(start_paused = true)]
async fn a_cause_that_goes_out_of_sight_has_not_ended() {
    let (mut world, mut operator) = with_broken(&[Part::Database, Part::Checked], &[]).await;
    let told = operator.events.clone();
    world.spec["checks"][0]["failed"] = "status.late &&".into();
    for kind in [Kind::SERVICE, Kind::ENDPOINT_SLICE, Kind::STATEFUL_SET] {
        run(&mut world, &mut [&mut operator], 6 * MINUTE, Some(&kind)).await;
    }
    assert_eq!((told.len(), &operator.events), (2, &told));
}

#[tokio::test(start_paused = true)]
async fn a_victim_with_many_past_restarts_is_not_blamed_before_its_log_is_read() {
    let (mut world, mut operator) = with_broken(&[Part::Database], &[]).await;
    for minutes in [60, 35, 6] {
        run(&mut world, &mut [&mut operator], minutes * MINUTE, None).await;
        world.toggle(Part::Database);
    }
    assert!(!caller_is_blamed(&operator), "{:?}", operator.events);
}
