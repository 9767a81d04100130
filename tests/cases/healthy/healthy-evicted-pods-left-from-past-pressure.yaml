# source: none; derived from Kubernetes' documented behaviour
# story: Memory pressure ended 40 minutes ago; an evicted pod and a rejected one remain as objects beside their healthy replacement.
# expect: healthy
# quiet: node-pressure, container-oom-killed, container-crashing
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: app-1, uid: 7a4c0599-1208-46b0-8b27-107cb5e5dd1a, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions:
    - {type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available, lastTransitionTime: '2026-06-01T11:20:00Z'}
    - {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}
    nodeInfo: {kubeletVersion: v1.30.9, containerRuntimeVersion: 'containerd://1.7.24', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-139-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: thumbs, namespace: web, uid: 0695ad16-cf76-4e05-a1cb-bead944f36b2, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
  spec: {replicas: 1, selector: {matchLabels: {app: thumbs}}, template: {metadata: {labels: {app: thumbs}}, spec: {containers: [{name: thumbs, image: 'registry.example.com/thumbs:4.8.0'}]}}}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-06-01T11:20:08Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-05-20T12:00:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: thumbs-77cb57497f
    namespace: web
    uid: bcdb5634-75f5-4fde-93d7-22d4f051bb84
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: thumbs, pod-template-hash: 77cb57497f}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: thumbs, uid: 0695ad16-cf76-4e05-a1cb-bead944f36b2, controller: true}]
  spec: {selector: {matchLabels: {app: thumbs, pod-template-hash: 77cb57497f}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: thumbs-77cb57497f-dcvnv
    namespace: web
    uid: 5c35ac9a-18c5-47f3-8fdb-ca16f874af8e
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: thumbs, pod-template-hash: 77cb57497f}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: thumbs-77cb57497f, uid: bcdb5634-75f5-4fde-93d7-22d4f051bb84, controller: true}]
  spec: {nodeName: app-1, containers: [{name: thumbs, image: 'registry.example.com/thumbs:4.8.0'}]}
  status:
    phase: Failed
    reason: Evicted
    message: 'The node was low on resource: memory. Threshold quantity: 100Mi, available: 61320Ki. Container thumbs was using 2914Mi, request is 0, has larger consumption of memory. '
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions:
    - {type: DisruptionTarget, status: 'True', reason: TerminationByKubelet, message: 'The node was low on resource: memory. Threshold quantity: 100Mi, available: 61320Ki. Container thumbs was using 2914Mi, request is 0, has larger consumption of memory. ', lastTransitionTime: '2026-06-01T11:14:30Z'}
    - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-06-01T11:14:30Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}
    containerStatuses:
    - {name: thumbs, image: 'registry.example.com/thumbs:4.8.0', ready: false, started: false, restartCount: 0, state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-05-20T12:00:06Z', finishedAt: '2026-06-01T11:14:30Z'}}}
- apiVersion: v1
  kind: Event
  metadata: {name: thumbs-77cb57497f-dcvnv.18b4f0c113f3e78f, namespace: web, creationTimestamp: '2026-06-01T11:14:24Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: web, name: thumbs-77cb57497f-dcvnv, uid: 5c35ac9a-18c5-47f3-8fdb-ca16f874af8e}
  type: Warning
  reason: Evicted
  message: 'The node was low on resource: memory. Threshold quantity: 100Mi, available: 61320Ki. Container thumbs was using 2914Mi, request is 0, has larger consumption of memory. '
  count: 1
  firstTimestamp: '2026-06-01T11:14:24Z'
  lastTimestamp: '2026-06-01T11:14:24Z'
  source: {component: kubelet, host: app-1}
- apiVersion: v1
  kind: Event
  metadata: {name: app-1.18b4f0bf99759aa1, namespace: default, creationTimestamp: '2026-06-01T11:14:18Z'}
  involvedObject: {kind: Node, name: app-1, uid: app-1}
  type: Warning
  reason: EvictionThresholdMet
  message: Attempting to reclaim memory
  count: 1
  firstTimestamp: '2026-06-01T11:14:18Z'
  lastTimestamp: '2026-06-01T11:14:18Z'
  source: {component: kubelet, host: app-1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: thumbs-77cb57497f-tfjnk
    namespace: web
    uid: d300ab42-f7d0-4368-a601-91316f697762
    creationTimestamp: '2026-06-01T11:14:30Z'
    labels: {app: thumbs, pod-template-hash: 77cb57497f}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: thumbs-77cb57497f, uid: bcdb5634-75f5-4fde-93d7-22d4f051bb84, controller: true}]
  spec: {nodeName: app-1, containers: [{name: thumbs, image: 'registry.example.com/thumbs:4.8.0'}]}
  status: {phase: Failed, reason: Evicted, message: 'Pod was rejected: The node had condition: [MemoryPressure]. ', startTime: '2026-06-01T11:14:30Z'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: thumbs-77cb57497f-7hg6g
    namespace: web
    uid: 7084aec7-ae65-4460-9bdf-9353c4f88f37
    creationTimestamp: '2026-06-01T11:20:00Z'
    labels: {app: thumbs, pod-template-hash: 77cb57497f}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: thumbs-77cb57497f, uid: bcdb5634-75f5-4fde-93d7-22d4f051bb84, controller: true}]
  spec: {nodeName: app-1, containers: [{name: thumbs, image: 'registry.example.com/thumbs:4.8.0'}]}
  status:
    phase: Running
    startTime: '2026-06-01T11:20:00Z'
    podIP: 192.0.2.103
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:20:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:20:00Z'}]
    containerStatuses: [{name: thumbs, image: 'registry.example.com/thumbs:4.8.0', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:20:06Z'}}}]
