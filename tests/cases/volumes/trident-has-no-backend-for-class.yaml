# source: https://github.com/helm/charts/issues/11481
# story: No backend matches the class, and Trident says so in a Normal Event.
# expect: claim-unbound PersistentVolumeClaim/db/datadir
# mention: backend
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: bc9df599-115d-47cf-b26f-19280aeade9b, creationTimestamp: '2026-05-04T00:41:00Z', labels: {kubernetes.io/hostname: worker-1}}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:00Z'}], nodeInfo: {kubeletVersion: v1.19.9, containerRuntimeVersion: 'docker://19.3.15'}}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: basic, uid: 972939b0-db43-4386-90d5-fe140bf3d0a7, creationTimestamp: '2026-05-04T17:20:00Z'}
  provisioner: csi.trident.netapp.io
  volumeBindingMode: Immediate
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: datadir, namespace: db, uid: d14bb7f5-3306-4fbc-9d08-2eeac3034515, creationTimestamp: '2026-06-01T10:20:00Z', annotations: {volume.beta.kubernetes.io/storage-provisioner: csi.trident.netapp.io}, finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], storageClassName: basic, resources: {requests: {storage: 10Gi}}}
  status: {phase: Pending}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: mongo, namespace: db, uid: e42af0ad-88ad-4972-91ce-e715f45eaf1c, creationTimestamp: '2026-06-01T10:20:00Z', generation: 1}
  spec: {replicas: 1, serviceName: mongo, selector: {matchLabels: {app: mongo}}, template: {metadata: {labels: {app: mongo}}, spec: {containers: [{name: mongo, image: 'registry.example.com/mongo:2.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: datadir}}]}}}
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 0, availableReplicas: 0, updatedReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: mongo-0, namespace: db, uid: de27a24e-e134-49f8-90e1-fec9aa069dd3, creationTimestamp: '2026-06-01T10:20:00Z', labels: {app: mongo}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: mongo, uid: e42af0ad-88ad-4972-91ce-e715f45eaf1c, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: mongo, image: 'registry.example.com/mongo:2.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: datadir}}]}
  status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', lastTransitionTime: '2026-06-01T10:20:00Z', reason: Unschedulable, message: '0/1 nodes are available: 1 pod has unbound immediate PersistentVolumeClaims.'}]}
- apiVersion: v1
  kind: Event
  metadata: {name: datadir.18b4c376631129f3, namespace: db, uid: c1e299a3-cabe-4e52-990d-78d321f59868, creationTimestamp: '2026-06-01T10:20:00Z'}
  involvedObject: {apiVersion: v1, kind: PersistentVolumeClaim, name: datadir, uid: d14bb7f5-3306-4fbc-9d08-2eeac3034515, namespace: db}
  type: Normal
  reason: ProvisioningFailed
  message: no available backends for storage class basic
  count: 53
  firstTimestamp: '2026-06-01T10:20:00Z'
  lastTimestamp: '2026-06-01T11:58:00Z'
  source: {component: csi.trident.netapp.io}
- apiVersion: v1
  kind: Event
  metadata: {name: datadir.18b469aad80b891b, namespace: db, uid: f6c8a64a-c4ec-4fa2-9221-cbdae90ba887, creationTimestamp: '2026-06-01T10:20:00Z'}
  involvedObject: {apiVersion: v1, kind: PersistentVolumeClaim, name: datadir, uid: d14bb7f5-3306-4fbc-9d08-2eeac3034515, namespace: db}
  type: Normal
  reason: ExternalProvisioning
  message: 'waiting for a volume to be created, either by external provisioner "csi.trident.netapp.io" or manually created by system administrator'
  count: 53
  firstTimestamp: '2026-06-01T10:20:00Z'
  lastTimestamp: '2026-06-01T11:59:48Z'
  source: {component: persistentvolume-controller}
