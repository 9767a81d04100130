# source: https://github.com/kubernetes-sigs/karpenter/issues/2802
# story: A budget allows no disruption, but its pod is not on the cordoned node, and nothing drains the node that it is on.
# expect: healthy
# quiet: disruption-budget-blocks, node-not-ready
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: pool-1, uid: 98ec154b-e725-449a-ad4a-6933663d6932, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.31.7-eks-473151a, containerRuntimeVersion: 'containerd://1.7.27', osImage: Amazon Linux 2023.7.20250512, kernelVersion: 6.1.134-152.225.amzn2023.x86_64, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: pool-2, uid: 40ac8440-830d-4e79-ae89-d9ef8b3b89ac, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2026-05-29T12:00:00Z'}]}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.31.7-eks-473151a, containerRuntimeVersion: 'containerd://1.7.27', osImage: Amazon Linux 2023.7.20250512, kernelVersion: 6.1.134-152.225.amzn2023.x86_64, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: primary, namespace: db, uid: 90911b96-2f5b-4bb7-a72a-7198b9e305bf, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec: {replicas: 1, selector: {matchLabels: {app: primary}}, template: {metadata: {labels: {app: primary}}, spec: {containers: [{name: primary, image: 'registry.example.com/primary:2.6.5'}]}}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: primary-0
    namespace: db
    uid: da0bce31-425a-4cb8-83d9-16f7dd5d1a5a
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: primary}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: primary, uid: 90911b96-2f5b-4bb7-a72a-7198b9e305bf, controller: true}]
  spec: {nodeName: pool-1, containers: [{name: primary, image: 'registry.example.com/primary:2.6.5'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: primary, image: 'registry.example.com/primary:2.6.5', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: primary, namespace: db, uid: d9916c26-d2db-496f-b0ee-65ad58403574, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec: {minAvailable: 1, selector: {matchLabels: {app: primary}}}
  status:
    observedGeneration: 1
    currentHealthy: 1
    desiredHealthy: 1
    expectedPods: 1
    disruptionsAllowed: 0
    conditions: [{type: DisruptionAllowed, status: 'False', reason: InsufficientPods, lastTransitionTime: '2026-05-20T12:00:00Z'}]
- apiVersion: v1
  kind: Event
  metadata: {name: pool-1.18b4d2801bb2a0f4, namespace: default, creationTimestamp: '2026-06-01T02:00:00Z'}
  involvedObject: {apiVersion: v1, kind: Node, name: pool-1, uid: 98ec154b-e725-449a-ad4a-6933663d6932}
  type: Normal
  reason: DisruptionBlocked
  message: Pdb "db/primary" prevents pod evictions
  count: 290
  firstTimestamp: '2026-06-01T02:00:00Z'
  lastTimestamp: '2026-06-01T11:59:30Z'
  source: {component: karpenter}
