# source: https://github.com/kubernetes/kubernetes/issues/98206
# story: Pods without a PID limit used up the process IDs of a node, which now evicts pods; the replacement has nowhere to go.
# expect: node-pressure Node/calc-1
# mention: pid | process
# quiet: pod-unschedulable, container-oom-killed, container-crashing
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: calc-1, uid: fe4a3a5b-eca2-41d2-a15e-14f8935cb755, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {taints: [{key: node.kubernetes.io/pid-pressure, effect: NoSchedule, timeAdded: '2026-06-01T11:43:00Z'}]}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions:
    - {type: PIDPressure, status: 'True', reason: KubeletHasInsufficientPID, message: kubelet has insufficient PID available, lastTransitionTime: '2026-06-01T11:43:00Z'}
    - {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}
    nodeInfo: {kubeletVersion: v1.30.9, containerRuntimeVersion: 'containerd://1.7.24', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-139-generic, architecture: amd64}
- apiVersion: v1
  kind: Event
  metadata: {name: calc-1.18b4f2509e1259b3, namespace: default, creationTimestamp: '2026-06-01T11:43:00Z'}
  involvedObject: {kind: Node, name: calc-1, uid: calc-1}
  type: Warning
  reason: EvictionThresholdMet
  message: Attempting to reclaim pids
  count: 40
  firstTimestamp: '2026-06-01T11:43:00Z'
  lastTimestamp: '2026-06-01T11:58:00Z'
  source: {component: kubelet, host: calc-1}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: frontend, namespace: sim, uid: 68b8c30e-d4d3-4a5d-9bd1-282462724d9e, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
  spec: {replicas: 1, selector: {matchLabels: {app: frontend}}, template: {metadata: {labels: {app: frontend}}, spec: {containers: [{name: frontend, image: 'registry.example.com/frontend:4.2.3'}]}}}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-06-01T11:44:00Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-05-20T12:00:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: frontend-f7b47dc985
    namespace: sim
    uid: 6eae88e6-8bc3-49a1-b06e-5b58ba4846c1
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: frontend, pod-template-hash: f7b47dc985}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: frontend, uid: 68b8c30e-d4d3-4a5d-9bd1-282462724d9e, controller: true}]
  spec: {selector: {matchLabels: {app: frontend, pod-template-hash: f7b47dc985}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: frontend-f7b47dc985-q4dd9
    namespace: sim
    uid: 1f173bb7-6500-4403-a62b-2e4cf3324626
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: frontend, pod-template-hash: f7b47dc985}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: frontend-f7b47dc985, uid: 6eae88e6-8bc3-49a1-b06e-5b58ba4846c1, controller: true}]
  spec: {nodeName: calc-1, containers: [{name: frontend, image: 'registry.example.com/frontend:4.2.3'}]}
  status:
    phase: Failed
    reason: Evicted
    message: 'The node was low on resource: pids. Threshold quantity: 2k, available: 311. '
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions:
    - {type: DisruptionTarget, status: 'True', reason: TerminationByKubelet, message: 'The node was low on resource: pids. Threshold quantity: 2k, available: 311. ', lastTransitionTime: '2026-06-01T11:44:00Z'}
    - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-06-01T11:44:00Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}
    containerStatuses:
    - {name: frontend, image: 'registry.example.com/frontend:4.2.3', ready: false, started: false, restartCount: 0, state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-05-20T12:00:06Z', finishedAt: '2026-06-01T11:44:00Z'}}}
- apiVersion: v1
  kind: Event
  metadata: {name: frontend-f7b47dc985-q4dd9.18b4f25d1b016396, namespace: sim, creationTimestamp: '2026-06-01T11:43:54Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: sim, name: frontend-f7b47dc985-q4dd9, uid: 1f173bb7-6500-4403-a62b-2e4cf3324626}
  type: Warning
  reason: Evicted
  message: 'The node was low on resource: pids. Threshold quantity: 2k, available: 311. '
  count: 1
  firstTimestamp: '2026-06-01T11:43:54Z'
  lastTimestamp: '2026-06-01T11:43:54Z'
  source: {component: kubelet, host: calc-1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: frontend-f7b47dc985-22xzq
    namespace: sim
    uid: 457d822d-6821-4d15-95d0-02c04bd7ae82
    creationTimestamp: '2026-06-01T11:44:00Z'
    labels: {app: frontend, pod-template-hash: f7b47dc985}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: frontend-f7b47dc985, uid: 6eae88e6-8bc3-49a1-b06e-5b58ba4846c1, controller: true}]
  spec: {containers: [{name: frontend, image: 'registry.example.com/frontend:4.2.3'}]}
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/pid-pressure: }. preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.', lastTransitionTime: '2026-06-01T11:44:00Z'}
- apiVersion: v1
  kind: Event
  metadata: {name: frontend-f7b47dc985-22xzq.18b4f25e8ad0bdda, namespace: sim, creationTimestamp: '2026-06-01T11:44:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: sim, name: frontend-f7b47dc985-22xzq, uid: 457d822d-6821-4d15-95d0-02c04bd7ae82}
  type: Warning
  reason: FailedScheduling
  message: '0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/pid-pressure: }. preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
  eventTime: '2026-06-01T11:44:00.594146Z'
  action: Scheduling
  series: {count: 2, lastObservedTime: '2026-06-01T11:49:18.129390Z'}
  reportingComponent: default-scheduler
- apiVersion: v1
  kind: Pod
  metadata: {name: montecarlo, namespace: sim, uid: 0214975e-b952-40b8-90c3-315bbcc428d9, creationTimestamp: '2026-06-01T08:40:00Z'}
  spec: {nodeName: calc-1, priority: 1000, containers: [{name: montecarlo, image: 'registry.example.com/montecarlo:4.1.3'}]}
  status:
    phase: Running
    startTime: '2026-06-01T08:40:00Z'
    podIP: 192.0.2.102
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T08:40:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T08:40:00Z'}]
    containerStatuses: [{name: montecarlo, image: 'registry.example.com/montecarlo:4.1.3', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T08:40:06Z'}}}]
