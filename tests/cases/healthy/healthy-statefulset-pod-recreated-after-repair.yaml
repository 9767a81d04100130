# source: none; a look-alike, derived from Kubernetes' documented behaviour
# story: The node and the volume were repaired, and pg-0 was recreated 30 seconds ago; the Warnings belong to the earlier pod of that name.
# expect: healthy
# quiet: device-busy, filesystem-damaged
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 399845b1-4088-4166-8882-b897675169f8, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.30.6, containerRuntimeVersion: 'containerd://1.7.22'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data-pg-0, namespace: db, uid: 1fc4de8c-e07e-4647-9b0b-ded989813f55, creationTimestamp: '2026-05-02T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], volumeName: pg-data}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pg-data, uid: 72a9923f-2fb5-4435-af64-a6a71ab88b3c, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], claimRef: {namespace: db, name: data-pg-0, uid: 1fc4de8c-e07e-4647-9b0b-ded989813f55}, csi: {driver: driver.longhorn.io, volumeHandle: vol-16c3b9911e24187f5}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: pg, namespace: db, uid: 35f1b78b-a2ba-4798-bf06-8966a7c6d2db, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: pg}}, template: {metadata: {labels: {app: pg}}, spec: {containers: [{name: postgres, image: 'registry.example.com/postgres:3.6', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-pg-0}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: pg-0, namespace: db, uid: 616334f4-7a47-49fb-85de-1aa6339e005f, creationTimestamp: '2026-06-01T11:59:30Z', labels: {app: pg}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: pg, uid: 35f1b78b-a2ba-4798-bf06-8966a7c6d2db, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: postgres, image: 'registry.example.com/postgres:3.6', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-pg-0}}], nodeName: n1}
  status: {phase: Pending, startTime: '2026-06-01T11:59:30Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:30Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:30Z', reason: ContainersNotReady}], containerStatuses: [{name: postgres, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: pg-0.18b4ee629bf48f49, namespace: db, uid: 18661e89-c0b2-4ad4-ac1f-5f2687782806, creationTimestamp: '2026-06-01T10:31:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: db, name: pg-0, uid: bb67e222-8935-44d9-895c-999504cd77cd}
  message: "MountVolume.MountDevice failed for volume \"pg-data\" : rpc error: code = Internal desc = mount failed: exit status 32\nMounting command: mount\nMounting arguments: -t ext4 -o defaults /dev/longhorn/pg-data /var/lib/kubelet/plugins/kubernetes.io/csi/pv/pg-data/globalmount\nOutput: mount: /var/lib/kubelet/plugins/kubernetes.io/csi/pv/pg-data/globalmount: /dev/longhorn/pg-data already mounted or mount point busy.\n"
  count: 32
  firstTimestamp: '2026-06-01T10:31:00Z'
  lastTimestamp: '2026-06-01T11:20:00Z'
  source: {component: kubelet, host: n1}
- apiVersion: v1
  kind: Event
  metadata: {name: pg-0.18b4f12b1790e8ad, namespace: db, uid: 63eeeb8a-5db8-4362-8e1f-84ea75ed6236, creationTimestamp: '2026-06-01T11:22:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: db, name: pg-0, uid: bb67e222-8935-44d9-895c-999504cd77cd}
  message: "MountVolume.MountDevice failed for volume \"pg-data\" : rpc error: code = Internal desc = 'fsck' found errors on device /dev/longhorn/pg-data but could not correct them: fsck from util-linux 2.37.4\n/dev/longhorn/pg-data: UNEXPECTED INCONSISTENCY; RUN fsck MANUALLY.\n"
  count: 14
  firstTimestamp: '2026-06-01T11:22:00Z'
  lastTimestamp: '2026-06-01T11:48:00Z'
  source: {component: kubelet, host: n1}
