//! Lists and watches, in good times and bad.

use std::{
    io,
    sync::{Arc, Mutex},
};

use futures::FutureExt;

use super::{
    server::{Fault, event},
    *,
};

const POD_LISTS: &str = "/pods?limit";

#[tokio::test(start_paused = true)]
async fn lists_in_pages_and_follows_changes() {
    let server = shop();
    (0..1100).for_each(|n| server.put("pods", pod(&format!("p{n}"))));
    let live = synced(&server).await;
    assert_eq!(server.requests(POD_LISTS).len(), 3);
    assert!((0..1100).all(|n| live.has_pod(&format!("p{n}"))));
    assert!(server.requests("/events?limit")[0] > server.requests(POD_LISTS)[2]);
    assert_eq!(live.covers(&Kind::LEASE), Coverage::SyncedIn("kube-system".into()));
    assert_eq!(live.with_model(|model| model.server_version()), crate::text::Version::parse("v1.34.3"));

    live.changed().await;
    server.put("pods", pod("a"));
    pass(2).await;
    assert!(live.changed().now_or_never().is_none(), "an update that changes nothing woke the rules");
    server.put("pods", pod("c"));
    server.delete("pods", pod("a"));
    within(1, || live.has_pod("c") && !live.has_pod("a")).await;
    assert!(live.changed().now_or_never().is_some());
}

#[tokio::test(start_paused = true)]
async fn a_kind_added_while_running_is_listed_once_and_watched() {
    let (server, kind) = (shop(), widgets().kind);
    server.put("widgets", pod("old"));
    let live = synced(&server).await;
    assert!(server.requests("widgets").is_empty());

    live.watch(widgets());
    live.watch(widgets());
    assert!(!live.synced() && live.covers(&kind) == Coverage::Pending);
    within(1, || live.synced() && live.with_model(|model| has_widget(model, "old"))).await;
    assert!(live.with_model(|model| model.catalog().watched_kind(&kind).is_some() && model.is_complete(&kind, "shop")));

    server.put("widgets", pod("new"));
    server.delete("widgets", pod("old"));
    within(1, || live.with_model(|model| has_widget(model, "new") && !has_widget(model, "old"))).await;
    assert_eq!(server.requests("/apis/example.com/v1/widgets?limit").len(), 1);
    assert_eq!(live.health_of(&kind).changes, 2);

    // Unlike a built-in resource, it may be uninstalled.
    server.serve_all_but(&["/apis/example.com/v1"]);
    within(10, || live.covers(&kind) == Coverage::Unserved).await;
    assert!(!live.with_model(|model| has_widget(model, "new")));
}

