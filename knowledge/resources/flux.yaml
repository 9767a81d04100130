# Flux. From the condition types of fluxcd/source-controller, kustomize-controller and helm-controller.

- groups: [source.toolkit.fluxcd.io]
  kinds: [GitRepository, OCIRepository, Bucket, HelmRepository, HelmChart]
  controller: [source-controller]
  getsStatus: true
  resting: [spec.type=oci]
  # The CRD's default.
  untouched: ['status.observedGeneration=-1 && !status.conditions']
  broken:
  - when: FetchFailed=True
  - when: BuildFailed=True
  - when: StorageOperationFailed=True
  - when: SourceVerified=False
  advice:
    AuthenticationFailed: Renew the credentials in its secretRef, or give that key access to the repository.
    InvalidChartReference: Correct the chart's name or version, or publish that version.
    '*': Correct the URL, the branch or tag, or the credentials. What is deployed stays on the last good revision.
  examples:
  - 'Failing: {status: {conditions: [{type: Ready, status: "False", reason: GitOperationFailed}]}}'
  - 'Failing: {status: {conditions: [{type: Ready, status: "True"}, {type: FetchFailed, status: "True"}]}}'
  - 'Resting: {kind: HelmRepository, spec: {type: oci}}'

- groups: [kustomize.toolkit.fluxcd.io]
  kinds: [Kustomization]
  controller: [kustomize-controller]
  getsStatus: true
  untouched: ['status.observedGeneration=-1 && !status.conditions']
  broken:
  - {when: 'Ready=False:HealthCheckFailed', follows: true}
  # Between two tries it is Unknown, and only this shows the failure.
  - {when: 'Healthy=False:HealthCheckFailed', follows: true}
  needs: [{at: 'spec.postBuild.substituteFrom[]', kind: ConfigMap}]
  advice:
    BuildFailed: Correct the manifest or the kustomization.yaml that the message names, in Git.
    ArtifactFailed: Repair its source, or make spec.path name a folder that exists there.
    HealthCheckFailed: Repair the objects that it lists as not ready.
    DependencyNotReady: Create or resume what dependsOn names, or correct that name.
    ReconciliationFailed: Correct in Git the object that the API server refuses, or first install the CRD that it needs.
  examples:
  - 'Failing: {status: {conditions: [{type: Ready, status: "False", reason: BuildFailed}, {type: Reconciling, status: "True", reason: ProgressingWithRetry}]}}'
  - 'Working: {status: {conditions: [{type: Ready, status: "Unknown"}, {type: Reconciling, status: "True"}]}}'
  - 'Untouched: {status: {observedGeneration: -1}}'

- groups: [helm.toolkit.fluxcd.io]
  kinds: [HelmRelease]
  controller: [helm-controller]
  getsStatus: true
  untouched: ['status.observedGeneration=-1 && !status.conditions']
  broken:
  - {when: 'Released=False:InstallFailed|UpgradeFailed', follows: true}
  - {when: 'Ready=False:InstallFailed|UpgradeFailed|TestFailed', follows: true}
  - {when: Stalled=True, follows: true}
  needs: [{at: status.helmChart, kind: HelmChart}, {at: 'spec.valuesFrom[]', kind: ConfigMap}]
  advice:
    '*': >-
      Correct the values or the chart's version in Git. Once its retries are used up it waits for a change, or for
      `flux reconcile helmrelease --reset`.
  examples:
  - 'Failing: {status: {conditions: [{type: Stalled, status: "True", reason: RetriesExceeded}]}}'
  - 'Resting: {spec: {suspend: true}, status: {conditions: [{type: Ready, status: "False", reason: UpgradeFailed}]}}'
