# source: https://github.com/kubernetes/kubernetes/issues/32522
# story: Three nodes stopped reporting together; separately, an unset variable left an invalid image name in a workload on the healthy node.
# expect: node-not-ready Node/gke-main-pool-4c1d
# expect: image-pull-failed StatefulSet/reports/export
# mention: ${TAG} | invalid
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: gke-main-pool-w7kq, uid: 769112f5-0464-4f66-b3ac-e46e92d67a9e, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {taints: [{key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-06-01T11:36:00Z'}, {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-06-01T11:36:00Z'}]}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions:
    - {type: MemoryPressure, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-06-01T11:36:00Z', lastHeartbeatTime: '2026-06-01T11:34:00Z'}
    - {type: DiskPressure, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-06-01T11:36:00Z', lastHeartbeatTime: '2026-06-01T11:34:00Z'}
    - {type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-06-01T11:36:00Z', lastHeartbeatTime: '2026-06-01T11:34:00Z'}
    nodeInfo: {kubeletVersion: v1.32.4-gke.1415000, containerRuntimeVersion: 'containerd://1.7.24', osImage: Container-Optimized OS from Google, kernelVersion: 6.6.72+, architecture: amd64}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: gke-main-pool-w7kq.18b4f1eede867abf, namespace: default, creationTimestamp: '2026-06-01T11:36:00Z'}
  regarding: {apiVersion: v1, kind: Node, name: gke-main-pool-w7kq, uid: 769112f5-0464-4f66-b3ac-e46e92d67a9e}
  type: Normal
  reason: NodeNotReady
  note: 'Node gke-main-pool-w7kq status is now: NodeNotReady'
  eventTime: null
  deprecatedCount: 1
  deprecatedFirstTimestamp: '2026-06-01T11:36:00Z'
  deprecatedLastTimestamp: '2026-06-01T11:36:00Z'
  deprecatedSource: {component: node-controller}
- apiVersion: v1
  kind: Node
  metadata: {name: gke-main-pool-4c1d, uid: 5930ef18-3418-4024-85e1-23431c3104a4, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {taints: [{key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-06-01T11:36:12Z'}, {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-06-01T11:36:12Z'}]}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions:
    - {type: MemoryPressure, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-06-01T11:36:12Z', lastHeartbeatTime: '2026-06-01T11:34:12Z'}
    - {type: DiskPressure, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-06-01T11:36:12Z', lastHeartbeatTime: '2026-06-01T11:34:12Z'}
    - {type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-06-01T11:36:12Z', lastHeartbeatTime: '2026-06-01T11:34:12Z'}
    nodeInfo: {kubeletVersion: v1.32.4-gke.1415000, containerRuntimeVersion: 'containerd://1.7.24', osImage: Container-Optimized OS from Google, kernelVersion: 6.6.72+, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: gke-main-pool-h2xm, uid: d0c0bd39-2763-4e18-ba9c-fae96cadc785, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {taints: [{key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-06-01T11:36:00Z'}, {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-06-01T11:36:00Z'}]}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions:
    - {type: MemoryPressure, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-06-01T11:36:00Z', lastHeartbeatTime: '2026-06-01T11:34:00Z'}
    - {type: DiskPressure, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-06-01T11:36:00Z', lastHeartbeatTime: '2026-06-01T11:34:00Z'}
    - {type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-06-01T11:36:00Z', lastHeartbeatTime: '2026-06-01T11:34:00Z'}
    nodeInfo: {kubeletVersion: v1.32.4-gke.1415000, containerRuntimeVersion: 'containerd://1.7.24', osImage: Container-Optimized OS from Google, kernelVersion: 6.6.72+, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: gke-main-pool-b9zt, uid: 928860ee-486a-4d41-a2d5-4fad26d66282, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.4-gke.1415000, containerRuntimeVersion: 'containerd://1.7.24', osImage: Container-Optimized OS from Google, kernelVersion: 6.6.72+, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: export, namespace: reports, uid: e7a1c200-ee86-4855-9433-6494bf44b17b, creationTimestamp: '2026-06-01T10:25:00Z', generation: 1}
  spec: {replicas: 1, selector: {matchLabels: {app: export}}, template: {metadata: {labels: {app: export}}, spec: {containers: [{name: export, image: 'registry.example.com/export:${TAG}'}]}}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: export-0
    namespace: reports
    uid: f1e7f739-8a91-421a-a057-3548933ab74d
    creationTimestamp: '2026-06-01T10:25:00Z'
    labels: {app: export}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: export, uid: e7a1c200-ee86-4855-9433-6494bf44b17b, controller: true}]
  spec: {nodeName: gke-main-pool-b9zt, containers: [{name: export, image: 'registry.example.com/export:${TAG}'}]}
  status:
    phase: Pending
    startTime: '2026-06-01T10:25:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T10:25:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:25:00Z'}]
    containerStatuses:
    - name: export
      image: 'registry.example.com/export:${TAG}'
      ready: false
      started: false
      restartCount: 0
      state:
        waiting: {reason: InvalidImageName, message: 'Failed to apply default image tag "registry.example.com/export:${TAG}": couldn''t parse image name "registry.example.com/export:${TAG}": invalid reference format'}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: export-0.18b4ee10657bef83, namespace: reports, creationTimestamp: '2026-06-01T10:25:06Z'}
  regarding: {apiVersion: v1, kind: Pod, namespace: reports, name: export-0, uid: f1e7f739-8a91-421a-a057-3548933ab74d, fieldPath: 'spec.containers{export}'}
  type: Warning
  reason: InspectFailed
  note: 'Failed to apply default image tag "registry.example.com/export:${TAG}": couldn''t parse image name "registry.example.com/export:${TAG}": invalid reference format'
  eventTime: null
  deprecatedCount: 430
  deprecatedFirstTimestamp: '2026-06-01T10:25:06Z'
  deprecatedLastTimestamp: '2026-06-01T11:56:00Z'
  deprecatedSource: {component: kubelet, host: gke-main-pool-b9zt}
