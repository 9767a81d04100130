# source: none; a look-alike, derived from Kubernetes' documented behaviour
# story: A claim has been Pending for days because the only workload that uses it is scaled to zero.
# expect: healthy
# quiet: claim-unbound
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 36320ec7-3336-4bdf-bcc6-99f3e808f4a8, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.33.4, containerRuntimeVersion: 'containerd://2.0.5'}}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: local-path, uid: b78ba891-a6cc-49f1-9918-d29d57aacf12, creationTimestamp: '2026-03-03T12:00:00Z'}
  provisioner: rancher.io/local-path
  volumeBindingMode: WaitForFirstConsumer
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: export-scratch, namespace: ops, uid: 4859e97b-3dec-4b08-bc7f-76f81e4a0486, creationTimestamp: '2026-05-29T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], storageClassName: local-path, resources: {requests: {storage: 20Gi}}}
  status: {phase: Pending}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: exporter, namespace: ops, uid: 2b389691-4f60-493b-99d4-682f02577a2d, creationTimestamp: '2026-05-29T12:00:00Z'}
  spec: {replicas: 0, selector: {matchLabels: {app: exporter}}, template: {metadata: {labels: {app: exporter}}, spec: {containers: [{name: exporter, image: 'registry.example.com/exporter:3.1', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: export-scratch}}]}}}
  status: {replicas: 0, updatedReplicas: 0, readyReplicas: 0, availableReplicas: 0}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: exporter-72mw5qr7k, namespace: ops, uid: c89f9a7c-b6a6-4a66-9547-f384ee12a2d9, creationTimestamp: '2026-05-29T12:00:00Z', labels: {app: exporter, pod-template-hash: 72mw5qr7k}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: exporter, uid: 2b389691-4f60-493b-99d4-682f02577a2d, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 0, selector: {matchLabels: {app: exporter, pod-template-hash: 72mw5qr7k}}}
  status: {replicas: 0, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: dashboard, namespace: ops, uid: af71865f-beff-4700-9129-34ca9e748886, creationTimestamp: '2026-05-29T12:00:00Z'}
  spec: {containers: [{name: dashboard, image: 'registry.example.com/dashboard:1.7'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-05-29T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-29T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-29T12:00:06Z'}], containerStatuses: [{name: dashboard, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-29T12:00:06Z'}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: export-scratch.18b407803d6b4098, namespace: ops, uid: 1b578576-9a20-420c-98ac-103a3a9e97df, creationTimestamp: '2026-05-29T12:00:00Z'}
  type: Normal
  reason: WaitForFirstConsumer
  involvedObject: {apiVersion: v1, kind: PersistentVolumeClaim, namespace: ops, name: export-scratch, uid: 4859e97b-3dec-4b08-bc7f-76f81e4a0486}
  message: waiting for first consumer to be created before binding
  count: 17280
  firstTimestamp: '2026-05-29T12:00:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: persistentvolume-controller}
