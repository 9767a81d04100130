# source: none; derived from Kubernetes' documented behaviour
# story: A preempted node announced its shutdown three minutes ago and ended its pod, which was replaced.
# expect: healthy
# quiet: node-not-ready, container-crashing
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: gke-spot-a, uid: 2cd8b362-67e4-4977-8ac1-6e2674382d17, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.4-gke.1415000, containerRuntimeVersion: 'containerd://1.7.24', osImage: Container-Optimized OS from Google, kernelVersion: 6.6.72+, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: gke-spot-b, uid: 65ab9e74-b932-4ecb-974a-76647f50eee8, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec:
    taints:
    - {key: cloud.google.com/impending-node-termination, effect: NoSchedule}
    - {key: node.kubernetes.io/not-ready, effect: NoSchedule, timeAdded: '2026-06-01T11:57:00Z'}
    - {key: node.kubernetes.io/not-ready, effect: NoExecute, timeAdded: '2026-06-01T11:57:00Z'}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'False', reason: KubeletNotReady, message: node is shutting down, lastTransitionTime: '2026-06-01T11:57:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z'}]
    nodeInfo: {kubeletVersion: v1.32.4-gke.1415000, containerRuntimeVersion: 'containerd://1.7.24', osImage: Container-Optimized OS from Google, kernelVersion: 6.6.72+, architecture: amd64}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: render, namespace: web, uid: f77908fd-4e1f-4234-b389-f1a01c48c51c, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
  spec: {replicas: 1, selector: {matchLabels: {app: render}}, template: {metadata: {labels: {app: render}}, spec: {containers: [{name: render, image: 'registry.example.com/render:2.8.2'}]}}}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-06-01T11:57:32Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-05-20T12:00:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: render-9d47bdcdf6
    namespace: web
    uid: c830c6c4-a49f-40f8-8914-37d885c3aa0c
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: render, pod-template-hash: 9d47bdcdf6}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: render, uid: f77908fd-4e1f-4234-b389-f1a01c48c51c, controller: true}]
  spec: {selector: {matchLabels: {app: render, pod-template-hash: 9d47bdcdf6}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: render-9d47bdcdf6-bjnlv
    namespace: web
    uid: a90785df-fb2d-468c-81e3-a36a69c42fed
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: render, pod-template-hash: 9d47bdcdf6}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: render-9d47bdcdf6, uid: c830c6c4-a49f-40f8-8914-37d885c3aa0c, controller: true}]
  spec: {nodeName: gke-spot-b, containers: [{name: render, image: 'registry.example.com/render:2.8.2'}]}
  status:
    phase: Failed
    reason: Terminated
    message: Pod was terminated in response to imminent node shutdown.
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions:
    - {type: DisruptionTarget, status: 'True', reason: TerminationByKubelet, message: Pod was terminated in response to imminent node shutdown., lastTransitionTime: '2026-06-01T11:57:18Z'}
    - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-06-01T11:57:18Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}
    containerStatuses:
    - {name: render, image: 'registry.example.com/render:2.8.2', ready: false, started: false, restartCount: 0, state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-05-20T12:00:06Z', finishedAt: '2026-06-01T11:57:18Z'}}}
- apiVersion: v1
  kind: Pod
  metadata:
    name: render-9d47bdcdf6-qtw58
    namespace: web
    uid: 870b7d72-b83e-4567-a911-e8f389374e2f
    creationTimestamp: '2026-06-01T11:57:24Z'
    labels: {app: render, pod-template-hash: 9d47bdcdf6}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: render-9d47bdcdf6, uid: c830c6c4-a49f-40f8-8914-37d885c3aa0c, controller: true}]
  spec: {nodeName: gke-spot-a, containers: [{name: render, image: 'registry.example.com/render:2.8.2'}]}
  status:
    phase: Running
    startTime: '2026-06-01T11:57:24Z'
    podIP: 192.0.2.102
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:57:32Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:57:24Z'}]
    containerStatuses: [{name: render, image: 'registry.example.com/render:2.8.2', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:57:30Z'}}}]
