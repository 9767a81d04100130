# source: none; derived from Kubernetes' documented behaviour
# story: A node has been draining for 25 minutes; the budget allows nothing just now because the pod evicted a minute ago is still starting.
# expect: healthy
# quiet: disruption-budget-blocks, probe-failing
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: pool-1, uid: 92c44011-dcb8-407b-be44-14fe2cbeee73, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.5, containerRuntimeVersion: 'containerd://1.7.27', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: pool-2, uid: f2b7a43d-03dc-47fa-9974-457ed9b23513, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2026-06-01T11:35:00Z'}]}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.5, containerRuntimeVersion: 'containerd://1.7.27', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: index, namespace: search, uid: 391433ea-e8b9-4a82-a037-92662f37827e, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec:
    replicas: 3
    selector: {matchLabels: {app: index}}
    template: {metadata: {labels: {app: index}}, spec: {containers: [{name: index, image: 'registry.example.com/index:4.8.6', readinessProbe: {httpGet: {path: /healthz, port: 9200}}}]}}
  status: {observedGeneration: 1, replicas: 3, updatedReplicas: 3, readyReplicas: 2, availableReplicas: 2}
- apiVersion: v1
  kind: Pod
  metadata:
    name: index-0
    namespace: search
    uid: 5d0e661d-ce6b-4cde-886e-d18b14fbf998
    creationTimestamp: '2026-06-01T11:48:00Z'
    labels: {app: index}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: index, uid: 391433ea-e8b9-4a82-a037-92662f37827e, controller: true}]
  spec: {nodeName: pool-1, containers: [{name: index, image: 'registry.example.com/index:4.8.6', readinessProbe: {httpGet: {path: /healthz, port: 9200}}}]}
  status:
    phase: Running
    startTime: '2026-06-01T11:48:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:48:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:48:00Z'}]
    containerStatuses: [{name: index, image: 'registry.example.com/index:4.8.6', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:48:06Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: index-1
    namespace: search
    uid: 09bdf5ea-d4a3-4567-879c-a0b69dd28d09
    creationTimestamp: '2026-06-01T11:59:00Z'
    labels: {app: index}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: index, uid: 391433ea-e8b9-4a82-a037-92662f37827e, controller: true}]
  spec: {nodeName: pool-1, containers: [{name: index, image: 'registry.example.com/index:4.8.6', readinessProbe: {httpGet: {path: /healthz, port: 9200}}}]}
  status:
    phase: Running
    startTime: '2026-06-01T11:59:00Z'
    podIP: 192.0.2.102
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:59:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:00Z'}]
    containerStatuses: [{name: index, image: 'registry.example.com/index:4.8.6', ready: false, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:59:06Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: index-2
    namespace: search
    uid: 2763246a-35d0-4422-9a22-e60b9c7bf26c
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: index}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: index, uid: 391433ea-e8b9-4a82-a037-92662f37827e, controller: true}]
  spec: {nodeName: pool-2, containers: [{name: index, image: 'registry.example.com/index:4.8.6', readinessProbe: {httpGet: {path: /healthz, port: 9200}}}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.103
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: index, image: 'registry.example.com/index:4.8.6', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: index, namespace: search, uid: 4f6c3bd2-5aef-4810-8121-50ede9634ca7, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec: {maxUnavailable: 1, selector: {matchLabels: {app: index}}}
  status:
    observedGeneration: 1
    currentHealthy: 2
    desiredHealthy: 2
    expectedPods: 3
    disruptionsAllowed: 0
    conditions: [{type: DisruptionAllowed, status: 'False', reason: InsufficientPods, lastTransitionTime: '2026-06-01T11:58:30Z'}]
- apiVersion: v1
  kind: Event
  metadata: {name: index-1.18b4f332ec365c15, namespace: search, creationTimestamp: '2026-06-01T11:59:12Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: search, name: index-1, uid: 09bdf5ea-d4a3-4567-879c-a0b69dd28d09, fieldPath: 'spec.containers{index}'}
  type: Warning
  reason: Unhealthy
  message: 'Readiness probe failed: Get "http://192.0.2.102:9200/healthz": dial tcp 192.0.2.102:9200: connect: connection refused'
  count: 5
  firstTimestamp: '2026-06-01T11:59:12Z'
  lastTimestamp: '2026-06-01T11:59:54Z'
  source: {component: kubelet, host: pool-1}
