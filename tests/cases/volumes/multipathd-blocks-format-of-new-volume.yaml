# source: https://github.com/longhorn/longhorn/issues/1210
# story: multipathd took a new device before it was formatted; newer drivers add mke2fs's output to the report's bare exit status.
# expect: device-busy Node/rke-3
# mention: multipath
# quiet: filesystem-damaged
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: rke-3, uid: df75ce6a-41fc-4cbf-87e5-25d09d9ae3b3, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.32.5+rke2r1, containerRuntimeVersion: 'containerd://2.0.5-k3s1'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data-nats-0, namespace: queue, uid: c8f972b2-d199-41d4-9da1-c1a09d8a3858, creationTimestamp: '2026-06-01T11:41:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], volumeName: pvc-c8f972b2-d199-41d4-9da1-c1a09d8a3858}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-c8f972b2-d199-41d4-9da1-c1a09d8a3858, uid: 0d783661-0e22-48f3-ba4d-dab1a509ae86, creationTimestamp: '2026-06-01T11:41:00Z'}
  spec: {accessModes: [ReadWriteOnce], claimRef: {namespace: queue, name: data-nats-0, uid: c8f972b2-d199-41d4-9da1-c1a09d8a3858}, csi: {driver: driver.longhorn.io, volumeHandle: vol-0034778b8fb6eaf0c}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: nats, namespace: queue, uid: 264508ab-3f25-4bdf-80ed-49faef223f96, creationTimestamp: '2026-06-01T11:41:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: nats}}, template: {metadata: {labels: {app: nats}}, spec: {containers: [{name: nats, image: 'registry.example.com/nats:4.2', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-nats-0}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: nats-0, namespace: queue, uid: 4d94e63f-1c3e-4f30-a004-89983a332b0f, creationTimestamp: '2026-06-01T11:41:00Z', labels: {app: nats}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: nats, uid: 264508ab-3f25-4bdf-80ed-49faef223f96, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: nats, image: 'registry.example.com/nats:4.2', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-nats-0}}], nodeName: rke-3}
  status: {phase: Pending, startTime: '2026-06-01T11:41:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:41:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:41:00Z', reason: ContainersNotReady}], containerStatuses: [{name: nats, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: nats-0.18b4f238b34414af, namespace: queue, uid: df43543c-0b3f-4a21-ac19-4691cbe03687, creationTimestamp: '2026-06-01T11:41:18Z'}
  type: Normal
  reason: SuccessfulAttachVolume
  regarding: {apiVersion: v1, kind: Pod, namespace: queue, name: nats-0, uid: 4d94e63f-1c3e-4f30-a004-89983a332b0f}
  note: AttachVolume.Attach succeeded for volume "pvc-c8f972b2-d199-41d4-9da1-c1a09d8a3858"
  eventTime: null
  deprecatedCount: 1
  deprecatedFirstTimestamp: '2026-06-01T11:41:18Z'
  deprecatedLastTimestamp: '2026-06-01T11:41:18Z'
  deprecatedSource: {component: attachdetach-controller}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: nats-0.18b4f23b7c5d5b28, namespace: queue, uid: 40d0fb7c-d43f-4267-9a86-32d1b4ac98ab, creationTimestamp: '2026-06-01T11:41:30Z'}
  type: Warning
  reason: FailedMount
  regarding: {apiVersion: v1, kind: Pod, namespace: queue, name: nats-0, uid: 4d94e63f-1c3e-4f30-a004-89983a332b0f}
  note: "MountVolume.MountDevice failed for volume \"pvc-c8f972b2-d199-41d4-9da1-c1a09d8a3858\" : rpc error: code = Internal desc = format of disk \"/dev/longhorn/pvc-c8f972b2-d199-41d4-9da1-c1a09d8a3858\" failed: type:(\"ext4\") target:(\"/var/lib/kubelet/plugins/kubernetes.io/csi/driver.longhorn.io/9401252eb12e5b6c95c34d14a64a952ca9fc94e3bbb4a79858e738bd6accd1ad/globalmount\") options:(\"defaults\") errcode:(exit status 1) output:(mke2fs 1.47.0 (5-Feb-2023)\n/dev/longhorn/pvc-c8f972b2-d199-41d4-9da1-c1a09d8a3858 is apparently in use by the system; will not make a filesystem here!\n) "
  eventTime: null
  deprecatedCount: 16
  deprecatedFirstTimestamp: '2026-06-01T11:41:30Z'
  deprecatedLastTimestamp: '2026-06-01T11:59:00Z'
  deprecatedSource: {component: kubelet, host: rke-3}
