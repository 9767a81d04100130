# source: none; derived from Kubernetes' documented behaviour
# story: A spot node was tainted for reclaim and went silent five minutes ago; its workload already runs elsewhere.
# expect: healthy
# quiet: node-not-ready
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: spot-1, uid: 19504fb1-ebe2-440a-b2ba-2b6cb0235981, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.31.7-eks-473151a, containerRuntimeVersion: 'containerd://1.7.27', osImage: Amazon Linux 2023.7.20250512, kernelVersion: 6.1.134-152.225.amzn2023.x86_64, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: spot-2, uid: 938b3b7f-64f8-4a4a-914c-4d9c72137d23, creationTimestamp: '2026-04-22T12:00:00Z', labels: {eks.amazonaws.com/capacityType: SPOT}}
  spec:
    unschedulable: true
    taints:
    - {key: aws-node-termination-handler/spot-itn, value: spot-itn-3c976c94, effect: NoSchedule}
    - {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-06-01T11:55:00Z'}
    - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-06-01T11:55:00Z'}
    - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2026-06-01T11:52:00Z'}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions:
    - {type: MemoryPressure, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-06-01T11:55:00Z', lastHeartbeatTime: '2026-06-01T11:53:00Z'}
    - {type: DiskPressure, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-06-01T11:55:00Z', lastHeartbeatTime: '2026-06-01T11:53:00Z'}
    - {type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-06-01T11:55:00Z', lastHeartbeatTime: '2026-06-01T11:53:00Z'}
    nodeInfo: {kubeletVersion: v1.31.7-eks-473151a, containerRuntimeVersion: 'containerd://1.7.27', osImage: Amazon Linux 2023.7.20250512, kernelVersion: 6.1.134-152.225.amzn2023.x86_64, architecture: amd64}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: spot-2.18b4f2f81b92865a, namespace: default, creationTimestamp: '2026-06-01T11:55:00Z'}
  regarding: {apiVersion: v1, kind: Node, name: spot-2, uid: 938b3b7f-64f8-4a4a-914c-4d9c72137d23}
  type: Normal
  reason: NodeNotReady
  note: 'Node spot-2 status is now: NodeNotReady'
  eventTime: null
  deprecatedCount: 1
  deprecatedFirstTimestamp: '2026-06-01T11:55:00Z'
  deprecatedLastTimestamp: '2026-06-01T11:55:00Z'
  deprecatedSource: {component: node-controller}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: kube-proxy, namespace: kube-system, uid: 8a4d1572-818c-45f6-9ee4-7e509d1eac34, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec:
    selector: {matchLabels: {app: kube-proxy}}
    template: {metadata: {labels: {app: kube-proxy}}, spec: {containers: [{name: kube-proxy, image: 'registry.example.com/kube-proxy:3.8.4'}], hostNetwork: true}}
  status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2, numberReady: 1, numberAvailable: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: kube-proxy-h6fts
    namespace: kube-system
    uid: 8aa32690-015f-438c-ab27-57a2d48da184
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: kube-proxy}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: kube-proxy, uid: 8a4d1572-818c-45f6-9ee4-7e509d1eac34, controller: true}]
  spec: {nodeName: spot-1, containers: [{name: kube-proxy, image: 'registry.example.com/kube-proxy:3.8.4'}], hostNetwork: true}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: kube-proxy, image: 'registry.example.com/kube-proxy:3.8.4', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: kube-proxy-vk8lg
    namespace: kube-system
    uid: 0f9629e4-031a-427c-9395-923e99b6eb79
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: kube-proxy}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: kube-proxy, uid: 8a4d1572-818c-45f6-9ee4-7e509d1eac34, controller: true}]
  spec: {nodeName: spot-2, containers: [{name: kube-proxy, image: 'registry.example.com/kube-proxy:3.8.4'}], hostNetwork: true}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:55:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: kube-proxy, image: 'registry.example.com/kube-proxy:3.8.4', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: worker, namespace: jobs, uid: 7723bd39-21b0-4f8e-b518-86d11a2969b8, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec: {replicas: 1, selector: {matchLabels: {app: worker}}, template: {metadata: {labels: {app: worker}}, spec: {containers: [{name: worker, image: 'registry.example.com/worker:1.10.1'}]}}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: worker-0
    namespace: jobs
    uid: d030b394-5da7-430e-bd78-59984ac589a2
    creationTimestamp: '2026-06-01T11:52:36Z'
    labels: {app: worker}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: worker, uid: 7723bd39-21b0-4f8e-b518-86d11a2969b8, controller: true}]
  spec: {nodeName: spot-1, containers: [{name: worker, image: 'registry.example.com/worker:1.10.1'}]}
  status:
    phase: Running
    startTime: '2026-06-01T11:52:36Z'
    podIP: 192.0.2.103
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:52:44Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:52:36Z'}]
    containerStatuses: [{name: worker, image: 'registry.example.com/worker:1.10.1', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:52:42Z'}}}]
