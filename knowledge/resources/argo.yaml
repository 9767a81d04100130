# Argo CD and Argo Rollouts. From pkg/apis/application/v1alpha1 of argoproj/argo-cd, and utils/rollout of argo-rollouts.

- groups: [argoproj.io]
  kinds: [Application]
  controller: [argocd-application-controller, argo-cd-application-controller, gitops-application-controller]
  getsStatus: true
  unconventional: true
  resting: ['metadata.annotations[argocd.argoproj.io/skip-reconcile]']
  broken:
  # Its conditions have no status: one that is there is true.
  - {when: InvalidSpecError, aside: true}
  - {when: ComparisonError, aside: true}
  - {when: DeletionError, aside: true}
  - {when: UnknownError, aside: true}
  - {when: SyncError, follows: true}
  - {when: 'status.operationState.phase=Failed|Error && !status.sync.status=Synced', follows: true}
  - {when: status.health.status=Degraded, follows: true}
  working:
  - status.operationState.phase=Running|Terminating
  - status.health.status=Progressing|Missing
  - status.sync.status=OutOfSync
  well: [status.health.status=Healthy]
  makes: [{at: 'status.resources[]', kind: Unknown}]
  advice:
    ComparisonError: >-
      Correct the repository's URL or credentials, the revision or the path, or the manifests that do not render.
    InvalidSpecError: Correct its project, source or destination, or allow them in the AppProject.
    Degraded: Repair the resource that is Degraded. `argocd app get` shows which it is.
    '*': Correct the object that the sync fails on, in Git, and sync again.
  examples:
  - 'Failing: {status: {conditions: [{type: ComparisonError}]}}'
  - 'Failing: {status: {health: {status: Degraded}}}'
  - 'Well: {status: {conditions: [{type: OrphanedResourceWarning}], health: {status: Healthy}, sync: {status: Synced}}}'
  - 'Working: {status: {health: {status: Healthy}, sync: {status: OutOfSync}}}'
  - 'Working: {status: {health: {status: Healthy}, sync: {status: Synced}, operationState: {phase: Running}}}'

- groups: [argoproj.io]
  kinds: [ApplicationSet]
  controller: [applicationset-controller]
  broken: [{when: ErrorOccurred=True}, {when: ResourcesUpToDate=False}]
  well: [ResourcesUpToDate=True]
  examples:
  - 'Failing: {status: {conditions: [{type: ErrorOccurred, status: "True"}]}}'

- groups: [argoproj.io]
  kinds: [Rollout]
  controller: [argo-rollouts]
  getsStatus: true
  unconventional: true
  broken:
  - when: InvalidSpec=True
    aside: true
  - when: Progressing=False:RolloutAborted|ProgressDeadlineExceeded
  - when: status.phase=Degraded
  - when: status.abort
    since: [status.abortedAt]
  # A canary is Paused between its steps.
  working: [status.phase=Progressing|Paused]
  well: [status.phase=Healthy]
  advice:
    RolloutAborted: >-
      Mend the new revision and apply it, or apply the stable template again. The stable revision still serves.
    InvalidSpec: Correct the field that the message names.
  examples:
  - 'Failing: {status: {phase: Degraded}}'
  - 'Working: {status: {phase: Paused}}'
  - 'Behind: {metadata: {generation: 3}, status: {phase: Healthy, observedGeneration: "2"}}'

- groups: [argoproj.io]
  kinds: [AnalysisRun, Experiment, Workflow]
  oneRun: true
  unconventional: true
  broken:
  - when: status.phase=Failed|Error
    message: [status.message, 'status.metricResults[].message']
  working: [status.phase=Pending|Running]
  well: [status.phase=Successful|Succeeded]
  examples:
  - 'Failing: {status: {phase: Error}}'
  - 'Well: {status: {phase: Successful}}'
