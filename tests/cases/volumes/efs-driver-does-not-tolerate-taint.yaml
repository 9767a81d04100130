# source: https://github.com/kubernetes-sigs/aws-efs-csi-driver/issues/122
# story: The workload tolerates a node's taint and the driver's DaemonSet does not, so the driver never runs there.
# expect: csi-driver-missing CSIDriver/efs.csi.aws.com
# mention: gpu-1 | tolerat | taint
# quiet: mount-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: general-1, uid: 7e0fca2e-d618-4310-ad94-38d0c49e4cbc, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.31.5-eks-5d632ec, containerRuntimeVersion: 'containerd://1.7.25'}}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: efs-csi-node, namespace: kube-system, uid: 8ee255f0-40e1-4be3-a163-8090c55a1f80, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {selector: {matchLabels: {app: efs-csi-node}}, template: {metadata: {labels: {app: efs-csi-node}}, spec: {containers: [{name: efs-plugin, image: 'registry.example.com/efs-plugin:4.5'}]}}}
  status: {desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberReady: 1, numberAvailable: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: efs-csi-node-slxdw, namespace: kube-system, uid: 24dc3378-21b8-43e0-85e7-7863ec73a5e9, creationTimestamp: '2026-05-12T12:00:00Z', labels: {app: efs-csi-node}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: efs-csi-node, uid: 8ee255f0-40e1-4be3-a163-8090c55a1f80, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: efs-plugin, image: 'registry.example.com/efs-plugin:4.5'}], nodeName: general-1}
  status: {phase: Running, startTime: '2026-05-12T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:06Z'}], containerStatuses: [{name: efs-plugin, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-12T12:00:06Z'}}}]}
- apiVersion: v1
  kind: Node
  metadata: {name: gpu-1, uid: e1140add-6715-412a-aa3d-af9d144aef12, creationTimestamp: '2026-06-01T07:00:00Z'}
  spec: {taints: [{key: dedicated, value: gpu, effect: NoSchedule}]}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T07:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.31.5-eks-5d632ec, containerRuntimeVersion: 'containerd://1.7.25'}}
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata: {name: general-1, uid: 26f2188d-b59c-45dd-9519-7615c625d0e5, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {drivers: [{name: efs.csi.aws.com, nodeID: general-1}]}
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata: {name: gpu-1, uid: ac07ef90-c38e-4827-bddd-0fd9bb72d537, creationTimestamp: '2026-06-01T07:00:00Z'}
  spec: {drivers: null}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: models, namespace: ml, uid: c6b2c44c-d3cf-4bd1-bd51-0dc295962240, creationTimestamp: '2026-05-02T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteMany], volumeName: models-efs}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: models-efs, uid: 7d9fbabc-4e90-4012-963c-4e929d2666a9, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {accessModes: [ReadWriteMany], claimRef: {namespace: ml, name: models, uid: c6b2c44c-d3cf-4bd1-bd51-0dc295962240}, csi: {driver: efs.csi.aws.com, volumeHandle: fs-0a1b2c3d}}
  status: {phase: Bound}
- apiVersion: v1
  kind: Pod
  metadata: {name: infer, namespace: ml, uid: 5ee4c49f-5577-4542-bfde-226be6f147b3, creationTimestamp: '2026-06-01T11:05:00Z'}
  spec: {containers: [{name: infer, image: 'registry.example.com/infer:5.7', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: models}}], tolerations: [{key: dedicated, operator: Exists}], nodeName: gpu-1}
  status: {phase: Pending, startTime: '2026-06-01T11:05:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:05:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:05:00Z', reason: ContainersNotReady}], containerStatuses: [{name: infer, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: infer.18b4f03d960ad812, namespace: ml, uid: 6322b90c-1360-48a7-895e-46b2605e07f3, creationTimestamp: '2026-06-01T11:05:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: ml, name: infer, uid: 5ee4c49f-5577-4542-bfde-226be6f147b3}
  message: 'MountVolume.MountDevice failed for volume "models-efs" : kubernetes.io/csi: attacher.MountDevice failed to create newCsiDriverClient: driver name efs.csi.aws.com not found in the list of registered CSI drivers'
  count: 35
  firstTimestamp: '2026-06-01T11:05:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: gpu-1}
