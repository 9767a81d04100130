//! Where a program's own words go.

use serde_json::json;

use super::process::{run, with_broken};
use super::world::{Part, SECRET};
use crate::diagnosis::packed::unpack;
use crate::operator::outbox::Delivery;

const TALKERS: [Part; 3] = [Part::Crash, Part::Database, Part::Dated];

#[tokio::test(start_paused = true)]
async fn by_default_they_reach_the_status_and_their_own_namespace_alone() {
    let (_, operator) = with_broken(&TALKERS, &[]).await;
    assert!(json!(operator.status().findings).to_string().contains(SECRET));
    let quoting = operator.notes.values().filter(|note| note.contains(SECRET));
    assert_eq!(Vec::from_iter(quoting.map(|note| note.ends_with(" -n shop)"))), [true, true]);
    insta::assert_snapshot!(operator.messages.join("\n\n"));
}

#[tokio::test(start_paused = true)]
async fn they_reach_chat_on_request_until_free_text_is_turned_off() {
    let (mut world, mut operator) = with_broken(&[Part::Dated], &["--notify-free-text"]).await;
    assert!(operator.messages[0].contains(SECRET));
    // This one is made with its quote, and is refused until free text is off. The other ends in that same pass.
    operator.answers = vec![Delivery::Failed(Some(60))];
    world.toggle(Part::Crash);
    while !operator.answers.is_empty() {
        run(&mut world, &mut [&mut operator], 5, None).await;
    }
    let memory = operator.status().memory.unwrap();
    let stored = [&memory.findings, &memory.untold].map(|part| unpack::<serde_json::Value>(part).unwrap().to_string());
    assert!(stored.iter().all(|part| part.contains("container-crashing") && !part.contains(SECRET)), "{stored:?}");

    world.spec["evidence"] = json!({"freeText": false});
    world.toggle(Part::Dated);
    run(&mut world, &mut [&mut operator], 120, None).await;
    assert!(
        operator.messages.len() == 3 && !operator.messages[1..].concat().contains(SECRET),
        "{:?}",
        operator.messages
    );
    assert!(!json!(operator.status()).to_string().contains(SECRET));
}
