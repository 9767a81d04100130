# source: https://github.com/runwhen-contrib/runwhen-local/issues/226
# story: A claim was deleted while its pod runs; it stays Bound and Terminating, and the data goes when the pod next stops.
# expect: claim-in-use StatefulSet/db/pg
# mention: data-pg-0
# quiet: finalizer-stuck
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: fa40f746-e411-4681-8812-80325666a1b0, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.27.16, containerRuntimeVersion: 'cri-o://1.27.8'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data-pg-0, namespace: db, uid: 68c42c74-7780-477b-ac37-6e0ce194db46, creationTimestamp: '2026-05-02T12:00:00Z', deletionTimestamp: '2026-06-01T09:00:00Z', deletionGracePeriodSeconds: 0, finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], volumeName: pvc-68c42c74-7780-477b-ac37-6e0ce194db46}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-68c42c74-7780-477b-ac37-6e0ce194db46, uid: 5a7b08e3-bb38-403a-b660-78dc2f48149c, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], claimRef: {namespace: db, name: data-pg-0, uid: 68c42c74-7780-477b-ac37-6e0ce194db46}, csi: {driver: cinder.csi.openstack.org, volumeHandle: vol-a492223e9e309a35b}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: pg, namespace: db, uid: df39f7ad-5f1d-4278-9a7b-30157cad438e, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: pg}}, template: {metadata: {labels: {app: pg}}, spec: {containers: [{name: postgres, image: 'registry.example.com/postgres:3.6', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-pg-0}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: pg-0, namespace: db, uid: 42a544cd-7452-40fa-9467-7f4acc63b0eb, creationTimestamp: '2026-05-20T12:00:00Z', labels: {app: pg}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: pg, uid: df39f7ad-5f1d-4278-9a7b-30157cad438e, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: postgres, image: 'registry.example.com/postgres:3.6', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-pg-0}}], nodeName: n1}
  status: {phase: Running, startTime: '2026-05-20T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:06Z'}], containerStatuses: [{name: postgres, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]}
