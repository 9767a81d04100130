# source: https://github.com/ministryofjustice/cloud-platform/issues/7561
# story: One node reached its BPF JIT limit, so no sandbox starts there; the pods themselves are fine.
# expect: runtime-broken Node/worker-2
# mention: seccomp | 524
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: '6c77a2c4-5220-4e27-880b-ce93db95ab4f', creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux}}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: '15Gi', pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-05-02T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:59:12Z'}]
    nodeInfo: {kubeletVersion: v1.33.4, containerRuntimeVersion: 'containerd://1.7.27', operatingSystem: linux, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: worker-2, uid: '3016374f-d8be-44d5-86c2-199aa4a5f8d2', creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/hostname: worker-2, kubernetes.io/os: linux}}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: '15Gi', pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-05-02T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:59:12Z'}]
    nodeInfo: {kubeletVersion: v1.33.4, containerRuntimeVersion: 'containerd://1.7.27', operatingSystem: linux, architecture: amd64}
- apiVersion: v1
  kind: Pod
  metadata: {name: warm, namespace: search, uid: '75e86f18-ae21-481e-9b3e-fb3bf5a1bffe', creationTimestamp: '2026-06-01T11:53:00Z'}
  spec: {containers: [{name: warm, image: 'registry.example.com/warm:1.7.6'}], nodeName: worker-1}
  status:
    phase: Running
    startTime: '2026-06-01T11:53:00Z'
    podIP: '192.0.2.21'
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:53:12Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:53:00Z'}]
    containerStatuses: [{name: warm, image: 'registry.example.com/warm:1.7.6', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:53:06Z'}}}]
- apiVersion: batch/v1
  kind: Job
  metadata: {name: reindex, namespace: search, uid: d158d83f-2095-447e-915d-8f9231d4a668, creationTimestamp: '2026-06-01T11:31:00Z', generation: 1}
  spec: {template: {metadata: {labels: {job-name: reindex}}, spec: {containers: [{name: reindex, image: 'registry.example.com/reindex:5.4.4'}], restartPolicy: Never}}}
  status: {active: 1, ready: 0, startTime: '2026-06-01T11:31:00Z'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: reindex-wsmdv
    namespace: search
    uid: '78a53163-d825-4fa6-8fc2-a40e5164630a'
    creationTimestamp: '2026-06-01T11:31:00Z'
    labels: {job-name: reindex}
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: reindex, uid: d158d83f-2095-447e-915d-8f9231d4a668, controller: true}]
  spec: {containers: [{name: reindex, image: 'registry.example.com/reindex:5.4.4'}], restartPolicy: Never, nodeName: worker-2}
  status:
    phase: Pending
    startTime: '2026-06-01T11:31:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:31:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:31:00Z'}]
    containerStatuses: [{name: reindex, image: 'registry.example.com/reindex:5.4.4', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: api, namespace: forms, uid: e61fbd74-d4dc-4f99-b12f-50cf613fca41, creationTimestamp: '2026-05-23T12:00:00Z', generation: 1}
  spec: {replicas: 1, selector: {matchLabels: {app: api}}, template: {metadata: {labels: {app: api}}, spec: {containers: [{name: api, image: 'registry.example.com/api:1.5.6'}]}}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: api-0
    namespace: forms
    uid: f6e15aa4-1d51-4ced-9338-46f7247532c4
    creationTimestamp: '2026-06-01T11:43:00Z'
    labels: {app: api}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: api, uid: e61fbd74-d4dc-4f99-b12f-50cf613fca41, controller: true}]
  spec: {containers: [{name: api, image: 'registry.example.com/api:1.5.6'}], nodeName: worker-2}
  status:
    phase: Pending
    startTime: '2026-06-01T11:43:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:43:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:43:00Z'}]
    containerStatuses: [{name: api, image: 'registry.example.com/api:1.5.6', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: reindex-wsmdv.18b405c95877e77b, namespace: search, creationTimestamp: '2026-06-01T11:31:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: search, name: reindex-wsmdv, uid: '78a53163-d825-4fa6-8fc2-a40e5164630a'}
  type: Warning
  reason: FailedCreatePodSandBox
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: unable to init seccomp: error loading seccomp filter into kernel: error loading seccomp filter: errno 524: unknown'
  count: 116
  firstTimestamp: '2026-06-01T11:31:06Z'
  lastTimestamp: '2026-06-01T11:58:30Z'
  source: {component: kubelet, host: worker-2}
- apiVersion: v1
  kind: Event
  metadata: {name: api-0.18b4c286b5232d9b, namespace: forms, creationTimestamp: '2026-06-01T11:43:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: forms, name: api-0, uid: f6e15aa4-1d51-4ced-9338-46f7247532c4}
  type: Warning
  reason: FailedCreatePodSandBox
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: unable to init seccomp: error loading seccomp filter into kernel: error loading seccomp filter: errno 524: unknown'
  count: 68
  firstTimestamp: '2026-06-01T11:43:06Z'
  lastTimestamp: '2026-06-01T11:58:30Z'
  source: {component: kubelet, host: worker-2}
