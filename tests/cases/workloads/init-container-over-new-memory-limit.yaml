# source: https://github.com/opf/helm-charts/issues/136
# story: A chart upgrade gave an init container a limit too small for the framework that it loads; the old revision still serves.
# expect: container-oom-killed Deployment/projects/web
# mention: wait-for-db
# mention: 200Mi
# quiet: container-crashing, rollout-stalled
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: app-1, uid: 8f2af32c-39fb-4b83-949d-904318dda0f0, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.30.4+k3s1, containerRuntimeVersion: 'containerd://1.7.20-k3s1', osImage: Debian GNU/Linux 12 (bookworm), kernelVersion: 6.1.0-35-amd64, architecture: amd64}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: projects, uid: ff98b238-1ee2-49ef-b1ea-a828f3cdd8a2, creationTimestamp: '2026-05-20T12:00:00Z', generation: 2, annotations: {deployment.kubernetes.io/revision: '2'}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        initContainers: [{name: wait-for-db, image: 'registry.example.com/wait-for-db:2.2.3', resources: {requests: {memory: 200Mi}, limits: {memory: 200Mi}}}]
        containers: [{name: web, image: 'registry.example.com/web:3.1.0', resources: {requests: {memory: 4Gi}, limits: {memory: 4Gi}}}]
  status:
    observedGeneration: 2
    replicas: 2
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-05-20T12:00:08Z'}
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "web-54bb757688" has timed out progressing., lastTransitionTime: '2026-06-01T11:43:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-dd65bcf766
    namespace: projects
    uid: b8dd97f2-8d4e-4ce1-9ec0-5685bf0e45c7
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: web, pod-template-hash: dd65bcf766}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: ff98b238-1ee2-49ef-b1ea-a828f3cdd8a2, controller: true}]
  spec: {selector: {matchLabels: {app: web, pod-template-hash: dd65bcf766}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-dd65bcf766-q5qv4
    namespace: projects
    uid: 3cdb8b62-97ca-4a76-94e7-216a9c5ee678
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: web, pod-template-hash: dd65bcf766}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-dd65bcf766, uid: b8dd97f2-8d4e-4ce1-9ec0-5685bf0e45c7, controller: true}]
  spec:
    nodeName: app-1
    initContainers: [{name: wait-for-db, image: 'registry.example.com/wait-for-db:2.2.3'}]
    containers: [{name: web, image: 'registry.example.com/web:3.1.0', resources: {requests: {memory: 4Gi}, limits: {memory: 4Gi}}}]
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-05-20T12:00:04Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}
    initContainerStatuses:
    - {name: wait-for-db, image: 'registry.example.com/wait-for-db:2.2.3', ready: true, started: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-05-20T12:00:02Z', finishedAt: '2026-05-20T12:00:04Z'}}}
    containerStatuses: [{name: web, image: 'registry.example.com/web:3.1.0', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-54bb757688
    namespace: projects
    uid: a44fe68a-89a8-47f6-9a48-0f89449d7269
    creationTimestamp: '2026-06-01T11:33:00Z'
    labels: {app: web, pod-template-hash: 54bb757688}
    annotations: {deployment.kubernetes.io/revision: '2'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: ff98b238-1ee2-49ef-b1ea-a828f3cdd8a2, controller: true}]
  spec: {selector: {matchLabels: {app: web, pod-template-hash: 54bb757688}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-54bb757688-p8qnh
    namespace: projects
    uid: 9a99d407-9f1b-4e0b-afb1-35081d038963
    creationTimestamp: '2026-06-01T11:33:00Z'
    labels: {app: web, pod-template-hash: 54bb757688}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-54bb757688, uid: a44fe68a-89a8-47f6-9a48-0f89449d7269, controller: true}]
  spec:
    nodeName: app-1
    initContainers: [{name: wait-for-db, image: 'registry.example.com/wait-for-db:2.2.3', resources: {requests: {memory: 200Mi}, limits: {memory: 200Mi}}}]
    containers: [{name: web, image: 'registry.example.com/web:3.1.0', resources: {requests: {memory: 4Gi}, limits: {memory: 4Gi}}}]
  status:
    phase: Pending
    startTime: '2026-06-01T11:33:00Z'
    podIP: 192.0.2.102
    conditions:
    - {type: Initialized, status: 'False', reason: ContainersNotInitialized, lastTransitionTime: '2026-06-01T11:33:00Z'}
    - {type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:33:00Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:33:00Z'}
    initContainerStatuses:
    - name: wait-for-db
      image: 'registry.example.com/wait-for-db:2.2.3'
      ready: false
      started: false
      restartCount: 9
      state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=wait-for-db pod=web-54bb757688-p8qnh_projects(9a99d407-9f1b-4e0b-afb1-35081d038963)}}
      lastState: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-06-01T11:56:42Z', finishedAt: '2026-06-01T11:56:54Z'}}
    containerStatuses: [{name: web, image: 'registry.example.com/web:3.1.0', ready: false, started: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: web-54bb757688-p8qnh.18b4f1cbdcb27038, namespace: projects, creationTimestamp: '2026-06-01T11:33:30Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: projects, name: web-54bb757688-p8qnh, uid: 9a99d407-9f1b-4e0b-afb1-35081d038963, fieldPath: 'spec.initContainers{wait-for-db}'}
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container wait-for-db in pod web-54bb757688-p8qnh_projects(9a99d407-9f1b-4e0b-afb1-35081d038963)
  count: 110
  firstTimestamp: '2026-06-01T11:33:30Z'
  lastTimestamp: '2026-06-01T11:58:00Z'
  source: {component: kubelet, host: app-1}
