//! Services, routes, autoscalers and budgets. Endpoints, scaling and evictions are the real controllers' work.

use testbed::prelude::*;

use crate::lines::says;
use crate::workloads::server;

pub fn scenarios() -> Vec<Scenario> {
    vec![
        scenario(mistyped_selector),
        scenario(wrong_target_port),
        scenario(ingress_without_its_service).portable(),
        scenario(route_of_an_api_installed_later).portable(),
        scenario(load_balancer_without_a_controller),
        scenario(autoscaler_without_its_target).portable(),
        scenario(budget_that_blocks_a_drain),
    ]
}

async fn mended_as_printed(t: &Test, service: &str, mention: &str) -> Result<()> {
    server(t, "frontend", Program::runs().listens(80)).apply(t).await?;
    t.apply(&format!("{{apiVersion: v1, kind: Service, metadata: {{name: site}}, spec: {service}}}")).await?;
    let finding = t.expect("service-misconfigured Service/$NS/site").await?;
    finding.must_mention(mention)?;
    t.fix(&finding).await?;
    t.gone(secs(10)).await?;
    let slice = eventually(secs(30), || async {
        let slice = t.get("endpointslices").await?["items"][0].take();
        ensure!(slice["endpoints"][0]["conditions"]["ready"] == true && slice["ports"][0]["port"] == 80, "{slice}");
        Ok(())
    });
    slice.await
}

async fn mistyped_selector(t: Test) -> Result<()> {
    mended_as_printed(&t, "{selector: {app: fronted}, ports: [{port: 80}]}", "have app=frontend").await
}

async fn wrong_target_port(t: Test) -> Result<()> {
    mended_as_printed(&t, "{selector: {app: frontend}, ports: [{port: 80, targetPort: 8080}]}", "targetPort 8080").await
}

async fn ingress_without_its_service(t: Test) -> Result<()> {
    t.kubectl("create ingress site --rule=shop.test/=web:80").await?;
    let verdict = "route-backend-missing Ingress/$NS/site";
    t.expect(verdict).await?.must_mention("which does not exist")?;
    t.kubectl("create service clusterip web --tcp=8080").await?;
    t.expect_that(verdict, |finding| finding.must_mention("which has 8080")).await?;
    t.kubectl(r#"patch service web --type=merge -p '{"spec":{"ports":[{"port":80}]}}'"#).await?;
    t.gone(secs(10)).await
}

async fn route_of_an_api_installed_later(t: Test) -> Result<()> {
    t.apply(
        "
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: httproutes.gateway.networking.k8s.io, annotations: {api-approved.kubernetes.io: unapproved}}
spec:
  group: gateway.networking.k8s.io
  scope: Namespaced
  names: {kind: HTTPRoute, plural: httproutes}
  versions:
  - name: v1
    served: true
    storage: true
    schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}",
    )
    .await?;
    let route = "{apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: site},
                  spec: {rules: [{backendRefs: [{name: web, port: 80}]}]}}";
    t.apply(route).await?;
    t.expect("route-backend-missing HTTPRoute/$NS/site").await?;
    t.kubectl("create service clusterip web --tcp=80").await?;
    t.gone(secs(10)).await
}

async fn load_balancer_without_a_controller(t: Test) -> Result<()> {
    t.kubectl("create service loadbalancer site --tcp=80").await?;
    t.expect("load-balancer-pending Service/$NS/site").await?;
    let address = r#"{"status":{"loadBalancer":{"ingress":[{"ip":"192.0.2.9"}]}}}"#;
    t.kubectl(&format!("patch service site --subresource=status --type=merge -p '{address}'")).await?;
    t.gone(secs(10)).await
}

async fn autoscaler_without_its_target(t: Test) -> Result<()> {
    let spec = "{maxReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}";
    t.apply(&format!(
        "{{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {{name: web}}, spec: {spec}}}"
    ))
    .await?;
    let verdict = "autoscaler-inactive HorizontalPodAutoscaler/$NS/web";
    t.expect(verdict).await?.must_mention("its target, Deployment web, is not found")?;
    // The test cluster has no metrics-server, so that is what it lacks next.
    Workload::deployment("web", 1).apply(&t).await?;
    t.expect_that(verdict, |finding| finding.must_mention("the API metrics.k8s.io is not served")).await.map(drop)
}

async fn budget_that_blocks_a_drain(t: Test) -> Result<()> {
    let node = t.namespace();
    t.fleet()?.add(NodeConfig { taints: vec![node.into()], ..NodeConfig::named(node) }).await?;
    let placed = "{tolerations: [{key: $NS}], nodeSelector: {kubernetes.io/hostname: $NS}}";
    Workload::deployment("web", 1).pod(placed).apply(&t).await?;
    t.rolled_out("deployment/web").await?;
    t.kubectl("create poddisruptionbudget web --selector=app=web --min-available=1").await?;
    t.quiet(secs(GRACE_SECONDS + 3)).await?;
    eventually(secs(60), || says(&t, "kubectl drain $NS --timeout=3s", 1, &["disruption budget"])).await?;
    let finding = t.expect("disruption-budget-blocks PodDisruptionBudget/$NS/web").await?;
    t.sh(finding.commands().last().context("no command")?).await?;
    t.gone(secs(10)).await?;
    t.until_done("drain $NS").await?;
    t.fleet()?.remove(node).await
}
