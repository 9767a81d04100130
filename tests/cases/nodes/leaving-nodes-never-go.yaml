# source: none
# story: One node has been joining for half an hour with no network, and five that were to leave then are still there.
# expect: pod-network-broken Node/joining
# expect: node-not-ready Node/drained
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: joining, creationTimestamp: "2026-06-01T11:30:00Z"}
  spec: {}
  status:
    conditions: [{type: Ready, status: "False", reason: KubeletNotReady, message: "container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized", lastTransitionTime: "2026-06-01T11:30:00Z"}]
    nodeInfo: {kubeletVersion: v1.30.13, containerRuntimeVersion: "containerd://1.7.27", kernelVersion: "5.15.0-139-generic"}
- apiVersion: v1
  kind: Pod
  metadata: {name: on-joining, namespace: shop, creationTimestamp: "2026-06-01T11:30:00Z"}
  spec: {nodeName: joining, containers: [{name: app, image: "shop/on-joining:1"}]}
  status:
    phase: Pending
    startTime: "2026-06-01T11:30:00Z"
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-06-01T11:30:00Z"}]
    containerStatuses: [{name: app, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: on-joining.networknotready, namespace: shop}
  involvedObject: {kind: Pod, name: on-joining, namespace: shop}
  type: Warning
  reason: NetworkNotReady
  message: "network is not ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
  count: 200
  firstTimestamp: "2026-06-01T11:30:00Z"
  lastTimestamp: "2026-06-01T11:59:50Z"
- apiVersion: v1
  kind: Node
  metadata: {name: drained, creationTimestamp: "2026-03-03T12:00:00Z"}
  spec: {unschedulable: true}
  status:
    conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown, message: "Kubelet stopped posting node status.", lastTransitionTime: "2026-06-01T11:30:00Z"}]
    nodeInfo: {kubeletVersion: v1.30.13, containerRuntimeVersion: "containerd://1.7.27", kernelVersion: "5.15.0-139-generic"}
- apiVersion: v1
  kind: Pod
  metadata:
    name: on-drained
    namespace: shop
    creationTimestamp: "2026-03-03T12:00:00Z"
    deletionTimestamp: "2026-06-01T11:30:00Z"
    deletionGracePeriodSeconds: 30
  spec: {nodeName: drained, containers: [{name: app, image: "shop/on-drained:1"}]}
  status:
    phase: Running
    startTime: "2026-03-03T12:00:00Z"
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-06-01T11:30:00Z"}]
    containerStatuses: [{name: app, ready: false, restartCount: 0, state: {running: {startedAt: "2026-03-03T12:00:00Z"}}}]
- apiVersion: v1
  kind: Node
  metadata: {name: reclaimed, creationTimestamp: "2026-03-03T12:00:00Z"}
  spec: {taints: [{key: aws-node-termination-handler/spot-itn, effect: NoSchedule}]}
  status:
    conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown, message: "Kubelet stopped posting node status.", lastTransitionTime: "2026-06-01T11:30:00Z"}]
    nodeInfo: {kubeletVersion: v1.30.13, containerRuntimeVersion: "containerd://1.7.27", kernelVersion: "5.15.0-139-generic"}
- apiVersion: v1
  kind: Pod
  metadata:
    name: on-reclaimed
    namespace: shop
    creationTimestamp: "2026-03-03T12:00:00Z"
    deletionTimestamp: "2026-06-01T11:30:00Z"
    deletionGracePeriodSeconds: 30
  spec: {nodeName: reclaimed, containers: [{name: app, image: "shop/on-reclaimed:1"}]}
  status:
    phase: Running
    startTime: "2026-03-03T12:00:00Z"
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-06-01T11:30:00Z"}]
    containerStatuses: [{name: app, ready: false, restartCount: 0, state: {running: {startedAt: "2026-03-03T12:00:00Z"}}}]
- apiVersion: v1
  kind: Node
  metadata: {name: scaled-down, creationTimestamp: "2026-03-03T12:00:00Z"}
  spec: {taints: [{key: ToBeDeletedByClusterAutoscaler, effect: NoSchedule}]}
  status:
    conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown, message: "Kubelet stopped posting node status.", lastTransitionTime: "2026-06-01T11:30:00Z"}]
    nodeInfo: {kubeletVersion: v1.30.13, containerRuntimeVersion: "containerd://1.7.27", kernelVersion: "5.15.0-139-generic"}
- apiVersion: v1
  kind: Pod
  metadata:
    name: on-scaled-down
    namespace: shop
    creationTimestamp: "2026-03-03T12:00:00Z"
    deletionTimestamp: "2026-06-01T11:30:00Z"
    deletionGracePeriodSeconds: 30
  spec: {nodeName: scaled-down, containers: [{name: app, image: "shop/on-scaled-down:1"}]}
  status:
    phase: Running
    startTime: "2026-03-03T12:00:00Z"
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-06-01T11:30:00Z"}]
    containerStatuses: [{name: app, ready: false, restartCount: 0, state: {running: {startedAt: "2026-03-03T12:00:00Z"}}}]
- apiVersion: v1
  kind: Node
  metadata: {name: shut-down, creationTimestamp: "2026-03-03T12:00:00Z"}
  spec: {taints: [{key: node.cloudprovider.kubernetes.io/shutdown, effect: NoSchedule}]}
  status:
    conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown, message: "Kubelet stopped posting node status.", lastTransitionTime: "2026-06-01T11:30:00Z"}]
    nodeInfo: {kubeletVersion: v1.30.13, containerRuntimeVersion: "containerd://1.7.27", kernelVersion: "5.15.0-139-generic"}
- apiVersion: v1
  kind: Pod
  metadata:
    name: on-shut-down
    namespace: shop
    creationTimestamp: "2026-03-03T12:00:00Z"
    deletionTimestamp: "2026-06-01T11:30:00Z"
    deletionGracePeriodSeconds: 30
  spec: {nodeName: shut-down, containers: [{name: app, image: "shop/on-shut-down:1"}]}
  status:
    phase: Running
    startTime: "2026-03-03T12:00:00Z"
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-06-01T11:30:00Z"}]
    containerStatuses: [{name: app, ready: false, restartCount: 0, state: {running: {startedAt: "2026-03-03T12:00:00Z"}}}]
- apiVersion: v1
  kind: Node
  metadata:
    name: terminating
    creationTimestamp: "2026-03-03T12:00:00Z"
    deletionTimestamp: "2026-06-01T11:30:00Z"
    finalizers: [karpenter.sh/termination]
  spec: {}
  status:
    conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown, message: "Kubelet stopped posting node status.", lastTransitionTime: "2026-06-01T11:30:00Z"}]
    nodeInfo: {kubeletVersion: v1.30.13, containerRuntimeVersion: "containerd://1.7.27", kernelVersion: "5.15.0-139-generic"}
- apiVersion: v1
  kind: Pod
  metadata:
    name: on-terminating
    namespace: shop
    creationTimestamp: "2026-03-03T12:00:00Z"
    deletionTimestamp: "2026-06-01T11:30:00Z"
    deletionGracePeriodSeconds: 30
  spec: {nodeName: terminating, containers: [{name: app, image: "shop/on-terminating:1"}]}
  status:
    phase: Running
    startTime: "2026-03-03T12:00:00Z"
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-06-01T11:30:00Z"}]
    containerStatuses: [{name: app, ready: false, restartCount: 0, state: {running: {startedAt: "2026-03-03T12:00:00Z"}}}]
