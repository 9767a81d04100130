# source: none; derived from Kubernetes' documented behaviour
# story: A rollout is in progress. Its new pod has failed a startup probe for four minutes, well within the ten that the probe allows.
# expect: healthy
# quiet: probe-failing, rollout-stalled
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: app-1, uid: 007b0674-02ca-44ff-8a02-aae06e26b689, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.5, containerRuntimeVersion: 'containerd://1.7.27', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: model, namespace: ml, uid: 07b602e2-a583-485f-977a-bc1abdf3f878, creationTimestamp: '2026-05-20T12:00:00Z', generation: 2, annotations: {deployment.kubernetes.io/revision: '2'}}
  spec:
    replicas: 1
    progressDeadlineSeconds: 900
    selector: {matchLabels: {app: model}}
    template:
      metadata: {labels: {app: model}}
      spec: {containers: [{name: model, image: 'registry.example.com/model:7.1', startupProbe: {httpGet: {path: /healthz, port: 8080}, periodSeconds: 10, failureThreshold: 60}}]}
  status:
    observedGeneration: 2
    replicas: 2
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-05-20T12:00:08Z'}
    - {type: Progressing, status: 'True', reason: ReplicaSetUpdated, message: ReplicaSet "model-959bc6fcbc" is progressing., lastTransitionTime: '2026-05-20T12:00:00Z', lastUpdateTime: '2026-06-01T11:56:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: model-cdd7977f5f
    namespace: ml
    uid: b0e573da-106e-4ff6-a241-9e51c569c8e6
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: model, pod-template-hash: cdd7977f5f}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: model, uid: 07b602e2-a583-485f-977a-bc1abdf3f878, controller: true}]
  spec: {selector: {matchLabels: {app: model, pod-template-hash: cdd7977f5f}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: model-cdd7977f5f-2k59v
    namespace: ml
    uid: 6c0228ed-1203-4d86-aa1e-377319ecea6d
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: model, pod-template-hash: cdd7977f5f}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: model-cdd7977f5f, uid: b0e573da-106e-4ff6-a241-9e51c569c8e6, controller: true}]
  spec: {nodeName: app-1, containers: [{name: model, image: 'registry.example.com/model:7.0', startupProbe: {httpGet: {path: /healthz, port: 8080}, periodSeconds: 10, failureThreshold: 60}}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: model, image: 'registry.example.com/model:7.0', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: model-959bc6fcbc
    namespace: ml
    uid: f8be30c2-0551-4176-9b8c-64f763ff5bea
    creationTimestamp: '2026-06-01T11:56:00Z'
    labels: {app: model, pod-template-hash: 959bc6fcbc}
    annotations: {deployment.kubernetes.io/revision: '2'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: model, uid: 07b602e2-a583-485f-977a-bc1abdf3f878, controller: true}]
  spec: {selector: {matchLabels: {app: model, pod-template-hash: 959bc6fcbc}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: model-959bc6fcbc-ljn48
    namespace: ml
    uid: b288812f-b5ea-46f3-aed9-8ec932d52ac5
    creationTimestamp: '2026-06-01T11:56:00Z'
    labels: {app: model, pod-template-hash: 959bc6fcbc}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: model-959bc6fcbc, uid: f8be30c2-0551-4176-9b8c-64f763ff5bea, controller: true}]
  spec: {nodeName: app-1, containers: [{name: model, image: 'registry.example.com/model:7.1', startupProbe: {httpGet: {path: /healthz, port: 8080}, periodSeconds: 10, failureThreshold: 60}}]}
  status:
    phase: Running
    startTime: '2026-06-01T11:56:00Z'
    podIP: 192.0.2.102
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:56:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:56:00Z'}]
    containerStatuses: [{name: model, image: 'registry.example.com/model:7.1', ready: false, started: false, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:56:06Z'}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: model-959bc6fcbc-ljn48.18b4f308e7be6684, namespace: ml, creationTimestamp: '2026-06-01T11:56:12Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: ml, name: model-959bc6fcbc-ljn48, uid: b288812f-b5ea-46f3-aed9-8ec932d52ac5, fieldPath: 'spec.containers{model}'}
  type: Warning
  reason: Unhealthy
  message: 'Startup probe failed: Get "http://192.0.2.102:8080/healthz": dial tcp 192.0.2.102:8080: connect: connection refused'
  count: 22
  firstTimestamp: '2026-06-01T11:56:12Z'
  lastTimestamp: '2026-06-01T11:59:42Z'
  source: {component: kubelet, host: app-1}
