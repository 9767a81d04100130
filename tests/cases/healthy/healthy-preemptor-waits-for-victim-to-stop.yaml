# source: none
# story: A high-priority pod has a nominated node and waits while its victim uses a ten-minute grace period.
# expect: healthy
# quiet: pod-unschedulable, pod-stuck-terminating
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: '5c208b8c-84f1-4579-aaa1-d4e558704e05', creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux}}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: '15Gi', pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-05-02T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:59:12Z'}]
    nodeInfo: {kubeletVersion: v1.33.4, containerRuntimeVersion: 'containerd://1.7.27', operatingSystem: linux, architecture: amd64}
- apiVersion: v1
  kind: Pod
  metadata:
    name: encode
    namespace: batch
    uid: '40391874-cf0b-45fe-8d8f-6e3efa90888d'
    creationTimestamp: '2026-06-01T07:00:00Z'
    deletionTimestamp: '2026-06-01T12:06:00Z'
    deletionGracePeriodSeconds: 600
  spec: {containers: [{name: encode, image: 'registry.example.com/encode:2.6.5', resources: {requests: {cpu: '3'}}}], terminationGracePeriodSeconds: 600, priority: 0, nodeName: worker-1}
  status:
    phase: Running
    startTime: '2026-06-01T07:00:00Z'
    podIP: '192.0.2.21'
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T07:00:12Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T07:00:00Z'}, {type: DisruptionTarget, status: 'True', reason: PreemptionByScheduler, message: 'default-scheduler: preempting to accommodate a higher priority pod', lastTransitionTime: '2026-06-01T11:56:00Z'}]
    containerStatuses: [{name: encode, image: 'registry.example.com/encode:2.6.5', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T07:00:06Z'}}}]
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: ledger, namespace: pay, uid: '0f32a2b7-43b2-4b32-926c-0e3906adf3a6', creationTimestamp: '2026-06-01T11:56:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {app: ledger}}
    template: {metadata: {labels: {app: ledger}}, spec: {containers: [{name: ledger, image: 'registry.example.com/ledger:2.7.1', resources: {requests: {cpu: '3'}}}], priorityClassName: high, priority: 1000}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: ledger-0
    namespace: pay
    uid: '7d499be1-77fa-4014-a4f3-8af64b5d9a25'
    creationTimestamp: '2026-06-01T11:56:00Z'
    labels: {app: ledger}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: ledger, uid: '0f32a2b7-43b2-4b32-926c-0e3906adf3a6', controller: true}]
  spec: {containers: [{name: ledger, image: 'registry.example.com/ledger:2.7.1', resources: {requests: {cpu: '3'}}}], priorityClassName: high, priority: 1000}
  status:
    phase: Pending
    conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/1 nodes are available: 1 Insufficient cpu. preemption: not eligible due to a terminating pod on the nominated node.', lastTransitionTime: '2026-06-01T11:56:00Z'}]
    nominatedNodeName: worker-1
- apiVersion: v1
  kind: Event
  metadata: {name: ledger-0.18b489efd858a5b3, namespace: pay, creationTimestamp: '2026-06-01T11:56:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: pay, name: ledger-0, uid: '7d499be1-77fa-4014-a4f3-8af64b5d9a25'}
  type: Warning
  reason: FailedScheduling
  message: '0/1 nodes are available: 1 Insufficient cpu. preemption: not eligible due to a terminating pod on the nominated node.'
  eventTime: '2026-06-01T11:56:00.057099Z'
  reportingComponent: default-scheduler
  action: Scheduling
