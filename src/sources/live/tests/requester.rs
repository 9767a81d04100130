//! The requester's pace, its order, and whom it blames.

use super::{server::Fault, *};
use crate::model::{
    Answer,
    Urgency::{Detail, Routine, Suspect},
};

const GROUP: &str = "/apis/example.com/";
const CONTROLS: &str = "/namespaces/default";

impl Live {
    fn answer(&self, plural: &str) -> Option<Answer> {
        self.with_model(|model| model.answers().get(&list_request(plural)).cloned())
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
    let mut needs: Vec<_> = (0..500).map(|n| need(Routine, &format!("r{n}"))).collect();
    live.set_needs(needs.clone());
    assert!(!live.requests_pending(Urgency::Detail));
    pass(10).await;
    needs.extend([need(Detail, "y"), need(Suspect, "z")]);
    live.set_needs(needs);
    assert!(live.requests_pending(Urgency::Detail));
    within(1, || !live.requests_pending(Urgency::Detail)).await;
    assert!(server.requests("/z?")[0] < server.requests("/y?")[0]);

    within(200, || live.with_model(|model| model.answers().len()) == 502).await;
    let mut sent = [server.requests(GROUP), server.requests(CONTROLS)].concat();
    sent.sort();
    assert!(sent.windows(6).all(|six| six[5] - six[0] >= Duration::from_secs(1)));
    assert_eq!(live.health().requests, sent.len() as u64);
}

#[tokio::test(start_paused = true)]
async fn many_suspects_do_not_starve_the_rest() {
    let live = synced(&shop()).await;
    live.set_needs((0..50).map(|n| need(Suspect, &format!("s{n}"))).chain([need(Routine, "r")]).collect());
    within(15, || live.lists("r")).await;
}

#[tokio::test(start_paused = true)]
async fn answers_are_refreshed_by_urgency_and_forgotten_with_their_need() {
    let server = shop();
    let live = synced(&server).await;
    let needs = vec![need(Suspect, "s"), need(Detail, "d"), need(Routine, "r"), need(Routine, "s")];
    for _ in 0..200 {
        live.set_needs(needs.clone());
        pass(1).await;
    }
    let asked = |plural| server.requests(&format!("{GROUP}v1/{plural}?")).len();
    assert_eq!((asked("s") / 10, asked("d"), asked("r")), (5, 2, 1));

    live.set_needs(vec![need(Suspect, "r")]);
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
        live.set_needs(vec![need(Suspect, "broken"), need(Suspect, "well")]);
        within(1, || live.lists("well")).await;
        within(18, || !live.requests_pending(Urgency::Detail)).await;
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
        let readyz = Need { urgency: Suspect, request: Request::Readyz };
        live.set_needs(vec![need(Suspect, "old"), readyz.clone()]);
        pass(1).await;
        let answers = live.with_model(|model| model.answers().clone());
        assert_eq!(answers.len(), 2);

        server.fail("/", fault);
        live.set_needs(vec![need(Suspect, "old"), need(Suspect, "new"), readyz]);
        throughout(120, || live.with_model(|model| *model.answers() == answers)).await;
        assert!(!live.requests_pending(Urgency::Detail));
        assert!(live.health().requests < 60, "{} requests", live.health().requests);
        server.heal();
        within(45, || live.lists("new")).await;
    }
}

#[tokio::test(start_paused = true)]
async fn one_failure_is_no_answer() {
    let server = shop();
    let live = synced(&server).await;
    server.fail("/flaky", Fault::Status(500));
    live.set_needs(vec![need(Suspect, "flaky")]);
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
        Some(Answer::Listed { deleting, complete, .. }) => (deleting.len(), complete),
        other => panic!("{other:?}"),
    };
    (0..10).for_each(|n| server.put("widgets", widget(&format!("a{n}"), None)));
    server.put("widgets", widget("z", Some("2026-06-01T11:00:00Z")));
    let live = synced(&server).await;
    live.set_needs(vec![need(Suspect, "widgets")]);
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
    let log =
        Request::Log { pod: Ref::new(Kind::POD, "shop", "a"), container: "app".into(), previous: false, lines: 5 };
    let requests = [log.clone(), Request::KubeletConfig { node: "node-1".into() }];
    live.set_needs(requests.map(|request| Need { urgency: Suspect, request }).into());
    pass(2).await;
    assert!(live.with_model(|model| matches!(model.answers().get(&log), Some(Answer::Failed { .. }))));
    assert!(server.requests("/proxy").is_empty() && !live.requests_pending(Urgency::Detail));
}

#[tokio::test(start_paused = true)]
async fn the_end_of_a_log_of_long_lines_is_what_tells() {
    let server = shop();
    let live = synced(&server).await;
    let line = |level, words| format!("{}\n", json!({"level": level, "msg": words, "body": "word ".repeat(3000)}));
    let warning = line("warn", "dial tcp cache.example.com:6379: connection refused");
    let body = warning.repeat(100) + &line("info", "served").repeat(99) + "FATAL the licence key is not valid\n";
    server.fail("/log", Fault::Answer(200, body));
    let pod = Ref::new(Kind::POD, "shop", "a");
    let log = Request::Log { pod, container: "app".into(), previous: true, lines: Request::LOG_LINES };
    live.set_needs(vec![Need { urgency: Suspect, request: log.clone() }]);
    pass(2).await;
    let Some(Answer::Output(output)) = live.with_model(|model| model.answers().get(&log).cloned()) else { panic!() };
    assert_eq!((&*output.telling_line, output.error), ("FATAL the licence key is not valid", None));
    assert!(server.requests("limitBytes").is_empty(), "a kubelet would cut off the end");
}
