# source: https://github.com/ministryofjustice/cloud-platform/issues/590
# story: The namespace's quota leaves room for one replica of three; that one is healthy.
# expect: pod-create-rejected Deployment/staging/allocator
# mention: team-quota
# quiet: rollout-stalled
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: pool-1, uid: b2f993b1-8fbf-49dc-81b6-47adb879783e, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.31.7-eks-473151a, containerRuntimeVersion: 'containerd://1.7.27', osImage: Amazon Linux 2023.7.20250512, kernelVersion: 6.1.134-152.225.amzn2023.x86_64, architecture: amd64}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: allocator, namespace: staging, uid: 523adacf-6a50-4a11-b83d-830c5669e41d, creationTimestamp: '2026-06-01T08:40:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
  spec:
    replicas: 3
    selector: {matchLabels: {app: allocator}}
    template:
      metadata: {labels: {app: allocator}}
      spec: {containers: [{name: allocator, image: 'registry.example.com/allocator:3.3.0', resources: {requests: {cpu: '1', memory: 2Gi}, limits: {cpu: '1', memory: 2Gi}}}]}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-06-01T08:40:00Z'}
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "allocator-6fbccf8c59" has timed out progressing., lastTransitionTime: '2026-06-01T08:50:00Z'}
    - {type: ReplicaFailure, status: 'True', reason: FailedCreate, message: 'pods "allocator-6fbccf8c59-df64r" is forbidden: exceeded quota: team-quota, requested: limits.cpu=1,limits.memory=2Gi, used: limits.cpu=1,limits.memory=2Gi, limited: limits.cpu=1,limits.memory=2Gi', lastTransitionTime: '2026-06-01T08:40:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: allocator-6fbccf8c59
    namespace: staging
    uid: 76aab7df-a29f-46cf-beff-feab8b98e920
    creationTimestamp: '2026-06-01T08:40:00Z'
    labels: {app: allocator, pod-template-hash: 6fbccf8c59}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: allocator, uid: 523adacf-6a50-4a11-b83d-830c5669e41d, controller: true}]
  spec: {selector: {matchLabels: {app: allocator, pod-template-hash: 6fbccf8c59}}, replicas: 3}
  status:
    replicas: 1
    readyReplicas: 1
    conditions:
    - {type: ReplicaFailure, status: 'True', reason: FailedCreate, message: 'pods "allocator-6fbccf8c59-df64r" is forbidden: exceeded quota: team-quota, requested: limits.cpu=1,limits.memory=2Gi, used: limits.cpu=1,limits.memory=2Gi, limited: limits.cpu=1,limits.memory=2Gi', lastTransitionTime: '2026-06-01T08:40:00Z'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: allocator-6fbccf8c59-qv9cm
    namespace: staging
    uid: f6e759cd-50b0-44ac-943d-00e8f5f41776
    creationTimestamp: '2026-06-01T08:40:00Z'
    labels: {app: allocator, pod-template-hash: 6fbccf8c59}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: allocator-6fbccf8c59, uid: 76aab7df-a29f-46cf-beff-feab8b98e920, controller: true}]
  spec: {nodeName: pool-1, containers: [{name: allocator, image: 'registry.example.com/allocator:3.3.0', resources: {requests: {cpu: '1', memory: 2Gi}, limits: {cpu: '1', memory: 2Gi}}}]}
  status:
    phase: Running
    startTime: '2026-06-01T08:40:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T08:40:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T08:40:00Z'}]
    containerStatuses: [{name: allocator, image: 'registry.example.com/allocator:3.3.0', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T08:40:06Z'}}}]
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: team-quota, namespace: staging, uid: cc42f7dc-934a-488d-8ab8-b4a0f7dac2bc, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {hard: {limits.cpu: '1', limits.memory: 2Gi}}
  status: {hard: {limits.cpu: '1', limits.memory: 2Gi}, used: {limits.cpu: '1', limits.memory: 2Gi}}
- apiVersion: v1
  kind: Event
  metadata: {name: allocator-6fbccf8c59.18b4e8557731d5af, namespace: staging, creationTimestamp: '2026-06-01T08:40:06Z'}
  involvedObject: {apiVersion: apps/v1, kind: ReplicaSet, namespace: staging, name: allocator-6fbccf8c59, uid: 76aab7df-a29f-46cf-beff-feab8b98e920}
  type: Warning
  reason: FailedCreate
  message: '(combined from similar events): Error creating: pods "allocator-6fbccf8c59-mmngh" is forbidden: exceeded quota: team-quota, requested: limits.cpu=1,limits.memory=2Gi, used: limits.cpu=1,limits.memory=2Gi, limited: limits.cpu=1,limits.memory=2Gi'
  count: 22
  firstTimestamp: '2026-06-01T08:40:06Z'
  lastTimestamp: '2026-06-01T11:46:00Z'
  source: {component: replicaset-controller}
