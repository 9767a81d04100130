# source: none; derived from Kubernetes' documented behaviour
# story: One pod was resized after a short deferral; another began its resize 20 seconds ago.
# expect: healthy
# quiet: resize-stuck, cpu-quota-rejected
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: app-1, uid: 70519193-d4fa-428a-8713-d9af8470a1d2, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.35.2, containerRuntimeVersion: 'containerd://2.2.1', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: v1
  kind: Pod
  metadata: {name: pricer, namespace: calc, uid: b2b6ece2-ecc7-45a7-9522-9e14e6049eaf, creationTimestamp: '2026-06-01T02:00:00Z'}
  spec: {nodeName: app-1, containers: [{name: pricer, image: 'registry.example.com/pricer:1.8.4', resources: {requests: {cpu: 1500m}, limits: {cpu: 1500m}}}]}
  status:
    phase: Running
    startTime: '2026-06-01T02:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T02:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T02:00:00Z'}]
    containerStatuses:
    - {name: pricer, image: 'registry.example.com/pricer:1.8.4', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T02:00:06Z'}}, allocatedResources: {cpu: 1500m}, resources: {requests: {cpu: 1500m}, limits: {cpu: 1500m}}}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: pricer.18b4f27a67321add, namespace: calc, creationTimestamp: '2026-06-01T11:46:00Z'}
  regarding: {apiVersion: v1, kind: Pod, namespace: calc, name: pricer, uid: b2b6ece2-ecc7-45a7-9522-9e14e6049eaf}
  type: Warning
  reason: ResizeDeferred
  note: 'Pod resize Deferred: {"containers":[{"name":"pricer","resources":{"limits":{"cpu":"1500m"},"requests":{"cpu":"1500m"}}}],"generation":2,"error":"Node didn''t have enough resource: cpu, requested: 1500, used: 3000, capacity: 4000"}'
  eventTime: null
  deprecatedCount: 1
  deprecatedFirstTimestamp: '2026-06-01T11:46:00Z'
  deprecatedLastTimestamp: '2026-06-01T11:46:00Z'
  deprecatedSource: {component: kubelet, host: app-1}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: pricer.18b4f2c03d6fc8dd, namespace: calc, creationTimestamp: '2026-06-01T11:51:00Z'}
  regarding: {apiVersion: v1, kind: Pod, namespace: calc, name: pricer, uid: b2b6ece2-ecc7-45a7-9522-9e14e6049eaf}
  type: Normal
  reason: ResizeCompleted
  note: 'Pod resize completed: {"containers":[{"name":"pricer","resources":{"limits":{"cpu":"1500m"},"requests":{"cpu":"1500m"}}}],"generation":2}'
  eventTime: null
  deprecatedCount: 1
  deprecatedFirstTimestamp: '2026-06-01T11:51:00Z'
  deprecatedLastTimestamp: '2026-06-01T11:51:00Z'
  deprecatedSource: {component: kubelet, host: app-1}
- apiVersion: v1
  kind: Pod
  metadata: {name: quoter, namespace: calc, uid: ced4bc02-6c44-465e-88fe-846269d757aa, creationTimestamp: '2026-06-01T02:00:00Z'}
  spec: {nodeName: app-1, containers: [{name: quoter, image: 'registry.example.com/quoter:4.4.5', resources: {requests: {cpu: 1500m}, limits: {cpu: 1500m}}}]}
  status:
    phase: Running
    startTime: '2026-06-01T02:00:00Z'
    podIP: 192.0.2.102
    conditions:
    - {type: PodResizeInProgress, status: 'True', lastTransitionTime: '2026-06-01T11:59:40Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T02:00:08Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T02:00:00Z'}
    containerStatuses:
    - {name: quoter, image: 'registry.example.com/quoter:4.4.5', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T02:00:06Z'}}, allocatedResources: {cpu: 1500m}, resources: {requests: {cpu: 500m}, limits: {cpu: 500m}}}
