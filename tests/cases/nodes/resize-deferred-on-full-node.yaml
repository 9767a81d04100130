# source: none; derived from Kubernetes' documented behaviour
# story: A memory increase has waited 90 minutes for room on its node; its one Event has expired.
# expect: resize-stuck StatefulSet/db/ledger
# mention: memory
# quiet: pod-unschedulable, node-pressure
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: db-1, uid: 34e33047-ab40-4d56-a8d3-fd54ef0eb8e5, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.35.2, containerRuntimeVersion: 'containerd://2.2.1', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: ledger, namespace: db, uid: 2c8fbde6-6bed-4bdb-bc46-821119e3e919, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {app: ledger}}
    template: {metadata: {labels: {app: ledger}}, spec: {containers: [{name: ledger, image: 'registry.example.com/ledger:2.3.2', resources: {requests: {memory: 4Gi}, limits: {memory: 4Gi}}}]}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: ledger-0
    namespace: db
    uid: 3944cd59-2f40-40e1-bdc3-84927d7cca82
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: ledger}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: ledger, uid: 2c8fbde6-6bed-4bdb-bc46-821119e3e919, controller: true}]
  spec: {nodeName: db-1, containers: [{name: ledger, image: 'registry.example.com/ledger:2.3.2', resources: {requests: {memory: 8Gi}, limits: {memory: 8Gi}}}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions:
    - {type: PodResizePending, status: 'True', reason: Deferred, message: 'Node didn''t have enough resource: memory, requested: 8589934592, used: 10737418240, capacity: 16106127360', lastTransitionTime: '2026-06-01T10:30:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}
    containerStatuses:
    - {name: ledger, image: 'registry.example.com/ledger:2.3.2', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}, allocatedResources: {memory: 4Gi}, resources: {requests: {memory: 4Gi}, limits: {memory: 4Gi}}}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: cache, namespace: db, uid: da26a61f-0514-4ce6-9501-cf6530d058e0, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {app: cache}}
    template: {metadata: {labels: {app: cache}}, spec: {containers: [{name: cache, image: 'registry.example.com/cache:1.6.6', resources: {requests: {memory: 10Gi}}}]}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: cache-0
    namespace: db
    uid: 20a0b63e-1b07-459b-a3bc-ccba4165a2ba
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: cache}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: cache, uid: da26a61f-0514-4ce6-9501-cf6530d058e0, controller: true}]
  spec: {nodeName: db-1, containers: [{name: cache, image: 'registry.example.com/cache:1.6.6', resources: {requests: {memory: 10Gi}}}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.102
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: cache, image: 'registry.example.com/cache:1.6.6', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
