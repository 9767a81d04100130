//! Users' checks reach the objects of a kind that is read whether or not a check asks for it.

use futures::FutureExt;

use super::super::{ReadOptions, read};
use super::*;
use crate::api::{Check, CheckedKind};
use crate::model::{Facts, digest_of};

fn check() -> Check {
    let resource = CheckedKind { group: "gateway.networking.k8s.io".into(), kind: "HTTPRoute".into() };
    Check { name: "it".into(), resource, failed: "!has(spec.hostnames)".into(), ..Check::default() }
}

fn with_a_route() -> Server {
    let server = shop();
    server.serve_all_but(&[]);
    server.put("httproutes", json!({"metadata": {"namespace": "shop", "name": "web"}, "spec": {}}));
    server
}

fn route_fails(model: &Model) -> bool {
    let route = model.get::<Facts>(&Ref::new(Kind::HTTP_ROUTE, "shop", "web")).unwrap();
    route.facts.verdict().unwrap().result_of(digest_of(&check())).is_some()
}

#[tokio::test(start_paused = true)]
async fn a_single_read_checks_routes() {
    let options = ReadOptions { checks: async { vec![check()] }.boxed_local(), ..ReadOptions::default() };
    assert!(route_fails(&read(with_a_route().client(), options, |_, _| Vec::new()).await.unwrap().model));
}

#[tokio::test(start_paused = true)]
async fn a_new_check_lists_its_kind_again_which_is_not_current_meanwhile() {
    let server = with_a_route();
    let live = synced(&server).await;
    live.follow_custom_kinds([&check()], &[]);
    assert_eq!(live.covers(&Kind::HTTP_ROUTE), Coverage::Pending);
    within(5, || live.covers(&Kind::HTTP_ROUTE) == Coverage::Synced).await;
    assert!(live.with_model(|model| route_fails(model)));
    live.follow_custom_kinds([&check()], &[]);
    pass(5).await;
    assert_eq!(server.requests("/httproutes?limit").len(), 2);
}
