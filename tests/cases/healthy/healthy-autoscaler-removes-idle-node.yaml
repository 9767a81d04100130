# source: none; derived from Kubernetes' documented behaviour
# story: The cluster autoscaler tainted an idle node and stopped its machine; the Node object has not gone yet.
# expect: healthy
# quiet: node-not-ready, node-pressure
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: aks-user-0, uid: afaa9679-2dd7-4f7a-92e1-fff806f9833c, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.31.8, containerRuntimeVersion: 'containerd://1.7.27-1', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-1088-azure, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: aks-user-3, uid: efbfc081-bc1e-4ff3-b8ac-15efbc118d38, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec:
    taints:
    - {key: DeletionCandidateOfClusterAutoscaler, value: '1780314240', effect: PreferNoSchedule}
    - {key: ToBeDeletedByClusterAutoscaler, value: '1780314840', effect: NoSchedule}
    - {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-06-01T11:56:00Z'}
    - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-06-01T11:56:00Z'}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions:
    - {type: MemoryPressure, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-06-01T11:56:00Z', lastHeartbeatTime: '2026-06-01T11:54:00Z'}
    - {type: DiskPressure, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-06-01T11:56:00Z', lastHeartbeatTime: '2026-06-01T11:54:00Z'}
    - {type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-06-01T11:56:00Z', lastHeartbeatTime: '2026-06-01T11:54:00Z'}
    nodeInfo: {kubeletVersion: v1.31.8, containerRuntimeVersion: 'containerd://1.7.27-1', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-1088-azure, architecture: amd64}
- apiVersion: v1
  kind: Event
  metadata: {name: aks-user-3.18b4f2ea2fc0adfa, namespace: default, creationTimestamp: '2026-06-01T11:54:00Z'}
  involvedObject: {apiVersion: v1, kind: Node, name: aks-user-3, uid: efbfc081-bc1e-4ff3-b8ac-15efbc118d38}
  type: Normal
  reason: ScaleDown
  message: marked the node as toBeDeleted/unschedulable
  count: 1
  firstTimestamp: '2026-06-01T11:54:00Z'
  lastTimestamp: '2026-06-01T11:54:00Z'
  source: {component: cluster-autoscaler}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: csi-node, namespace: kube-system, uid: a588de15-6593-43c5-9494-a0b8167f4a29, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec: {selector: {matchLabels: {app: csi-node}}, template: {metadata: {labels: {app: csi-node}}, spec: {containers: [{name: csi-node, image: 'registry.example.com/csi-node:2.9.6'}]}}}
  status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2, numberReady: 1, numberAvailable: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: csi-node-7nhgt
    namespace: kube-system
    uid: aa46e67a-1f3e-4502-9d85-a95f3ac7d480
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: csi-node}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: csi-node, uid: a588de15-6593-43c5-9494-a0b8167f4a29, controller: true}]
  spec: {nodeName: aks-user-0, containers: [{name: csi-node, image: 'registry.example.com/csi-node:2.9.6'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: csi-node, image: 'registry.example.com/csi-node:2.9.6', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: csi-node-zmtdq
    namespace: kube-system
    uid: 47ee5388-3a36-494c-906e-c60602986a14
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: csi-node}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: csi-node, uid: a588de15-6593-43c5-9494-a0b8167f4a29, controller: true}]
  spec: {nodeName: aks-user-3, containers: [{name: csi-node, image: 'registry.example.com/csi-node:2.9.6'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.102
    conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:56:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: csi-node, image: 'registry.example.com/csi-node:2.9.6', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
