# source: https://github.com/2i2c-org/infrastructure/issues/2185
# story: A pod has been unschedulable for three minutes; the autoscaler answered, and the new node has just registered.
# expect: healthy
# quiet: pod-unschedulable, node-not-ready, pod-network-broken
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: gke-user-a, uid: 82654abb-8730-465b-8597-17abc25d5c92, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.4-gke.1415000, containerRuntimeVersion: 'containerd://1.7.24', osImage: Container-Optimized OS from Google, kernelVersion: 6.6.72+, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: gke-user-b, uid: 94edd9c3-9e0c-4feb-aef4-58ee0db812d2, creationTimestamp: '2026-06-01T11:59:24Z'}
  spec: {taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule, timeAdded: '2026-06-01T11:59:24Z'}, {key: node.kubernetes.io/not-ready, effect: NoExecute, timeAdded: '2026-06-01T11:59:24Z'}]}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions:
    - {type: Ready, status: 'False', reason: KubeletNotReady, message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized', lastTransitionTime: '2026-06-01T11:59:24Z', lastHeartbeatTime: '2026-06-01T11:59:24Z'}
    nodeInfo: {kubeletVersion: v1.32.4-gke.1415000, containerRuntimeVersion: 'containerd://1.7.24', osImage: Container-Optimized OS from Google, kernelVersion: 6.6.72+, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: session, namespace: hub, uid: 130773ca-f1b5-4e27-ade3-4ceae04992bd, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec:
    replicas: 2
    selector: {matchLabels: {app: session}}
    template: {metadata: {labels: {app: session}}, spec: {containers: [{name: session, image: 'registry.example.com/session:3.9.0', resources: {requests: {memory: 10Gi}}}]}}
  status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: session-0
    namespace: hub
    uid: 59e537f0-9b31-44dd-bc84-969d5945a5f1
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: session}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: session, uid: 130773ca-f1b5-4e27-ade3-4ceae04992bd, controller: true}]
  spec: {nodeName: gke-user-a, containers: [{name: session, image: 'registry.example.com/session:3.9.0', resources: {requests: {memory: 10Gi}}}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: session, image: 'registry.example.com/session:3.9.0', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: session-1
    namespace: hub
    uid: f108e91b-8796-4a78-a4f0-7daec9c08ddf
    creationTimestamp: '2026-06-01T11:57:00Z'
    labels: {app: session}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: session, uid: 130773ca-f1b5-4e27-ade3-4ceae04992bd, controller: true}]
  spec: {containers: [{name: session, image: 'registry.example.com/session:3.9.0', resources: {requests: {memory: 10Gi}}}]}
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/2 nodes are available: 1 Insufficient memory, 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }. preemption: 0/2 nodes are available: 1 No preemption victims found for incoming pod, 1 Preemption is not helpful for scheduling.', lastTransitionTime: '2026-06-01T11:57:00Z'}
- apiVersion: v1
  kind: Event
  metadata: {name: session-1.18b4f314054e5b7c, namespace: hub, creationTimestamp: '2026-06-01T11:57:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: hub, name: session-1, uid: f108e91b-8796-4a78-a4f0-7daec9c08ddf}
  type: Warning
  reason: FailedScheduling
  message: '0/1 nodes are available: 1 Insufficient memory. preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod.'
  eventTime: '2026-06-01T11:57:00.969164Z'
  action: Scheduling
  reportingComponent: default-scheduler
- apiVersion: v1
  kind: Event
  metadata: {name: session-1.18b4f3156ceeabb8, namespace: hub, creationTimestamp: '2026-06-01T11:57:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: hub, name: session-1, uid: f108e91b-8796-4a78-a4f0-7daec9c08ddf}
  type: Normal
  reason: TriggeredScaleUp
  message: 'pod triggered scale-up: [{https://compute.example.com/instanceGroups/gke-user-grp 1->2 (max: 20)}]'
  count: 1
  firstTimestamp: '2026-06-01T11:57:06Z'
  lastTimestamp: '2026-06-01T11:57:06Z'
  source: {component: cluster-autoscaler}
