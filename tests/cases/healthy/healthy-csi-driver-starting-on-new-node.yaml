# source: https://github.com/kubernetes-sigs/aws-efs-csi-driver/issues/399
# story: A node joined under five minutes ago, and a pod got there while the driver's image is still being pulled.
# expect: healthy
# quiet: csi-driver-missing, mount-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: spot-7, uid: 09eded45-7343-4622-a10f-350c51f98341, creationTimestamp: '2026-06-01T11:55:30Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:56:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.32.3-eks-473151a, containerRuntimeVersion: 'containerd://1.7.27'}}
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata: {name: spot-7, uid: 116bc08f-fd2a-4650-aee3-a76c1bf686a0, creationTimestamp: '2026-06-01T11:55:30Z'}
  spec: {drivers: null}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: efs-csi-node, namespace: kube-system, uid: 60961add-b0d2-4ce0-8843-7fa5b4413bf3, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {selector: {matchLabels: {app: efs-csi-node}}, template: {metadata: {labels: {app: efs-csi-node}}, spec: {containers: [{name: efs-plugin, image: 'registry.example.com/efs-plugin:3.0'}]}}}
  status: {desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberReady: 0, numberAvailable: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: efs-csi-node-4shv7, namespace: kube-system, uid: 9dbe33ba-d9d3-41b1-9032-6fc0c6b6296a, creationTimestamp: '2026-06-01T11:55:36Z', labels: {app: efs-csi-node}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: efs-csi-node, uid: 60961add-b0d2-4ce0-8843-7fa5b4413bf3, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: efs-plugin, image: 'registry.example.com/efs-plugin:3.0'}], nodeName: spot-7}
  status: {phase: Pending, startTime: '2026-06-01T11:55:36Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:55:36Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:55:36Z', reason: ContainersNotReady}], containerStatuses: [{name: efs-plugin, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: media, namespace: cms, uid: 0c1f3024-1a75-477c-bfcd-b16495769f5d, creationTimestamp: '2026-05-02T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteMany], volumeName: media-efs}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: media-efs, uid: b14468ca-9f4a-4edb-9198-7cba6ccf4d44, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {accessModes: [ReadWriteMany], claimRef: {namespace: cms, name: media, uid: 0c1f3024-1a75-477c-bfcd-b16495769f5d}, csi: {driver: efs.csi.aws.com, volumeHandle: fs-0c4d5e6f}}
  status: {phase: Bound}
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: cms, uid: de6e1e14-2d3e-4dc0-9344-da617bb38b2c, creationTimestamp: '2026-06-01T11:56:06Z'}
  spec: {containers: [{name: web, image: 'registry.example.com/web:5.3', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: media}}], nodeName: spot-7}
  status: {phase: Pending, startTime: '2026-06-01T11:56:06Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:56:06Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:56:06Z', reason: ContainersNotReady}], containerStatuses: [{name: web, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: efs-csi-node-4shv7.18b4f308dc29e223, namespace: kube-system, uid: 107ea8ce-4f89-4115-bfb0-a15a7ffdd3da, creationTimestamp: '2026-06-01T11:56:12Z'}
  type: Normal
  reason: Pulling
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-system, name: efs-csi-node-4shv7, uid: 9dbe33ba-d9d3-41b1-9032-6fc0c6b6296a, fieldPath: 'spec.containers{efs-plugin}'}
  message: 'Pulling image "registry.example.com/efs-plugin:3.0"'
  count: 1
  firstTimestamp: '2026-06-01T11:56:12Z'
  lastTimestamp: '2026-06-01T11:56:12Z'
  source: {component: kubelet, host: spot-7}
- apiVersion: v1
  kind: Event
  metadata: {name: web.18b4f308d777dd4f, namespace: cms, uid: 3a94e423-230f-410a-93e5-93a25110ad23, creationTimestamp: '2026-06-01T11:56:12Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: cms, name: web, uid: de6e1e14-2d3e-4dc0-9344-da617bb38b2c}
  message: 'MountVolume.MountDevice failed for volume "media-efs" : kubernetes.io/csi: attacher.MountDevice failed to create newCsiDriverClient: driver name efs.csi.aws.com not found in the list of registered CSI drivers'
  count: 9
  firstTimestamp: '2026-06-01T11:56:12Z'
  lastTimestamp: '2026-06-01T11:58:24Z'
  source: {component: kubelet, host: spot-7}