#[tokio::test(start_paused = true)]
async fn a_watch_keeps_up_with_a_flood() {
    let server = shop();
    let live = synced(&server).await;
    pass(1).await;
    for n in 0..1000 {
        server.put("pods", pod(&format!("p{n}")));
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
    assert!(live.has_pod("p990"));
}

#[tokio::test(start_paused = true)]
async fn an_idle_cluster_is_never_listed_again_though_it_is_compacted() {
    let server = shop();
    let live = synced(&server).await;
    let lists = server.requests("?limit").len();
    for minute in 0..20 {
        server.put("configmaps", pod(&minute.to_string()));
        pass(65).await;
        server.compact();
    }
    assert_eq!(server.requests("?limit").len(), lists);
    assert!(live.health().kinds.iter().all(|kind| kind.errors == 0 && kind.confirmed.is_some()));
}

#[tokio::test(start_paused = true)]
async fn a_lost_place_is_made_up_for_by_a_relist_that_flags_nothing() {
    for gone in [None, Some(Fault::Status(410))] {
        let server = shop();
        let live = synced(&server).await;
        server.hang_open_watches();
        server.delete("pods", pod("a"));
        server.put("pods", pod("c"));
        server.compact();
        if let Some(gone) = gone {
            server.fail("resourceVersion=3", gone);
        }
        throughout(140, || live.covers(&Kind::POD) == Coverage::Synced && live.has_pod("b")).await;
        assert!(live.has_pod("c") && !live.has_pod("a"));
        assert_eq!(live.health_of(&Kind::POD).relists, 1);
        assert!(server.requests("/events?limit").last() > server.requests(POD_LISTS).last());
    }
}

#[tokio::test(start_paused = true)]
async fn an_unfinished_relist_sweeps_nothing() {
    let cut_short = Fault::Answer(200, r#"{"metadata":{"resourceVersion":"9"},"items":["#.into());
    for fault in [Fault::Status(500), Fault::Status(410), Fault::Status(404), Fault::Reset, Fault::Silent, cut_short] {
        let server = shop();
        (0..600).for_each(|n| server.put("pods", pod(&format!("p{n:03}"))));
        let live = synced(&server).await;
        server.fail("continue=", fault);
        server.fail("/pods?watch", Fault::Status(410));
        server.delete("pods", pod("a"));
        throughout(70, || live.has_pod("a") && live.has_pod("p599")).await;
        assert_eq!(live.covers(&Kind::POD), Coverage::Stale);
        server.heal();
        within(100, || live.covers(&Kind::POD) == Coverage::Synced).await;
        assert!(!live.has_pod("a") && live.has_pod("p599"));
    }
}

#[tokio::test(start_paused = true)]
async fn a_watch_that_hangs_is_resumed_within_90_seconds() {
    let server = shop();
    let live = synced(&server).await;
    server.hang_open_watches();
    server.put("pods", pod("c"));
    throughout(30, || !live.has_pod("c")).await;
    within(60, || live.has_pod("c")).await;
    assert_eq!(server.requests(POD_LISTS).len(), 1);
}

#[tokio::test(start_paused = true)]
async fn watches_that_all_stay_silent_are_stale_within_90_seconds() {
    for fault in [Fault::Silent, Fault::Hang] {
        let server = shop();
        let live = synced(&server).await;
        server.hang_open_watches();
        server.fail("?watch", fault);
        within(89, || live.covers(&Kind::POD) == Coverage::Stale).await;
        throughout(200, || live.covers(&Kind::POD) == Coverage::Stale).await;
    }
}

#[tokio::test(start_paused = true)]
async fn an_outage_freezes_the_model_and_is_met_with_growing_pauses() {
    let faults = [Fault::Down, Fault::Status(429), Fault::Status(503), Fault::Status(401), Fault::Reset];
    for fault in faults.into_iter().chain([Fault::Answer(200, String::new())]) {
        let server = shop();
        let live = synced(&server).await;
        let before = server.requests("/pods").len();
        server.fail("/", fault);
        server.put("pods", pod("c"));
        throughout(120, || live.has_pod("a") && live.synced()).await;
        assert!(
            Catalog::built_in()
                .watched()
                .all(|resource| resource.is_optional() || live.covers(&resource.kind) == Coverage::Stale)
        );
        let attempts = server.requests("/pods").len() - before;
        assert!((6..=14).contains(&attempts), "{attempts} attempts");
        assert_ne!(server.requests("/pods").last(), server.requests("/nodes").last());

        server.heal();
        within(35, || Catalog::built_in().watched().all(|resource| live.covers(&resource.kind) != Coverage::Stale))
            .await;
        assert!(live.has_pod("c"));
        assert_eq!(server.requests(POD_LISTS).len(), 1);
    }
}

#[tokio::test(start_paused = true)]
async fn a_restart_of_the_server_flags_nothing() {
    for fault in [Fault::Down, Fault::Status(403)] {
        let server = shop();
        let live = synced(&server).await;
        let all_current =
            || Catalog::built_in().watched().all(|resource| live.with_model(|model| model.has_seen(&resource.kind)));
        server.fail("/", fault);
        throughout(7, all_current).await;
        server.heal();
        throughout(60, all_current).await;
    }
}

#[tokio::test(start_paused = true)]
async fn nothing_is_synced_while_the_server_is_down_or_only_partly_read() {
    let server = shop();
    server.fail("/", Fault::Status(503));
    let live = Live::start(server.client(), Catalog::built_in(), None);
    throughout(300, || !live.synced()).await;
    server.heal();
    within(35, || live.synced()).await;
    assert!(Catalog::built_in().watched().all(|resource| live.with_model(|model| model.has_seen(&resource.kind))));
}

#[tokio::test(start_paused = true)]
async fn one_kind_that_fails_or_hangs_holds_up_the_rest_only_for_a_while() {
    for (fault, seconds) in [(Fault::Status(500), 10), (Fault::Hang, 31)] {
        let server = shop();
        server.fail("/pods", fault);
        let live = Live::start(server.client(), Catalog::built_in(), None);
        within(seconds, || live.synced()).await;
        assert!(matches!(live.covers(&Kind::POD), Coverage::Failed(_)));
        assert_eq!(live.covers(&Kind::EVENT), Coverage::Synced);
        server.heal();
        within(100, || live.has_pod("a") && live.covers(&Kind::POD) == Coverage::Synced).await;
        within(65, || live.health_of(&Kind::EVENT).relists == 1).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_forbidden_kind_is_retried_slowly_and_recovers() {
    let server = shop();
    server.fail("/pods", Fault::Status(403));
    let live = synced(&server).await;
    throughout(600, || live.covers(&Kind::POD) == Coverage::Forbidden).await;
    assert!(server.requests("/pods").len() <= 25);
    server.heal();
    within(61, || live.has_pod("a")).await;

    // Allowed to list but not to watch, it must not flap between the two.
    server.fail("/pods?watch", Fault::Status(403));
    within(25, || live.covers(&Kind::POD) == Coverage::Forbidden).await;
    throughout(200, || live.covers(&Kind::POD) == Coverage::Forbidden).await;
}

#[tokio::test(start_paused = true)]
async fn versions_follow_what_the_server_serves() {
    let server = shop();
    let absent = ["/apis/discovery.k8s.io", "/apis/gateway.networking.k8s.io"];
    server.serve_all_but(&[absent[0], absent[1], "/apis/policy/v1"]);
    server.fail("/httproutes", Fault::Status(403));
    let live = synced(&server).await;
    assert_eq!(live.covers(&Kind::BUDGET), Coverage::Synced);
    assert_eq!(server.requests("/policy/v1beta1/poddisruptionbudgets?watch").len(), 1);
    assert_eq!(live.covers(&Kind::ENDPOINT_SLICE), Coverage::Unserved);
    assert_eq!(live.covers(&Kind::HTTP_ROUTE), Coverage::Unserved);

    // An upgrade.
    server.serve_all_but(&[absent[1], "/apis/policy/v1beta1"]);
    throughout(340, || live.covers(&Kind::BUDGET) == Coverage::Synced).await;
    assert!(!server.requests("/policy/v1/poddisruptionbudgets?watch").is_empty());
    assert_eq!(live.covers(&Kind::ENDPOINT_SLICE), Coverage::Synced);
}

#[tokio::test(start_paused = true)]
async fn an_optional_kind_comes_and_goes_but_a_built_in_one_does_not() {
    let server = shop();
    server.put("gateways", pod("edge"));
    server.put("storageclasses", json!({"metadata": {"name": "standard"}}));
    let live = synced(&server).await;
    let has = |key: Ref| live.with_model(|model| model.uid_of(&key).is_some());
    let has_gateway = || has(Ref::new(Kind::GATEWAY, "shop", "edge"));
    assert!(!has_gateway());

    server.serve_all_but(&[]);
    server.put("customresourcedefinitions", json!({"metadata": {"name": "gateways.gateway.networking.k8s.io"}}));
    within(10, has_gateway).await;
    pass(2).await;

    server.serve_all_but(&["/apis/gateway.networking.k8s.io", "/apis/storage.k8s.io"]);
    within(10, || !has_gateway() && live.covers(&Kind::GATEWAY) == Coverage::Unserved).await;
    throughout(60, || has(Ref::global(Kind::STORAGE_CLASS, "standard"))).await;
    assert_eq!(live.covers(&Kind::STORAGE_CLASS), Coverage::Stale);
}

#[derive(Clone, Default)]
struct Log(Arc<Mutex<Vec<u8>>>);

impl io::Write for Log {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[tokio::test(start_paused = true)]
async fn an_undecodable_object_costs_only_itself_and_is_never_quoted() {
    let log = Log::default();
    let writer = log.clone();
    let subscriber =
        tracing_subscriber::fmt().with_max_level(tracing::Level::TRACE).with_writer(move || writer.clone());
    let _guard = tracing::subscriber::set_default(subscriber.finish());
    // With one subscriber only, tracing asks the calling thread's, and other tests would turn the log off.
    let _second = tracing::Dispatch::new(tracing_subscriber::registry());
    let odd = |name| json!({"metadata": {"namespace": "shop", "name": name}, "spec": {"containers": "hunter2"}});
    let undecodable = |live: &Live| live.with_model(|model| model.undecodable(&Kind::POD).cloned().collect::<Vec<_>>());

    let server = shop();
    server.put("pods", odd("ab"));
    server.fail("/nodes", Fault::Answer(502, "hunter2".into()));
    server.fail("/services", Fault::Answer(200, "hunter2".into()));
    let live = synced(&server).await;
    server.put("pods", odd("c"));
    server.put("pods", pod("d"));
    within(1, || live.has_pod("a") && live.has_pod("b") && live.has_pod("d")).await;
    assert_eq!(undecodable(&live), ["shop/ab", "shop/c"]);

    server.delete("pods", odd("ab"));
    server.put("pods", pod("c"));
    within(1, || undecodable(&live).is_empty()).await;
    assert_eq!(server.requests(POD_LISTS).len(), 1);
    let log = String::from_utf8(log.0.lock().unwrap().clone()).unwrap();
    assert!(log.contains("shop/ab") && log.contains("list nodes: HTTP 502") && !log.contains("hunter2"), "{log}");
}

#[tokio::test(start_paused = true)]
async fn an_event_that_cannot_be_read_is_made_up_for_by_a_relist() {
    let server = shop();
    let live = synced(&server).await;
    server.fail("/pods?watch", Fault::Answer(200, "{\"type\":\"DELETED\",\"obj\n".into()));
    server.delete("pods", pod("a"));
    within(5, || !live.has_pod("a")).await;
}

/// A paused clock stands still while a task is busy, so this counts turns instead.
#[tokio::test(start_paused = true)]
async fn a_storm_of_events_leaves_other_tasks_their_turn() {
    let server = shop();
    let storm = json!({"metadata": {"name": "e", "resourceVersion": "5"}, "message": "x".repeat(1 << 20)});
    let line = String::from_utf8(event("ADDED", &storm).to_vec()).unwrap();
    server.fail("/events?watch", Fault::Endless(line));
    let live = Live::start(server.client(), Catalog::built_in(), None);
    while live.health_of(&Kind::EVENT).changes == 0 {
        tokio::time::advance(Duration::from_millis(1)).await;
    }
    server.put("pods", pod("c"));
    while !live.has_pod("c") {
        tokio::task::yield_now().await;
    }
    assert!(live.health_of(&Kind::EVENT).changes < 10);
}

#[tokio::test(start_paused = true)]
async fn dropping_it_ends_its_requests() {
    let server = shop();
    drop(synced(&server).await);
    let requests = server.requests("/").len();
    pass(400).await;
    assert_eq!(server.requests("/").len(), requests);
}
