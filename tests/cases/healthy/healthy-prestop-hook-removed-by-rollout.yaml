# source: https://github.com/canonical/microk8s/issues/138
# story: A hook that died with its own server was taken out; it failed for the last time when the fix was rolled out.
# expect: healthy
# quiet: prestop-hook-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 82621747-6a68-4af2-840e-3c921e204669, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.29.7, containerRuntimeVersion: 'containerd://1.7.19'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: front, namespace: web, uid: 63b134b0-37b1-44ab-ab9c-0f93387522c4, creationTimestamp: '2026-05-02T12:00:00Z', annotations: {deployment.kubernetes.io/revision: '2'}}
  spec: {replicas: 1, selector: {matchLabels: {app: front}}, template: {metadata: {labels: {app: front}}, spec: {containers: [{name: nginx, image: 'registry.example.com/nginx:1.5'}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: front-pxn2zxdtz, namespace: web, uid: 9cf07421-f40b-404d-a9bc-3bc69fddd689, creationTimestamp: '2026-06-01T11:34:00Z', labels: {app: front, pod-template-hash: pxn2zxdtz}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: front, uid: 63b134b0-37b1-44ab-ab9c-0f93387522c4, controller: true, blockOwnerDeletion: true}], annotations: {deployment.kubernetes.io/revision: '2'}}
  spec: {replicas: 1, selector: {matchLabels: {app: front, pod-template-hash: pxn2zxdtz}}}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: front-pxn2zxdtz-qvcsg, namespace: web, uid: 9015de8e-e4b8-4299-bad3-a78ce44dcf84, creationTimestamp: '2026-06-01T11:34:00Z', labels: {app: front, pod-template-hash: pxn2zxdtz}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: front-pxn2zxdtz, uid: 9cf07421-f40b-404d-a9bc-3bc69fddd689, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: nginx, image: 'registry.example.com/nginx:1.5'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-06-01T11:34:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:34:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:34:06Z'}], containerStatuses: [{name: nginx, ready: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:34:06Z'}}}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: front-csq7crxkb, namespace: web, uid: 6d3f3c7e-5574-4253-89eb-df05931c6c06, creationTimestamp: '2026-05-02T12:00:00Z', labels: {app: front, pod-template-hash: csq7crxkb}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: front, uid: 63b134b0-37b1-44ab-ab9c-0f93387522c4, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 0, selector: {matchLabels: {app: front, pod-template-hash: csq7crxkb}}, template: {metadata: {labels: {app: front, pod-template-hash: csq7crxkb}}, spec: {containers: [{name: nginx, image: 'registry.example.com/nginx:3.3', lifecycle: {preStop: {exec: {command: [bash, -c, nginx -s quit ; sleep 29]}}}}]}}}
  status: {replicas: 0}
- apiVersion: v1
  kind: Event
  metadata: {name: front-csq7crxkb-bn9wx.18b4f06781464b4c, namespace: web, uid: a07e9826-1aa8-4d58-9743-b2d9e626e301, creationTimestamp: '2026-06-01T11:08:00Z'}
  type: Warning
  reason: FailedPreStopHook
  involvedObject: {apiVersion: v1, kind: Pod, namespace: web, name: front-csq7crxkb-bn9wx, uid: 87ddbbea-f68a-4119-b361-e920ca210cb9, fieldPath: 'spec.containers{nginx}'}
  message: PreStopHook failed
  count: 1
  firstTimestamp: '2026-06-01T11:08:00Z'
  lastTimestamp: '2026-06-01T11:08:00Z'
  source: {component: kubelet, host: n1}
- apiVersion: v1
  kind: Event
  metadata: {name: front-csq7crxkb-r5qd9.18b4f1d6e8b203d6, namespace: web, uid: 3b907c66-8d70-47be-88fc-4c2329625c4d, creationTimestamp: '2026-06-01T11:34:18Z'}
  type: Warning
  reason: FailedPreStopHook
  involvedObject: {apiVersion: v1, kind: Pod, namespace: web, name: front-csq7crxkb-r5qd9, uid: 42de5597-e8ed-4fb7-b1ca-d0fe70bc0611, fieldPath: 'spec.containers{nginx}'}
  message: PreStopHook failed
  count: 1
  firstTimestamp: '2026-06-01T11:34:18Z'
  lastTimestamp: '2026-06-01T11:34:18Z'
  source: {component: kubelet, host: n1}
