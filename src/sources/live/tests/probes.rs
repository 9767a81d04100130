//! The prober's pace, its order, and whom it blames.

use super::{server::Fault, *};
use crate::model::{
    Answer,
    Urgency::{Detail, Routine, Suspect},
};

const PROBES: &str = "/apis/example.com/";
const CONTROLS: &str = "/namespaces/default";

impl Live {
    fn answer(&self, plural: &str) -> Option<Answer> {
        self.with_model(|model| model.answers().get(&list_probe(plural)).cloned())
    }

    fn lists(&self, plural: &str) -> bool {
        matches!(self.answer(plural), Some(Answer::Listed { .. }))
    }
}

#[tokio::test(start_paused = true)]
async fn five_hundred_resources_are_asked_five_a_second_and_suspects_first() {
    let server = shop();
    let live = synced(&server).await;
    server.fail("/r1", Fault::Status(500));
    let mut wishes: Vec<_> = (0..500).map(|n| wish(Routine, &format!("r{n}"))).collect();
    live.wish(wishes.clone());
    assert!(!live.probes_pending(Urgency::Detail));
    pass(10).await;
    wishes.extend([wish(Detail, "y"), wish(Suspect, "z")]);
    live.wish(wishes);
    assert!(live.probes_pending(Urgency::Detail));
    within(1, || !live.probes_pending(Urgency::Detail)).await;
    assert!(server.requests("/z?")[0] < server.requests("/y?")[0]);

    within(200, || live.with_model(|model| model.answers().len()) == 502).await;
    let mut sent = [server.requests(PROBES), server.requests(CONTROLS)].concat();
    sent.sort();
    assert!(sent.windows(6).all(|six| six[5] - six[0] >= Duration::from_secs(1)));
    assert_eq!(live.health().probes, sent.len() as u64);
}

#[tokio::test(start_paused = true)]
async fn many_suspects_do_not_starve_the_rest() {
    let live = synced(&shop()).await;
    live.wish((0..50).map(|n| wish(Suspect, &format!("s{n}"))).chain([wish(Routine, "r")]).collect());
    within(15, || live.lists("r")).await;
}

#[tokio::test(start_paused = true)]
async fn answers_are_refreshed_by_urgency_and_forgotten_with_their_wish() {
    let server = shop();
    let live = synced(&server).await;
    let wishes = vec![wish(Suspect, "s"), wish(Detail, "d"), wish(Routine, "r"), wish(Routine, "s")];
    for _ in 0..200 {
        live.wish(wishes.clone());
        pass(1).await;
    }
    let asked = |plural| server.requests(&format!("{PROBES}v1/{plural}?")).len();
    assert_eq!((asked("s") / 10, asked("d"), asked("r")), (5, 2, 1));

    live.wish(vec![wish(Suspect, "r")]);
    assert!(live.answer("s").is_none() && live.lists("r"));
    pass(1).await;
    assert_eq!(asked("r"), 2);
}

#[tokio::test(start_paused = true)]
async fn one_broken_resource_is_named_and_delays_no_other() {
    let cut_short = Fault::Answer(200, r#"{"items":[{"#.into());
    for (fault, code) in
        [(Fault::Status(500), 500), (Fault::Hang, 0), (Fault::Silent, 0), (Fault::Reset, 0), (cut_short, 0)]
    {
        let server = shop();
        let live = synced(&server).await;
        server.fail("/broken", fault);
        live.wish(vec![wish(Suspect, "broken"), wish(Suspect, "well")]);
        within(1, || live.lists("well")).await;
        within(18, || !live.probes_pending(Urgency::Detail)).await;
        assert!(matches!(live.answer("broken"), Some(Answer::Failed { code: failed, .. }) if failed == code));
        server.heal();
        within(13, || live.lists("broken")).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_sick_server_is_not_blamed_on_a_resource() {
    let statuses = [401, 429, 500, 503].map(Fault::Status);
    for fault in statuses.into_iter().chain([Fault::Down, Fault::Hang, Fault::Reset]) {
        let server = shop();
        let live = synced(&server).await;
        let readyz = Wish { urgency: Suspect, probe: Probe::Readyz };
        live.wish(vec![wish(Suspect, "old"), readyz.clone()]);
        pass(1).await;
        let answers = live.with_model(|model| model.answers().clone());
        assert_eq!(answers.len(), 2);

        server.fail("/", fault);
        live.wish(vec![wish(Suspect, "old"), wish(Suspect, "new"), readyz]);
        throughout(120, || live.with_model(|model| *model.answers() == answers)).await;
        assert!(!live.probes_pending(Urgency::Detail));
        assert!(live.health().probes < 60, "{} requests", live.health().probes);
        server.heal();
        within(45, || live.lists("new")).await;
    }
}

#[tokio::test(start_paused = true)]
async fn one_failure_is_no_answer() {
    let server = shop();
    let live = synced(&server).await;
    server.fail("/flaky", Fault::Status(500));
    live.wish(vec![wish(Suspect, "flaky")]);
    within(1, || !server.requests(CONTROLS).is_empty()).await;
    server.heal();
    throughout(10, || live.answer("flaky").is_none() || live.lists("flaky")).await;
    assert!(live.lists("flaky"));
}

#[tokio::test(start_paused = true)]
async fn a_large_page_still_gives_its_deleted_objects() {
    let server = shop();
    let widget = |name: &str, deleted: Option<&str>| {
        let mut widget = json!({"metadata": {"name": name, "annotations": {"a": "x".repeat(200_000)}}});
        deleted.inspect(|time| widget["metadata"]["deletionTimestamp"] = json!(time));
        widget
    };
    let outcome = |live: &Live| match live.answer("widgets") {
        Some(Answer::Listed { deleting, complete }) => (deleting.len(), complete),
        other => panic!("{other:?}"),
    };
    (0..10).for_each(|n| server.put("widgets", widget(&format!("a{n}"), None)));
    server.put("widgets", widget("z", Some("2026-06-01T11:00:00Z")));
    let live = synced(&server).await;
    live.wish(vec![wish(Suspect, "widgets")]);
    pass(1).await;
    assert_eq!(outcome(&live), (1, true));

    (0..10).for_each(|n| server.put("widgets", widget(&format!("a{n}"), Some("2026-06-01T11:00:00Z"))));
    pass(5).await;
    assert_eq!(outcome(&live), (5, false));
}

#[tokio::test(start_paused = true)]
async fn an_endless_body_is_cut_off_and_the_kubelet_is_never_asked() {
    let server = shop();
    let live = synced(&server).await;
    server.fail("/log", Fault::Endless("line\n".repeat(1000)));
    let log = Probe::Log { pod: Ref::new(Kind::POD, "shop", "a"), container: "app".into(), previous: false, lines: 5 };
    let probes = [log.clone(), Probe::KubeletConfig { node: "node-1".into() }];
    live.wish(probes.map(|probe| Wish { urgency: Suspect, probe }).into());
    pass(2).await;
    assert!(live.with_model(|model| matches!(model.answers().get(&log), Some(Answer::Text(_)))));
    assert!(server.requests("/proxy").is_empty() && !live.probes_pending(Urgency::Detail));
}
