# source: https://github.com/SREGym/SREGym/issues/854
# story: A spread constraint names a zone label that no node carries.
# expect: pod-unschedulable Deployment/hotel/frontend
# mention: topology.kubernetes.io/zone | missing required label
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: ccff1c40-903e-405a-b5dd-2f1883123494, creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux}}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: '15Gi', pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-05-02T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:59:12Z'}]
    nodeInfo: {kubeletVersion: v1.33.4, containerRuntimeVersion: 'containerd://1.7.27', operatingSystem: linux, architecture: amd64}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: frontend, namespace: hotel, uid: '8c185cee-d730-42ef-be25-5229e67d281f', creationTimestamp: '2026-06-01T11:39:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {app: frontend}}
    template: {metadata: {labels: {app: frontend}}, spec: {containers: [{name: frontend, image: 'registry.example.com/frontend:2.1.6'}], topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: frontend}}}]}}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions: [{type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-06-01T11:39:00Z'}, {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "frontend-mvhj84fql" has timed out progressing., lastTransitionTime: '2026-06-01T11:49:00Z'}]
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: frontend-mvhj84fql
    namespace: hotel
    uid: ecec268c-2f63-4287-a1cd-d03d774484e7
    creationTimestamp: '2026-06-01T11:39:00Z'
    labels: {app: frontend, pod-template-hash: mvhj84fql}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: frontend, uid: '8c185cee-d730-42ef-be25-5229e67d281f', controller: true}]
  spec:
    replicas: 1
    selector: {matchLabels: {app: frontend, pod-template-hash: mvhj84fql}}
    template: {metadata: {labels: {app: frontend, pod-template-hash: mvhj84fql}}, spec: {containers: [{name: frontend, image: 'registry.example.com/frontend:2.1.6'}], topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: frontend}}}]}}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: frontend-mvhj84fql-v5r4g
    namespace: hotel
    uid: '7801ec28-a695-47ad-9210-ffac09949b6a'
    creationTimestamp: '2026-06-01T11:39:00Z'
    labels: {app: frontend, pod-template-hash: mvhj84fql}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: frontend-mvhj84fql, uid: ecec268c-2f63-4287-a1cd-d03d774484e7, controller: true}]
  spec:
    containers: [{name: frontend, image: 'registry.example.com/frontend:2.1.6'}]
    topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: frontend}}}]
  status:
    phase: Pending
    conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/1 nodes are available: 1 node(s) didn''t match pod topology spread constraints (missing required label). preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.', lastTransitionTime: '2026-06-01T11:39:00Z'}]
- apiVersion: v1
  kind: Event
  metadata: {name: frontend-mvhj84fql-v5r4g.18b4681bc7027acd, namespace: hotel, creationTimestamp: '2026-06-01T11:39:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: hotel, name: frontend-mvhj84fql-v5r4g, uid: '7801ec28-a695-47ad-9210-ffac09949b6a'}
  type: Warning
  reason: FailedScheduling
  message: '0/1 nodes are available: 1 node(s) didn''t match pod topology spread constraints (missing required label). preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
  eventTime: '2026-06-01T11:39:00.030728Z'
  reportingComponent: default-scheduler
  action: Scheduling
  series: {count: 4, lastObservedTime: '2026-06-01T11:57:00.545294Z'}
