# source: none
# story: A pod's ResourceClaim wants a device that no node has free; these claims are not volumes.
# expect: pod-unschedulable Job/ml/train
# mention: claim | device
# quiet: claim-unbound
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: gpu-1, uid: '7cc5e412-676a-4102-9099-326c1204368e', creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/hostname: gpu-1, kubernetes.io/os: linux}}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: '15Gi', pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-05-02T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:59:12Z'}]
    nodeInfo: {kubeletVersion: v1.35.0, containerRuntimeVersion: 'containerd://2.2.0', operatingSystem: linux, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: cp-1, uid: '677863d1-dbb2-44fc-a44f-ef87b5d91120', creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/hostname: cp-1, kubernetes.io/os: linux}}
  spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}
  status:
    allocatable: {cpu: '4', memory: '15Gi', pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-05-02T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:59:12Z'}]
    nodeInfo: {kubeletVersion: v1.35.0, containerRuntimeVersion: 'containerd://2.2.0', operatingSystem: linux, architecture: amd64}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: train, namespace: ml, uid: bc2a85a7-fb46-4e4c-ad7c-dffe6e2bb2f8, creationTimestamp: '2026-06-01T11:26:00Z', generation: 1}
  spec:
    template: {metadata: {labels: {job-name: train}}, spec: {containers: [{name: train, image: 'registry.example.com/train:4.0.0', resources: {claims: [{name: gpu}]}}], resourceClaims: [{name: gpu, resourceClaimTemplateName: one-gpu}], restartPolicy: Never}}
  status: {active: 1, ready: 0, startTime: '2026-06-01T11:26:00Z'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: train-g9bfd
    namespace: ml
    uid: '053a7d67-7593-47d8-9e46-e60bf18a09c9'
    creationTimestamp: '2026-06-01T11:26:00Z'
    labels: {job-name: train}
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: train, uid: bc2a85a7-fb46-4e4c-ad7c-dffe6e2bb2f8, controller: true}]
  spec:
    containers: [{name: train, image: 'registry.example.com/train:4.0.0', resources: {claims: [{name: gpu}]}}]
    resourceClaims: [{name: gpu, resourceClaimTemplateName: one-gpu}]
    restartPolicy: Never
  status:
    phase: Pending
    conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/2 nodes are available: 1 cannot allocate all claims, 1 node(s) had untolerated taint(s). still not schedulable, preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.', lastTransitionTime: '2026-06-01T11:26:00Z'}]
- apiVersion: v1
  kind: Event
  metadata: {name: train-g9bfd.18b485b20654839e, namespace: ml, creationTimestamp: '2026-06-01T11:26:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: ml, name: train-g9bfd, uid: '053a7d67-7593-47d8-9e46-e60bf18a09c9'}
  type: Warning
  reason: FailedScheduling
  message: '0/2 nodes are available: 1 cannot allocate all claims, 1 node(s) had untolerated taint(s). still not schedulable, preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
  eventTime: '2026-06-01T11:26:00.006414Z'
  reportingComponent: default-scheduler
  action: Scheduling
  series: {count: 6, lastObservedTime: '2026-06-01T11:57:00.213174Z'}
