# source: https://github.com/kubernetes/autoscaler/issues/2085
# story: A pod asks for all 16 cores of the machine type, more than any node can allocate, so the autoscaler adds none.
# expect: pod-unschedulable Job/research/align
# mention: cpu
# mention: 16
# quiet: job-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: gke-batch-1, uid: 6ac03444-a3bd-41d7-bbbc-f985cbf290d9, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: 15890m, memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.4-gke.1415000, containerRuntimeVersion: 'containerd://1.7.24', osImage: Container-Optimized OS from Google, kernelVersion: 6.6.72+, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: gke-batch-2, uid: 6dfe08cd-1755-4bf1-a7ca-5e29b1492831, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: 15890m, memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.4-gke.1415000, containerRuntimeVersion: 'containerd://1.7.24', osImage: Container-Optimized OS from Google, kernelVersion: 6.6.72+, architecture: amd64}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: align, namespace: research, uid: 317a57a8-5f2f-4aa4-afae-5848964e5b27, creationTimestamp: '2026-06-01T11:08:00Z', generation: 1}
  spec:
    template: {metadata: {labels: {job-name: align}}, spec: {containers: [{name: align, image: 'registry.example.com/align:5.3.3', resources: {requests: {cpu: '16', memory: 8Gi}}}], restartPolicy: Never}}
  status: {startTime: '2026-06-01T11:08:00Z', active: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: align-tzhkb
    namespace: research
    uid: 2c55d671-0fb8-4d45-9e21-fd35334bc4bf
    creationTimestamp: '2026-06-01T11:08:00Z'
    labels: {job-name: align}
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: align, uid: 317a57a8-5f2f-4aa4-afae-5848964e5b27, controller: true}]
  spec: {containers: [{name: align, image: 'registry.example.com/align:5.3.3', resources: {requests: {cpu: '16', memory: 8Gi}}}], restartPolicy: Never}
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/2 nodes are available: 2 Insufficient cpu. preemption: 0/2 nodes are available: 2 No preemption victims found for incoming pod.', lastTransitionTime: '2026-06-01T11:08:00Z'}
- apiVersion: v1
  kind: Event
  metadata: {name: align-tzhkb.18b4f067801c1859, namespace: research, creationTimestamp: '2026-06-01T11:08:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: research, name: align-tzhkb, uid: 2c55d671-0fb8-4d45-9e21-fd35334bc4bf}
  type: Warning
  reason: FailedScheduling
  message: '0/2 nodes are available: 2 Insufficient cpu. preemption: 0/2 nodes are available: 2 No preemption victims found for incoming pod.'
  eventTime: '2026-06-01T11:08:00.034997Z'
  action: Scheduling
  series: {count: 7, lastObservedTime: '2026-06-01T11:39:00.618797Z'}
  reportingComponent: default-scheduler
- apiVersion: v1
  kind: Event
  metadata: {name: align-tzhkb.18b4f068fbe2535c, namespace: research, creationTimestamp: '2026-06-01T11:08:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: research, name: align-tzhkb, uid: 2c55d671-0fb8-4d45-9e21-fd35334bc4bf}
  type: Normal
  reason: NotTriggerScaleUp
  message: 'pod didn''t trigger scale-up: 1 Insufficient cpu'
  count: 300
  firstTimestamp: '2026-06-01T11:08:06Z'
  lastTimestamp: '2026-06-01T11:58:12Z'
  source: {component: cluster-autoscaler}
