# source: https://github.com/kubernetes/kubernetes/issues/44536
# story: Cinder refuses to attach a volume that another server holds.
# expect: volume-attached-elsewhere PersistentVolumeClaim/wiki/db-data
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: 9118bb16-000f-49c8-9a35-8ca00d75985d, creationTimestamp: '2026-05-04T00:41:00Z', labels: {kubernetes.io/hostname: worker-1}}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:00Z'}], nodeInfo: {kubeletVersion: v1.17.9, containerRuntimeVersion: 'docker://19.3.15'}}
- apiVersion: v1
  kind: Node
  metadata: {name: worker-2, uid: f2ee4e45-19f9-419c-895f-d7b326b94c7f, creationTimestamp: '2026-05-04T00:41:00Z', labels: {kubernetes.io/hostname: worker-2}}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:00Z'}], nodeInfo: {kubeletVersion: v1.17.9, containerRuntimeVersion: 'docker://19.3.15'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: db-data, namespace: wiki, uid: 1200339d-0687-49fa-9d1d-e2a05d158a2f, creationTimestamp: '2026-05-26T06:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 20Gi}}, volumeName: pvc-1200339d-0687-49fa-9d1d-e2a05d158a2f}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-1200339d-0687-49fa-9d1d-e2a05d158a2f, uid: 6050914a-9d33-401c-b53c-631cdfd43f37, creationTimestamp: '2026-05-26T06:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], capacity: {storage: 20Gi}, claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: db-data, uid: 1200339d-0687-49fa-9d1d-e2a05d158a2f, namespace: wiki}, cinder: {volumeID: 70ccec31-3571-410a-bc13-2d0d113db17d}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: wiki, uid: f4998d7c-4093-46de-a268-aa872607679d, creationTimestamp: '2026-06-01T11:13:00Z', generation: 1}
  spec: {replicas: 1, serviceName: db, selector: {matchLabels: {app: db}}, template: {metadata: {labels: {app: db}}, spec: {containers: [{name: db, image: 'registry.example.com/db:2.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: db-data}}]}}}
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 0, availableReplicas: 0, updatedReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: db-0, namespace: wiki, uid: 7961fd92-5d39-40a8-9a2e-f80f58ee8571, creationTimestamp: '2026-06-01T11:13:00Z', labels: {app: db}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, uid: f4998d7c-4093-46de-a268-aa872607679d, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: db, image: 'registry.example.com/db:2.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: db-data}}], nodeName: worker-1}
  status: {phase: Pending, startTime: '2026-06-01T11:13:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:13:00Z', reason: ContainersNotReady}], containerStatuses: [{name: db, image: 'registry.example.com/db:2.4', ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: db-0.18b433feff9243a8, namespace: wiki, uid: 29540a6e-b12a-41f6-942f-ddbb7a86f7a2, creationTimestamp: '2026-06-01T11:14:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: db-0, uid: 7961fd92-5d39-40a8-9a2e-f80f58ee8571, namespace: wiki}
  type: Warning
  reason: FailedAttachVolume
  message: "AttachVolume.Attach failed for volume \"pvc-1200339d-0687-49fa-9d1d-e2a05d158a2f\" : Expected HTTP response code [200] when accessing [POST http://nova.example.com:8774/v2/demo/servers/99c94309-570d-4195-9c24-42f9298cb3a5/os-volume_attachments], but got 400 instead\n{\"badRequest\": {\"message\": \"Invalid volume: volume '70ccec31-3571-410a-bc13-2d0d113db17d' status must be 'available'. Currently in 'in-use'\", \"code\": 400}}"
  count: 26
  firstTimestamp: '2026-06-01T11:14:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: attachdetach-controller}
- apiVersion: v1
  kind: Event
  metadata: {name: db-0.18b406b40928b5b7, namespace: wiki, uid: 80b0c08b-c770-4420-8aa4-248c8857f9a4, creationTimestamp: '2026-06-01T11:15:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: db-0, uid: 7961fd92-5d39-40a8-9a2e-f80f58ee8571, namespace: wiki}
  type: Warning
  reason: FailedMount
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[data]: timed out waiting for the condition'
  count: 26
  firstTimestamp: '2026-06-01T11:15:00Z'
  lastTimestamp: '2026-06-01T11:59:36Z'
  source: {component: kubelet, host: worker-1}
