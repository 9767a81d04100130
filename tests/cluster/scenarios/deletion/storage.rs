//! Claims that keep `kubernetes.io/pvc-protection`, which the real controller manager is to remove.

use testbed::prelude::*;
use testbed::webhook::Webhook;

use super::objects::bound_claim;
use super::releases::Releases;

pub async fn claim_is_still_in_use(t: Test) -> Result<()> {
    let releases = Releases::of(&t).await?;
    bound_claim(&t, "$NS").await?;
    Workload::deployment("db", 2)
        .pod("volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]")
        .container("volumeMounts: [{name: data, mountPath: /data}]")
        .apply(&t)
        .await?;
    t.rolled_out("deployment/db").await?;
    t.sh("kubectl delete --wait=false -n $NS pvc/data pv/$NS").await?;
    let verdict = "claim-in-use Deployment/$NS/db";
    let holds_both = |finding: &Finding| {
        finding.must_affect("PersistentVolumeClaim", "data")?;
        finding.must_affect("PersistentVolume", t.namespace())
    };
    let finding = releases.expect(verdict, holds_both).await?;
    ensure!(!finding.commands().any(|command| command.contains("finalizers")), "it lifts the protection: {finding:?}");
    t.fix(&finding).await?;
    releases.clears(&[verdict], "pvc/data pv/$NS").await
}

/// No object or Event shows the refusal: only the controller manager's log does.
pub async fn webhook_blocks_finalizer_removal(t: Test) -> Result<()> {
    let releases = Releases::of(&t).await?;
    let Webhook { port, ca_bundle } = Webhook::serve(&t, &t.expand("policy.$NS.svc")).await?;
    t.sh("kubectl create namespace $NS-held").await?;
    bound_claim(&t, "$NS-held").await?;
    Workload::deployment("policy", 0).apply(&t).await?;
    t.apply(&format!(
        "
apiVersion: v1
kind: Service
metadata: {{name: policy}}
spec: {{selector: {{app: policy}}, ports: [{{port: 443, targetPort: {port}}}]}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {{name: $NS}}
webhooks:
- name: claims.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {{service: {{namespace: $NS, name: policy}}, caBundle: {ca_bundle}}}
  namespaceSelector: {{matchLabels: {{kubernetes.io/metadata.name: $NS-held}}}}
  rules: [{{apiGroups: [''], apiVersions: [v1], operations: [UPDATE], resources: [persistentvolumeclaims]}}]"
    ))
    .await?;
    t.sh("kubectl delete namespace $NS-held --wait=false").await?;
    let verdict = "admission-webhook-down ValidatingWebhookConfiguration/$NS";
    let holds_both = |finding: &Finding| {
        finding.must_affect("PersistentVolumeClaim", "data")?;
        finding.must_affect("Namespace", &t.expand("$NS-held"))
    };
    let finding = releases.expect(verdict, holds_both).await?;
    finding.last_resort()?;
    t.fix(&finding).await?;
    releases.clears(&[verdict], "namespace/$NS-held").await?;
    t.sh("kubectl get validatingwebhookconfiguration $NS").await.context("the repair was to keep the policy").map(drop)
}
