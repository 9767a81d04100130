# source: https://github.com/siderolabs/talos/issues/9984
# story: After an OS upgrade the runtime of one node stopped answering; its kubelet still reports, and an evicted pod cannot finish terminating.
# expect: runtime-broken Node/metal-2
# mention: runtime | containerd
# quiet: node-not-ready, pod-network-broken
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: metal-1, uid: 19a09f78-2056-45cb-bf46-955e5634dc6d, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.0, containerRuntimeVersion: 'containerd://2.0.1', osImage: Talos (v1.9.0), kernelVersion: 6.12.5-talos, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: metal-2, uid: 75246d84-b246-4dce-945b-b1858e1dbb95, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule, timeAdded: '2026-06-01T11:22:00Z'}, {key: node.kubernetes.io/not-ready, effect: NoExecute, timeAdded: '2026-06-01T11:22:00Z'}]}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions:
    - {type: NetworkUnavailable, status: 'False', reason: CiliumIsUp, message: Cilium is running on this node, lastTransitionTime: '2026-04-23T12:00:00Z'}
    - {type: Ready, status: 'False', reason: KubeletNotReady, message: container runtime is down, lastTransitionTime: '2026-06-01T11:22:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z'}
    nodeInfo: {kubeletVersion: v1.32.0, containerRuntimeVersion: 'containerd://2.0.1', osImage: Talos (v1.9.0), kernelVersion: 6.12.5-talos, architecture: amd64}
- apiVersion: v1
  kind: Event
  metadata: {name: metal-2.18b4f12b16a813b8, namespace: default, creationTimestamp: '2026-06-01T11:22:00Z'}
  involvedObject: {kind: Node, name: metal-2, uid: metal-2}
  type: Normal
  reason: NodeNotReady
  message: 'Node metal-2 status is now: NodeNotReady'
  count: 1
  firstTimestamp: '2026-06-01T11:22:00Z'
  lastTimestamp: '2026-06-01T11:22:00Z'
  source: {component: kubelet, host: metal-2}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: broker, namespace: home, uid: 52b6ca2a-56fd-46c7-97b8-51cfdc447505, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec: {replicas: 1, selector: {matchLabels: {app: broker}}, template: {metadata: {labels: {app: broker}}, spec: {containers: [{name: broker, image: 'registry.example.com/broker:5.4.2'}]}}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: broker-0
    namespace: home
    uid: 4578bde0-7314-41af-8dc6-dbe9cba04a29
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: broker}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: broker, uid: 52b6ca2a-56fd-46c7-97b8-51cfdc447505, controller: true}]
    deletionTimestamp: '2026-06-01T11:27:30Z'
    deletionGracePeriodSeconds: 30
  spec: {nodeName: metal-2, containers: [{name: broker, image: 'registry.example.com/broker:5.4.2'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions:
    - {type: DisruptionTarget, status: 'True', reason: DeletionByTaintManager, message: 'Taint manager: deleting due to NoExecute taint', lastTransitionTime: '2026-06-01T11:27:00Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:22:00Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}
    containerStatuses: [{name: broker, image: 'registry.example.com/broker:5.4.2', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
