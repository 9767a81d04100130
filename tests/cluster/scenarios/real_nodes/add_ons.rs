//! A real add-on: Traefik, as a controller of the Gateway API.

use std::fs::File;

use testbed::prelude::*;

pub fn suite() -> Suite {
    Suite::new("add_ons").with([scenario(traefik_refuses_a_listener)])
}

/// The kinds that Traefik waits for. They have no schema, so a manifest must spell out the real defaults.
async fn define_the_gateway_api(t: &Test) -> Result<()> {
    let kinds = [
        ("GatewayClass", "gatewayclasses"),
        ("Gateway", "gateways"),
        ("HTTPRoute", "httproutes"),
        ("GRPCRoute", "grpcroutes"),
        ("TLSRoute", "tlsroutes"),
        ("ReferenceGrant", "referencegrants"),
        ("BackendTLSPolicy", "backendtlspolicies"),
    ];
    let schema = json!({"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}});
    let version = |name| {
        let subresources = json!({"status": {}});
        json!({"name": name, "served": true, "storage": name == "v1", "schema": schema, "subresources": subresources})
    };
    let (group, annotations) = ("gateway.networking.k8s.io", json!({"api-approved.kubernetes.io": "unapproved"}));
    let definitions = kinds.map(|(kind, plural)| {
        let scope = if kind == "GatewayClass" { "Cluster" } else { "Namespaced" };
        let names = json!({"kind": kind, "plural": plural});
        json!({
            "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
            "metadata": {"name": format!("{plural}.{group}"), "annotations": annotations},
            "spec": {"group": group, "scope": scope, "names": names, "versions": [version("v1"), version("v1beta1")]},
        })
        .to_string()
    });
    t.apply(&definitions.join("\n---\n")).await?;
    t.wait("--for=condition=Established crds --all").await
}

fn gateway(port: u16) -> String {
    let listener =
        format!("{{name: web, protocol: HTTP, port: {port}, allowedRoutes: {{namespaces: {{from: Same}}}}}}");
    format!(
        "
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {{name: front}}
spec: {{gatewayClassName: $NS, listeners: [{listener}]}}"
    )
}

const CLASS_AND_ROUTE: &str = "
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata: {name: $NS}
spec: {controllerName: traefik.io/gateway-controller}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: site}
spec:
  parentRefs: [{group: gateway.networking.k8s.io, kind: Gateway, name: front}]
  rules:
  - matches: [{path: {type: PathPrefix, value: /}}]
    backendRefs: [{group: '', kind: Service, name: web, port: 80, weight: 1}]";

async fn traefik_refuses_a_listener(t: Test) -> Result<()> {
    define_the_gateway_api(&t).await?;
    Workload::deployment("web", 1).apply(&t).await?;
    t.kubectl("expose deployment web --port=80").await?;
    t.rolled_out("deployment/web").await?;
    let log = File::create(t.logs.join("traefik.log"))?;
    let mut traefik = t.shell.command(testbed::guests::folder().context("no guests' folder")?.join("traefik/traefik"));
    traefik.args(["--providers.kubernetesgateway", "--entrypoints.web.address=127.0.0.1:8000"]);
    let _traefik = traefik.arg("--global.checknewversion=false").stdout(log.try_clone()?).stderr(log).spawn()?;

    t.apply(CLASS_AND_ROUTE).await?;
    t.apply(&gateway(80)).await?;
    let verdict = "resource-failing Gateway/$NS/front";
    let tells_all = |finding: &Finding| {
        finding.must_mention("no matching entryPoint for port 80")?;
        finding.must_affect("HTTPRoute", "site")
    };
    t.allowing(&[verdict], t.expect_that(verdict, tells_all)).await?;
    t.apply(&gateway(8000)).await?;
    t.allowing(&[verdict], t.gone(secs(30))).await?;
    t.quiet(secs(2 * GRACE_SECONDS)).await
}
