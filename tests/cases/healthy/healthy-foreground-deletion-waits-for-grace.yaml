# source: none; a look-alike, derived from Kubernetes' documented behaviour
# story: The collector did its part: the StatefulSet waits for a pod that is 16 minutes into a 30-minute grace period.
# expect: healthy
# quiet: garbage-collector-stalled, finalizer-stuck, pod-stuck-terminating
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 681874a9-48a0-477e-99c9-43e6dcee0809, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.33.4, containerRuntimeVersion: 'containerd://2.0.5'}}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-controller-manager, namespace: kube-system, uid: 61434233-fabc-4452-b5f3-223130b42007, creationTimestamp: '2026-03-03T12:00:00Z'}
  spec: {holderIdentity: cp-1_d7a6fcea-97dd-4e9f-8476-64a343583e76, leaseDurationSeconds: 15, acquireTime: '2026-05-27T12:00:00.000000Z', renewTime: '2026-06-01T11:59:59.000000Z'}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-scheduler, namespace: kube-system, uid: f8b65bff-8c0a-46dd-9522-194b1f7c9f38, creationTimestamp: '2026-03-03T12:00:00Z'}
  spec: {holderIdentity: cp-1_d12d2e84-4aee-444d-9391-859a3874a12e, leaseDurationSeconds: 15, renewTime: '2026-06-01T11:59:59.000000Z'}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: broker, namespace: stream, uid: 4aeb3368-06b6-4a30-9861-6fb8cba5b40d, creationTimestamp: '2026-05-02T12:00:00Z', deletionTimestamp: '2026-06-01T11:44:00Z', deletionGracePeriodSeconds: 0, finalizers: [foregroundDeletion]}
  spec: {replicas: 1, selector: {matchLabels: {app: broker}}, template: {metadata: {labels: {app: broker}}, spec: {containers: [{name: broker, image: 'registry.example.com/broker:1.8'}], terminationGracePeriodSeconds: 1800}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: broker-0, namespace: stream, uid: e281aabf-0f1f-4307-9f06-768c5bff50b7, creationTimestamp: '2026-05-23T12:00:00Z', labels: {app: broker}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: broker, uid: 4aeb3368-06b6-4a30-9861-6fb8cba5b40d, controller: true, blockOwnerDeletion: true}], deletionTimestamp: '2026-06-01T12:14:00Z', deletionGracePeriodSeconds: 1800}
  spec: {containers: [{name: broker, image: 'registry.example.com/broker:1.8'}], terminationGracePeriodSeconds: 1800, nodeName: n1}
  status: {phase: Running, startTime: '2026-05-23T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-23T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-23T12:00:06Z'}], containerStatuses: [{name: broker, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-23T12:00:06Z'}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: broker-0.18b4f25e68ef7ded, namespace: stream, uid: f4697ace-a402-4de4-af3d-75d26ecd3fc2, creationTimestamp: '2026-06-01T11:44:00Z'}
  type: Normal
  reason: Killing
  involvedObject: {apiVersion: v1, kind: Pod, namespace: stream, name: broker-0, uid: e281aabf-0f1f-4307-9f06-768c5bff50b7, fieldPath: 'spec.containers{broker}'}
  message: Stopping container broker
  count: 1
  firstTimestamp: '2026-06-01T11:44:00Z'
  lastTimestamp: '2026-06-01T11:44:00Z'
  source: {component: kubelet, host: n1}
