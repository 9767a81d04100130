# source: https://github.com/longhorn/longhorn/issues/1819
# story: multipathd claims the Longhorn devices on one node, so two unrelated volumes will not mount; blacklisting them fixes it.
# expect: device-busy Node/edge-2
# mention: multipath
# quiet: filesystem-damaged, volume-attached-elsewhere
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: edge-2, uid: 1ce2a0bf-8c63-40ac-945e-18d025828cad, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.28.9+k3s1, containerRuntimeVersion: 'containerd://1.7.15-k3s1'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: pages, namespace: wiki, uid: d21bd7fd-94cb-4e4c-9526-15e220819dfe, creationTimestamp: '2026-05-02T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], volumeName: pvc-d21bd7fd-94cb-4e4c-9526-15e220819dfe}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-d21bd7fd-94cb-4e4c-9526-15e220819dfe, uid: ee7fbd00-4712-4bd4-bbd0-82ae24b5f6bf, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], claimRef: {namespace: wiki, name: pages, uid: d21bd7fd-94cb-4e4c-9526-15e220819dfe}, csi: {driver: driver.longhorn.io, volumeHandle: vol-2c2e75f672d47db25}}
  status: {phase: Bound}
- apiVersion: v1
  kind: Pod
  metadata: {name: pages, namespace: wiki, uid: dd8d8c3b-018f-4edf-97c1-434281996472, creationTimestamp: '2026-06-01T10:55:00Z'}
  spec: {containers: [{name: pages, image: 'registry.example.com/pages:1.0', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: pages}}], nodeName: edge-2}
  status: {phase: Pending, startTime: '2026-06-01T10:55:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:55:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:55:00Z', reason: ContainersNotReady}], containerStatuses: [{name: pages, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: keys, namespace: auth, uid: e423f0a4-4c05-4f14-b702-1afb0a232fb5, creationTimestamp: '2026-05-02T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], volumeName: pvc-e423f0a4-4c05-4f14-b702-1afb0a232fb5}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-e423f0a4-4c05-4f14-b702-1afb0a232fb5, uid: c82e112d-87fc-4f0f-8824-7c1a2ccb025c, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], claimRef: {namespace: auth, name: keys, uid: e423f0a4-4c05-4f14-b702-1afb0a232fb5}, csi: {driver: driver.longhorn.io, volumeHandle: vol-292d7e3fc0a54e119}}
  status: {phase: Bound}
- apiVersion: v1
  kind: Pod
  metadata: {name: keys, namespace: auth, uid: e54eb6b9-e062-4776-855d-ac6ad229a499, creationTimestamp: '2026-06-01T11:40:00Z'}
  spec: {containers: [{name: keys, image: 'registry.example.com/keys:4.3', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: keys}}], nodeName: edge-2}
  status: {phase: Pending, startTime: '2026-06-01T11:40:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:40:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z', reason: ContainersNotReady}], containerStatuses: [{name: keys, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: pages.18b4efb617c4676d, namespace: wiki, uid: 96a03270-eff6-471f-9935-c602846eb1e0, creationTimestamp: '2026-06-01T10:55:18Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: wiki, name: pages, uid: dd8d8c3b-018f-4edf-97c1-434281996472}
  message: "MountVolume.MountDevice failed for volume \"pvc-d21bd7fd-94cb-4e4c-9526-15e220819dfe\" : rpc error: code = Internal desc = mount failed: exit status 32\nMounting command: mount\nMounting arguments: -t ext4 -o defaults /dev/longhorn/pvc-d21bd7fd-94cb-4e4c-9526-15e220819dfe /var/lib/kubelet/plugins/kubernetes.io/csi/driver.longhorn.io/5b626eb4f864aa50fa76b9b4c9c749f952666973b27f761f27a2a20eb3678832/globalmount\nOutput: mount: /var/lib/kubelet/plugins/kubernetes.io/csi/driver.longhorn.io/5b626eb4f864aa50fa76b9b4c9c749f952666973b27f761f27a2a20eb3678832/globalmount: /dev/longhorn/pvc-d21bd7fd-94cb-4e4c-9526-15e220819dfe already mounted or mount point busy.\n"
  count: 39
  firstTimestamp: '2026-06-01T10:55:18Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: edge-2}
- apiVersion: v1
  kind: Event
  metadata: {name: keys.18b4f22ab8f0dcac, namespace: auth, uid: cbcfa8ef-ff79-4142-8d94-5f3f5b5ccd09, creationTimestamp: '2026-06-01T11:40:18Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: auth, name: keys, uid: e54eb6b9-e062-4776-855d-ac6ad229a499}
  message: "MountVolume.MountDevice failed for volume \"pvc-e423f0a4-4c05-4f14-b702-1afb0a232fb5\" : rpc error: code = Internal desc = mount failed: exit status 32\nMounting command: mount\nMounting arguments: -t ext4 -o defaults /dev/longhorn/pvc-e423f0a4-4c05-4f14-b702-1afb0a232fb5 /var/lib/kubelet/plugins/kubernetes.io/csi/driver.longhorn.io/0c00566da5037fe933a81f915e76841d0a27d902129c93534bcc871f4477577c/globalmount\nOutput: mount: /var/lib/kubelet/plugins/kubernetes.io/csi/driver.longhorn.io/0c00566da5037fe933a81f915e76841d0a27d902129c93534bcc871f4477577c/globalmount: /dev/longhorn/pvc-e423f0a4-4c05-4f14-b702-1afb0a232fb5 already mounted or mount point busy.\n"
  count: 17
  firstTimestamp: '2026-06-01T11:40:18Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: edge-2}
