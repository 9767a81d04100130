# source: https://github.com/newrelic/nri-kubernetes/issues/356
# story: On a one-node cluster the new pod of a hostNetwork Deployment needs the port that the old pod holds; the rollout cannot surge.
# expect: pod-unschedulable Deployment/monitor/scraper
# mention: 8181 | hostPort | host port
# quiet: rollout-stalled
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: only-1, uid: 8e0ed488-83cd-45ee-8854-65a4b2bf09f7, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.5, containerRuntimeVersion: 'containerd://1.7.27', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: scraper, namespace: monitor, uid: a4c1dfcb-980a-4aef-8d99-1c4ca9bc256f, creationTimestamp: '2026-05-20T12:00:00Z', generation: 2, annotations: {deployment.kubernetes.io/revision: '2'}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: scraper}}
    template: {metadata: {labels: {app: scraper}}, spec: {containers: [{name: scraper, image: 'registry.example.com/scraper:3.1.0', ports: [{containerPort: 8181, hostPort: 8181}]}], hostNetwork: true}}
  status:
    observedGeneration: 2
    replicas: 2
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-05-20T12:00:08Z'}
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "scraper-cbc695b5b5" has timed out progressing., lastTransitionTime: '2026-06-01T10:57:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: scraper-d6d4fc9df6
    namespace: monitor
    uid: 6d1f8e1b-9cb7-4c89-a915-d9dec4f2ac3d
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: scraper, pod-template-hash: d6d4fc9df6}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: scraper, uid: a4c1dfcb-980a-4aef-8d99-1c4ca9bc256f, controller: true}]
  spec: {selector: {matchLabels: {app: scraper, pod-template-hash: d6d4fc9df6}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: scraper-d6d4fc9df6-68jh9
    namespace: monitor
    uid: 807a8d1e-647e-4dd8-8b34-fa0b3422d149
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: scraper, pod-template-hash: d6d4fc9df6}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: scraper-d6d4fc9df6, uid: 6d1f8e1b-9cb7-4c89-a915-d9dec4f2ac3d, controller: true}]
  spec: {nodeName: only-1, containers: [{name: scraper, image: 'registry.example.com/scraper:3.0.1', ports: [{containerPort: 8181, hostPort: 8181}]}], hostNetwork: true}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: scraper, image: 'registry.example.com/scraper:3.0.1', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: scraper-cbc695b5b5
    namespace: monitor
    uid: 77d14282-976e-431f-ad9a-91008fc44deb
    creationTimestamp: '2026-06-01T10:47:00Z'
    labels: {app: scraper, pod-template-hash: cbc695b5b5}
    annotations: {deployment.kubernetes.io/revision: '2'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: scraper, uid: a4c1dfcb-980a-4aef-8d99-1c4ca9bc256f, controller: true}]
  spec: {selector: {matchLabels: {app: scraper, pod-template-hash: cbc695b5b5}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: scraper-cbc695b5b5-s5bd2
    namespace: monitor
    uid: 2c7b88de-c9cf-4c7d-bcc6-75719455d5c2
    creationTimestamp: '2026-06-01T10:47:00Z'
    labels: {app: scraper, pod-template-hash: cbc695b5b5}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: scraper-cbc695b5b5, uid: 77d14282-976e-431f-ad9a-91008fc44deb, controller: true}]
  spec: {containers: [{name: scraper, image: 'registry.example.com/scraper:3.1.0', ports: [{containerPort: 8181, hostPort: 8181}]}], hostNetwork: true}
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/1 nodes are available: 1 node(s) didn''t have free ports for the requested pod ports. preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod.', lastTransitionTime: '2026-06-01T10:47:00Z'}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: scraper-cbc695b5b5-s5bd2.18b4ef4257e6eb94, namespace: monitor, creationTimestamp: '2026-06-01T10:47:00Z'}
  regarding: {apiVersion: v1, kind: Pod, namespace: monitor, name: scraper-cbc695b5b5-s5bd2, uid: 2c7b88de-c9cf-4c7d-bcc6-75719455d5c2}
  type: Warning
  reason: FailedScheduling
  note: '0/1 nodes are available: 1 node(s) didn''t have free ports for the requested pod ports. preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod.'
  eventTime: '2026-06-01T10:47:00.247851Z'
  action: Scheduling
  series: {count: 13, lastObservedTime: '2026-06-01T11:48:00.103768Z'}
  reportingController: default-scheduler
