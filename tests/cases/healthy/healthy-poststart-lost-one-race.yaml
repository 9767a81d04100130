# source: none; a look-alike, derived from Kubernetes' documented behaviour
# story: The hook failed once at start; the second attempt worked, and the pod has been Ready for 43 minutes.
# expect: healthy
# quiet: poststart-hook-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 4207a599-8c25-48d7-bdb4-ef8715ca7471, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.30.9, containerRuntimeVersion: 'cri-o://1.30.10'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: rates, namespace: api, uid: a5991e70-27ab-4cfc-993b-4e8962bac841, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: rates}}, template: {metadata: {labels: {app: rates}}, spec: {containers: [{name: rates, image: 'registry.example.com/rates:3.1', lifecycle: {postStart: {httpGet: {path: /warm, port: 8080}}}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: rates-j59ks7mbp, namespace: api, uid: dc7bb3b9-36ce-44c7-ab2e-7412864efad7, creationTimestamp: '2026-05-02T12:00:00Z', labels: {app: rates, pod-template-hash: j59ks7mbp}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: rates, uid: a5991e70-27ab-4cfc-993b-4e8962bac841, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: rates, pod-template-hash: j59ks7mbp}}}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: rates-j59ks7mbp-4htz4, namespace: api, uid: b1cc94ba-a506-4386-8c47-0fe39b9cf6e6, creationTimestamp: '2026-06-01T11:16:00Z', labels: {app: rates, pod-template-hash: j59ks7mbp}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: rates-j59ks7mbp, uid: dc7bb3b9-36ce-44c7-ab2e-7412864efad7, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: rates, image: 'registry.example.com/rates:3.1', lifecycle: {postStart: {httpGet: {path: /warm, port: 8080}}}}], nodeName: n1}
  status: {phase: Running, startTime: '2026-06-01T11:16:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:16:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:16:24Z'}], containerStatuses: [{name: rates, ready: true, restartCount: 1, state: {running: {startedAt: '2026-06-01T11:16:24Z'}}, lastState: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-06-01T11:16:06Z', finishedAt: '2026-06-01T11:16:12Z'}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: rates-j59ks7mbp-4htz4.18b4f0da0f6af232, namespace: api, uid: ad4156eb-21cb-43f0-bd95-94eaf9dfe8b7, creationTimestamp: '2026-06-01T11:16:12Z'}
  type: Warning
  reason: FailedPostStartHook
  involvedObject: {apiVersion: v1, kind: Pod, namespace: api, name: rates-j59ks7mbp-4htz4, uid: b1cc94ba-a506-4386-8c47-0fe39b9cf6e6, fieldPath: 'spec.containers{rates}'}
  message: PostStartHook failed
  count: 1
  firstTimestamp: '2026-06-01T11:16:12Z'
  lastTimestamp: '2026-06-01T11:16:12Z'
  source: {component: kubelet, host: n1}
- apiVersion: v1
  kind: Event
  metadata: {name: rates-j59ks7mbp-4htz4.18b4f0da0b94fb8d, namespace: api, uid: c25bb1b7-6f03-428e-9af0-6f5e978c29ec, creationTimestamp: '2026-06-01T11:16:12Z'}
  type: Normal
  reason: Killing
  involvedObject: {apiVersion: v1, kind: Pod, namespace: api, name: rates-j59ks7mbp-4htz4, uid: b1cc94ba-a506-4386-8c47-0fe39b9cf6e6, fieldPath: 'spec.containers{rates}'}
  message: FailedPostStartHook
  count: 1
  firstTimestamp: '2026-06-01T11:16:12Z'
  lastTimestamp: '2026-06-01T11:16:12Z'
  source: {component: kubelet, host: n1}
