# source: none; derived from Kubernetes' documented behaviour
# story: A node joined six minutes ago and is still pulling its network agent.
# expect: healthy
# quiet: pod-network-broken, node-not-ready, image-pull-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: pool-1, uid: c672e086-3f01-4c9b-8b90-2bd1c28fe49a, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.5, containerRuntimeVersion: 'containerd://1.7.27', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: pool-2, uid: e6eb90b6-ff6f-415c-86c0-b12fa5c11fb1, creationTimestamp: '2026-06-01T11:54:00Z'}
  spec:
    taints:
    - {key: node.cilium.io/agent-not-ready, effect: NoSchedule}
    - {key: node.kubernetes.io/not-ready, effect: NoSchedule, timeAdded: '2026-06-01T11:54:00Z'}
    - {key: node.kubernetes.io/not-ready, effect: NoExecute, timeAdded: '2026-06-01T11:54:00Z'}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions:
    - {type: Ready, status: 'False', reason: KubeletNotReady, message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized', lastTransitionTime: '2026-06-01T11:54:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z'}
    nodeInfo: {kubeletVersion: v1.32.5, containerRuntimeVersion: 'containerd://1.7.27', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: cilium, namespace: kube-system, uid: ac533dd5-c2e6-4fee-b4ae-0d438442327a, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec: {selector: {matchLabels: {app: cilium}}, template: {metadata: {labels: {app: cilium}}, spec: {containers: [{name: cilium, image: 'registry.example.com/cilium:4.0.5'}], hostNetwork: true}}}
  status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2, numberReady: 1, numberAvailable: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: cilium-vgmxc
    namespace: kube-system
    uid: d9a8728e-ddc4-4b45-b762-7e68982af642
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: cilium}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: cilium, uid: ac533dd5-c2e6-4fee-b4ae-0d438442327a, controller: true}]
  spec: {nodeName: pool-1, containers: [{name: cilium, image: 'registry.example.com/cilium:4.0.5'}], hostNetwork: true}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: cilium, image: 'registry.example.com/cilium:4.0.5', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: cilium-kb8p2
    namespace: kube-system
    uid: c57157e6-d06c-4982-a2cd-3303f4a8b2df
    creationTimestamp: '2026-06-01T11:54:06Z'
    labels: {app: cilium}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: cilium, uid: ac533dd5-c2e6-4fee-b4ae-0d438442327a, controller: true}]
  spec: {nodeName: pool-2, containers: [{name: cilium, image: 'registry.example.com/cilium:4.0.5'}], hostNetwork: true}
  status:
    phase: Pending
    startTime: '2026-06-01T11:54:06Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:54:06Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:54:06Z'}]
    containerStatuses: [{name: cilium, image: 'registry.example.com/cilium:4.0.5', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: cilium-kb8p2.18b4f2ecf9ad6ac4, namespace: kube-system, creationTimestamp: '2026-06-01T11:54:12Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-system, name: cilium-kb8p2, uid: c57157e6-d06c-4982-a2cd-3303f4a8b2df, fieldPath: 'spec.containers{cilium}'}
  type: Normal
  reason: Pulling
  message: 'Pulling image "registry.example.com/cilium:4.0.5"'
  count: 1
  firstTimestamp: '2026-06-01T11:54:12Z'
  lastTimestamp: '2026-06-01T11:54:12Z'
  source: {component: kubelet, host: pool-2}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: shipper, namespace: logs, uid: 88648220-4b2c-448b-9b9c-2dcc445170ba, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec:
    selector: {matchLabels: {app: shipper}}
    template: {metadata: {labels: {app: shipper}}, spec: {containers: [{name: shipper, image: 'registry.example.com/shipper:2.4.0'}], tolerations: [{operator: Exists}]}}
  status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2, numberReady: 1, numberAvailable: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: shipper-dscl6
    namespace: logs
    uid: 3fc24442-39cb-4699-bbcd-a8b8a6ef8049
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: shipper}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: shipper, uid: 88648220-4b2c-448b-9b9c-2dcc445170ba, controller: true}]
  spec: {nodeName: pool-1, containers: [{name: shipper, image: 'registry.example.com/shipper:2.4.0'}], tolerations: [{operator: Exists}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.103
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: shipper, image: 'registry.example.com/shipper:2.4.0', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: shipper-cv5kn
    namespace: logs
    uid: bcac484f-bfdc-4f7e-84a0-e097312096f4
    creationTimestamp: '2026-06-01T11:54:06Z'
    labels: {app: shipper}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: shipper, uid: 88648220-4b2c-448b-9b9c-2dcc445170ba, controller: true}]
  spec: {nodeName: pool-2, containers: [{name: shipper, image: 'registry.example.com/shipper:2.4.0'}], tolerations: [{operator: Exists}]}
  status:
    phase: Pending
    startTime: '2026-06-01T11:54:06Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:54:06Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:54:06Z'}]
    containerStatuses: [{name: shipper, image: 'registry.example.com/shipper:2.4.0', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: shipper-cv5kn.18b4f2eb9e9cc587, namespace: logs, creationTimestamp: '2026-06-01T11:54:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: logs, name: shipper-cv5kn, uid: bcac484f-bfdc-4f7e-84a0-e097312096f4}
  type: Warning
  reason: NetworkNotReady
  message: 'network is not ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized'
  count: 150
  firstTimestamp: '2026-06-01T11:54:06Z'
  lastTimestamp: '2026-06-01T11:59:06Z'
  source: {component: kubelet, host: pool-2}
