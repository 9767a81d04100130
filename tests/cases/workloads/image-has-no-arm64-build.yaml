# source: https://github.com/FoundationDB/fdb-kubernetes-operator/issues/2294
# story: The tag exists, but only for amd64; the replica on the arm64 node gets "not found".
# expect: image-pull-failed StatefulSet/kv/coordinator
# mention: arm64 | platform | architecture
# quiet: runtime-broken
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: mixed-1, uid: 1270673f-e835-4485-bb1e-538760607bb2, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.5, containerRuntimeVersion: 'containerd://1.7.27', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: mixed-2, uid: dc928d59-7a7c-4424-8749-e669beb5685c, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.5, containerRuntimeVersion: 'containerd://1.7.27', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: arm64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: coordinator, namespace: kv, uid: 2ddc805f-42fd-45f7-926d-9e5479ea31d1, creationTimestamp: '2026-06-01T11:42:00Z', generation: 1}
  spec:
    replicas: 2
    selector: {matchLabels: {app: coordinator}}
    template: {metadata: {labels: {app: coordinator}}, spec: {containers: [{name: coordinator, image: 'registry.example.com/coordinator:2.0.6'}]}}
  status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: coordinator-0
    namespace: kv
    uid: b3b50884-3d11-457d-9f38-805ce4599859
    creationTimestamp: '2026-06-01T11:42:00Z'
    labels: {app: coordinator}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: coordinator, uid: 2ddc805f-42fd-45f7-926d-9e5479ea31d1, controller: true}]
  spec: {nodeName: mixed-1, containers: [{name: coordinator, image: 'registry.example.com/coordinator:2.0.6'}]}
  status:
    phase: Running
    startTime: '2026-06-01T11:42:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:42:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:42:00Z'}]
    containerStatuses: [{name: coordinator, image: 'registry.example.com/coordinator:2.0.6', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:42:06Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: coordinator-1
    namespace: kv
    uid: 6543f1f5-66e2-45b5-a7d6-e0d296e2f9ee
    creationTimestamp: '2026-06-01T11:42:30Z'
    labels: {app: coordinator}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: coordinator, uid: 2ddc805f-42fd-45f7-926d-9e5479ea31d1, controller: true}]
  spec: {nodeName: mixed-2, containers: [{name: coordinator, image: 'registry.example.com/coordinator:2.0.6'}]}
  status:
    phase: Pending
    startTime: '2026-06-01T11:42:30Z'
    podIP: 192.0.2.102
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:42:30Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:42:30Z'}]
    containerStatuses:
    - name: coordinator
      image: 'registry.example.com/coordinator:2.0.6'
      ready: false
      started: false
      restartCount: 0
      state:
        waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example.com/coordinator:2.0.6": ErrImagePull: rpc error: code = NotFound desc = failed to pull and unpack image "registry.example.com/coordinator:2.0.6": no match for platform in manifest: not found'}
- apiVersion: v1
  kind: Event
  metadata: {name: coordinator-1.18b4f24af199f180, namespace: kv, creationTimestamp: '2026-06-01T11:42:36Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kv, name: coordinator-1, uid: 6543f1f5-66e2-45b5-a7d6-e0d296e2f9ee, fieldPath: 'spec.containers{coordinator}'}
  type: Warning
  reason: Failed
  message: 'Failed to pull image "registry.example.com/coordinator:2.0.6": rpc error: code = NotFound desc = failed to pull and unpack image "registry.example.com/coordinator:2.0.6": no match for platform in manifest: not found'
  count: 4
  firstTimestamp: '2026-06-01T11:42:36Z'
  lastTimestamp: '2026-06-01T11:45:30Z'
  source: {component: kubelet, host: mixed-2}
- apiVersion: v1
  kind: Event
  metadata: {name: coordinator-1.18b4f24c6c7fb59b, namespace: kv, creationTimestamp: '2026-06-01T11:42:42Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kv, name: coordinator-1, uid: 6543f1f5-66e2-45b5-a7d6-e0d296e2f9ee, fieldPath: 'spec.containers{coordinator}'}
  type: Normal
  reason: BackOff
  message: 'Back-off pulling image "registry.example.com/coordinator:2.0.6"'
  count: 70
  firstTimestamp: '2026-06-01T11:42:42Z'
  lastTimestamp: '2026-06-01T11:58:00Z'
  source: {component: kubelet, host: mixed-2}
