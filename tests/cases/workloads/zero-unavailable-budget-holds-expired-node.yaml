# source: https://github.com/aws/karpenter-provider-aws/issues/1414
# source: https://github.com/kubernetes-sigs/karpenter/issues/2219
# story: An expired node was cordoned and deleted five hours ago, and a budget (here maxUnavailable 0) refuses its last eviction; the node's finalizer only waits for that.
# expect: disruption-budget-blocks PodDisruptionBudget/mesh/gateway
# mention: maxUnavailable
# quiet: node-not-ready
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: spot-new, uid: 8f611647-4336-439d-8db3-360e163936d9, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.31.7-eks-473151a, containerRuntimeVersion: 'containerd://1.7.27', osImage: Amazon Linux 2023.7.20250512, kernelVersion: 6.1.134-152.225.amzn2023.x86_64, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: spot-old, uid: 887162b3-74d8-40f6-bb37-722a3a60d530, creationTimestamp: '2026-04-22T12:00:00Z', deletionTimestamp: '2026-06-01T07:00:00Z', finalizers: [karpenter.sh/termination]}
  spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2026-06-01T07:00:00Z'}]}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.31.7-eks-473151a, containerRuntimeVersion: 'containerd://1.7.27', osImage: Amazon Linux 2023.7.20250512, kernelVersion: 6.1.134-152.225.amzn2023.x86_64, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: gateway, namespace: mesh, uid: c09dcfd5-4f83-4fb6-a34e-73c3c6d7ec85, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec: {replicas: 2, selector: {matchLabels: {app: gateway}}, template: {metadata: {labels: {app: gateway}}, spec: {containers: [{name: gateway, image: 'registry.example.com/gateway:3.8.4'}]}}}
  status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2}
- apiVersion: v1
  kind: Pod
  metadata:
    name: gateway-0
    namespace: mesh
    uid: 1b2c74bc-4800-4fe1-b1cb-c096e1f0d24a
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: gateway}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: gateway, uid: c09dcfd5-4f83-4fb6-a34e-73c3c6d7ec85, controller: true}]
  spec: {nodeName: spot-new, containers: [{name: gateway, image: 'registry.example.com/gateway:3.8.4'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: gateway, image: 'registry.example.com/gateway:3.8.4', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: gateway-1
    namespace: mesh
    uid: 96d49772-f0ec-4923-a7a3-e579d2fc50b7
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: gateway}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: gateway, uid: c09dcfd5-4f83-4fb6-a34e-73c3c6d7ec85, controller: true}]
  spec: {nodeName: spot-old, containers: [{name: gateway, image: 'registry.example.com/gateway:3.8.4'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.102
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: gateway, image: 'registry.example.com/gateway:3.8.4', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: gateway, namespace: mesh, uid: 15e78617-7296-4933-b5a3-33d6c87ce891, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec: {maxUnavailable: 0, selector: {matchLabels: {app: gateway}}}
  status:
    observedGeneration: 1
    currentHealthy: 2
    desiredHealthy: 2
    expectedPods: 2
    disruptionsAllowed: 0
    conditions: [{type: DisruptionAllowed, status: 'False', reason: InsufficientPods, lastTransitionTime: '2026-05-20T12:00:00Z'}]
- apiVersion: v1
  kind: Event
  metadata: {name: spot-old.18b4e2ed2b6d251f, namespace: default, creationTimestamp: '2026-06-01T07:01:00Z'}
  involvedObject: {apiVersion: v1, kind: Node, name: spot-old, uid: 887162b3-74d8-40f6-bb37-722a3a60d530}
  type: Warning
  reason: FailedDraining
  message: 'Failed to drain node, 1 pods are waiting to be evicted'
  count: 148
  firstTimestamp: '2026-06-01T07:01:00Z'
  lastTimestamp: '2026-06-01T11:58:30Z'
  source: {component: karpenter}
