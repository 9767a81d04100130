# source: https://github.com/rook/rook/issues/8058
# story: The automatic fsck gives up on an RBD volume; it needs a snapshot and a manual repair, and the reporter lost the data by deleting the claim.
# expect: filesystem-damaged PersistentVolume/pvc-58fa8028-d74e-4cc7-9371-83a646142aa5
# mention: fsck
# quiet: device-busy, mount-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 75f5fe72-baf8-43bf-896a-169dc38870e5, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.28.4, containerRuntimeVersion: 'cri-o://1.28.2'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data-galera-0, namespace: db, uid: 58fa8028-d74e-4cc7-9371-83a646142aa5, creationTimestamp: '2026-05-02T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], volumeName: pvc-58fa8028-d74e-4cc7-9371-83a646142aa5}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-58fa8028-d74e-4cc7-9371-83a646142aa5, uid: 950abf7b-8465-49ad-9419-066d8478796c, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], claimRef: {namespace: db, name: data-galera-0, uid: 58fa8028-d74e-4cc7-9371-83a646142aa5}, csi: {driver: rook-ceph.rbd.csi.ceph.com, volumeHandle: vol-fd2f8ee082aced739}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: galera, namespace: db, uid: 3890b8aa-286a-4f5d-a7b5-cce857c4268a, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: galera}}, template: {metadata: {labels: {app: galera}}, spec: {containers: [{name: mariadb, image: 'registry.example.com/mariadb:3.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-galera-0}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: galera-0, namespace: db, uid: bb9bc27a-bf7b-4cfa-92eb-b6502e6624ee, creationTimestamp: '2026-06-01T09:00:00Z', labels: {app: galera}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: galera, uid: 3890b8aa-286a-4f5d-a7b5-cce857c4268a, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: mariadb, image: 'registry.example.com/mariadb:3.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-galera-0}}], nodeName: n1}
  status: {phase: Pending, startTime: '2026-06-01T09:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T09:00:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T09:00:00Z', reason: ContainersNotReady}], containerStatuses: [{name: mariadb, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: galera-0.18b4e9795734baf4, namespace: db, uid: c5296ba3-01d6-4929-8e96-05d68ad5249f, creationTimestamp: '2026-06-01T09:01:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: db, name: galera-0, uid: bb9bc27a-bf7b-4cfa-92eb-b6502e6624ee}
  message: "MountVolume.MountDevice failed for volume \"pvc-58fa8028-d74e-4cc7-9371-83a646142aa5\" : rpc error: code = Internal desc = 'fsck' found errors on device /dev/rbd0 but could not correct them: fsck from util-linux 2.37.4\n/dev/rbd0 contains a file system with errors, check forced.\n/dev/rbd0: Inodes that were part of a corrupted orphan linked list found.\n\n/dev/rbd0: UNEXPECTED INCONSISTENCY; RUN fsck MANUALLY.\n\t(i.e., without -a or -p options)\n"
  count: 97
  firstTimestamp: '2026-06-01T09:01:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: n1}
