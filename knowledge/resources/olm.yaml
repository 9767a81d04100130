# Operator Lifecycle Manager. From pkg/operators/v1alpha1 of operator-framework/api.

- groups: [operators.coreos.com]
  kinds: [Subscription]
  controller: [catalog-operator]
  getsStatus: true
  unconventional: true
  broken:
  - when: ResolutionFailed=True
  - when: InstallPlanFailed=True
  - when: 'InstallPlanMissing=True && !status.state=AtLatestKnown'
  - when: BundleUnpackFailed=True
  - when: CatalogSourcesUnhealthy=True
  - when: status.state=UpgradeFailed
  well: [status.state=AtLatestKnown]
  needs:
  - {at: spec.source, namespace: spec.sourceNamespace, kind: CatalogSource}
  - {at: status.installPlanRef, kind: InstallPlan}
  - {at: status.currentCSV, kind: ClusterServiceVersion}
  advice:
    ResolutionFailed: >-
      Name a package and a channel that the catalog has, or remove a leftover CSV that conflicts with it.
    CatalogSourcesUnhealthy: Repair the pod of the CatalogSource that the message names.
  examples:
  - 'Failing: {status: {conditions: [{type: ResolutionFailed, status: "True"}]}}'
  - 'Unjudged: {status: {conditions: [{type: InstallPlanPending, status: "True", reason: RequiresApproval}], state: UpgradePending}}'

# Its conditions are a history, and OLM copies it into every namespace.
- groups: [operators.coreos.com]
  kinds: [ClusterServiceVersion]
  controller: [olm-operator]
  unconventional: true
  resting: [status.reason=Copied, 'metadata.labels[olm.copiedFrom]']
  broken: [{when: status.phase=Failed}, {when: 'status.phase=Pending && status.reason=RequirementsNotMet'}]
  working: [status.phase=Pending|InstallReady|Installing]
  well: [status.phase=Succeeded]
  advice:
    RequirementsNotMet: Provide what status.requirementStatus lists as missing.
  examples:
  - 'Failing: {status: {phase: Failed}}'
  - 'Well: {status: {conditions: [{phase: Failed}], phase: Succeeded}}'

- groups: [operators.coreos.com]
  kinds: [CatalogSource]
  controller: [catalog-operator]
  broken:
  - when: status.connectionState.lastObservedState=TRANSIENT_FAILURE
  examples:
  - 'Failing: {status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}}'
