# Cluster API, v1beta1 and v1beta2. From the CRDs of kubernetes-sigs/cluster-api.

- groups: [cluster.x-k8s.io, '*.cluster.x-k8s.io']
  kinds: [MachineHealthCheck]
  controller: [capi-controller-manager]
  broken: [{when: RemediationAllowed=False}]
  examples:
  - 'Failing: {status: {conditions: [{type: RemediationAllowed, status: "False", reason: TooManyUnhealthy}]}}'

- groups: [cluster.x-k8s.io, '*.cluster.x-k8s.io']
  kinds: ['*']
  resting: ['metadata.annotations[cluster.x-k8s.io/paused]']
  broken:
  - when: status.failureMessage
    message: [status.failureMessage]
  - when: status.phase=Failed
  needs: [{at: spec.bootstrap.dataSecretName, kind: Secret}]
  makes: [{at: status.nodeRef, kind: Node}]
  advice:
    '*': >-
      Repair what fails in the tree that `clusterctl describe cluster` shows. A machine with a failureMessage never
      recovers; replace it.
  examples:
  - 'Failing: {status: {failureMessage: no such image}}'
  - 'Failing: {status: {conditions: [{type: Available, status: "False"}]}}'
  - 'Working: {status: {conditions: [{type: Ready, status: "False", reason: Cloning, severity: Info}]}}'
