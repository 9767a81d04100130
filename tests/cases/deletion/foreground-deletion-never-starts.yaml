# source: https://github.com/kubernetes/kubernetes/issues/61175
# story: Objects deleted in the foreground stay for hours, one with dependents that nobody has begun to delete and one with none.
# expect: garbage-collector-stalled Lease/kube-system/kube-controller-manager
# quiet: finalizer-stuck
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: d0979caf-a37c-4055-88ff-35af801a3e4d, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.22.17, containerRuntimeVersion: 'docker://20.10.21'}}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-controller-manager, namespace: kube-system, uid: db92a300-54d7-4965-a014-a7916a8dd931, creationTimestamp: '2026-03-03T12:00:00Z'}
  spec: {holderIdentity: cp-1_3a1200cc-7753-438a-937b-9c5b2ed244d7, leaseDurationSeconds: 15, acquireTime: '2026-05-27T12:00:00.000000Z', renewTime: '2026-06-01T11:59:59.000000Z'}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-scheduler, namespace: kube-system, uid: d0dffec6-222a-4078-aa16-e8fc56ec558a, creationTimestamp: '2026-03-03T12:00:00Z'}
  spec: {holderIdentity: cp-1_a885ea80-436f-4922-83a6-dfed8837c045, leaseDurationSeconds: 15, renewTime: '2026-06-01T11:59:59.000000Z'}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: renderer, namespace: reports, uid: 726db033-7baf-4df2-8db4-266bbcf50e91, creationTimestamp: '2026-05-02T12:00:00Z', deletionTimestamp: '2026-06-01T07:00:00Z', deletionGracePeriodSeconds: 0, finalizers: [foregroundDeletion]}
  spec: {replicas: 1, selector: {matchLabels: {app: renderer}}, template: {metadata: {labels: {app: renderer}}, spec: {containers: [{name: renderer, image: 'registry.example.com/renderer:5.5'}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: renderer-8kvwlnk54, namespace: reports, uid: 8dc57809-41f6-4ed6-8192-da9d9c930b28, creationTimestamp: '2026-05-02T12:00:00Z', labels: {app: renderer, pod-template-hash: 8kvwlnk54}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: renderer, uid: 726db033-7baf-4df2-8db4-266bbcf50e91, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: renderer, pod-template-hash: 8kvwlnk54}}}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: renderer-8kvwlnk54-vzl69, namespace: reports, uid: a6912423-c4d9-4ea9-8ff0-771d24bc787a, creationTimestamp: '2026-05-24T12:00:00Z', labels: {app: renderer, pod-template-hash: 8kvwlnk54}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: renderer-8kvwlnk54, uid: 8dc57809-41f6-4ed6-8192-da9d9c930b28, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: renderer, image: 'registry.example.com/renderer:5.5'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-05-24T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-24T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-24T12:00:06Z'}], containerStatuses: [{name: renderer, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-24T12:00:06Z'}}}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: warmup, namespace: reports, uid: 4ba1d5e2-5c3a-4ed2-ab60-2a727c441687, creationTimestamp: '2026-05-31T12:00:00Z', deletionTimestamp: '2026-06-01T10:00:00Z', deletionGracePeriodSeconds: 0, finalizers: [foregroundDeletion]}
  spec: {template: {spec: {containers: [{name: warmup, image: 'registry.example.com/warmup:4.2'}], restartPolicy: Never}}}
  status: {succeeded: 1, completionTime: '2026-05-31T12:02:00Z', conditions: [{type: Complete, status: 'True', lastTransitionTime: '2026-05-31T12:02:00Z'}]}
