# source: https://github.com/aws/aws-node-termination-handler/issues/1124
# story: The old node was terminated and the forced detach took six minutes; the volume is now attached and the image is being pulled.
# expect: healthy
# quiet: volume-attached-elsewhere, mount-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n2, uid: df10122b-0741-4b4d-a202-007b59e0927e, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.31.5-eks-5d632ec, containerRuntimeVersion: 'containerd://1.7.25'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data-tsdb-0, namespace: metrics, uid: 89dff41c-adb1-4a83-9904-cc6d09df3490, creationTimestamp: '2026-05-02T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], volumeName: pvc-89dff41c-adb1-4a83-9904-cc6d09df3490}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-89dff41c-adb1-4a83-9904-cc6d09df3490, uid: 58fcf4e9-8fcc-41dd-86c2-638230eef52b, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], claimRef: {namespace: metrics, name: data-tsdb-0, uid: 89dff41c-adb1-4a83-9904-cc6d09df3490}, csi: {driver: ebs.csi.aws.com, volumeHandle: vol-46291b239d33a4261}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: tsdb, namespace: metrics, uid: 42282fdc-3305-42fe-be5d-b9a834a382b8, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: tsdb}}, template: {metadata: {labels: {app: tsdb}}, spec: {containers: [{name: tsdb, image: 'registry.example.com/tsdb:4.7', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-tsdb-0}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: tsdb-0, namespace: metrics, uid: 71bd687a-cc2f-4782-83bf-64b4464d8ace, creationTimestamp: '2026-06-01T11:53:06Z', labels: {app: tsdb}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: tsdb, uid: 42282fdc-3305-42fe-be5d-b9a834a382b8, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: tsdb, image: 'registry.example.com/tsdb:4.7', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-tsdb-0}}], nodeName: n2}
  status: {phase: Pending, startTime: '2026-06-01T11:53:06Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:53:06Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:53:06Z', reason: ContainersNotReady}], containerStatuses: [{name: tsdb, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata: {name: csi-e345691458cd68863a4ce379d593f3556dbeba9e0a082f47ecf322d4256664ff, uid: 29fa606f-8b0d-4669-be19-1625f126fab5, creationTimestamp: '2026-06-01T11:59:24Z', finalizers: [external-attacher/ebs-csi-aws-com]}
  spec: {attacher: ebs.csi.aws.com, nodeName: n2, source: {persistentVolumeName: pvc-89dff41c-adb1-4a83-9904-cc6d09df3490}}
  status: {attached: true}
- apiVersion: v1
  kind: Event
  metadata: {name: tsdb-0.18b4f2dd8cebc777, namespace: metrics, uid: ebcf6f43-a544-4395-9004-20aa99c9abad, creationTimestamp: '2026-06-01T11:53:06Z'}
  type: Warning
  reason: FailedAttachVolume
  involvedObject: {apiVersion: v1, kind: Pod, namespace: metrics, name: tsdb-0, uid: 71bd687a-cc2f-4782-83bf-64b4464d8ace}
  message: Multi-Attach error for volume "pvc-89dff41c-adb1-4a83-9904-cc6d09df3490" Volume is already exclusively attached to one node and can't be attached to another
  count: 1
  firstTimestamp: '2026-06-01T11:53:06Z'
  lastTimestamp: '2026-06-01T11:53:06Z'
  source: {component: attachdetach-controller}
- apiVersion: v1
  kind: Event
  metadata: {name: tsdb-0.18b4f336f4ec9f75, namespace: metrics, uid: 5518b6d4-9be9-4b07-bcdc-eabb66fb237b, creationTimestamp: '2026-06-01T11:59:30Z'}
  type: Normal
  reason: SuccessfulAttachVolume
  involvedObject: {apiVersion: v1, kind: Pod, namespace: metrics, name: tsdb-0, uid: 71bd687a-cc2f-4782-83bf-64b4464d8ace}
  message: AttachVolume.Attach succeeded for volume "pvc-89dff41c-adb1-4a83-9904-cc6d09df3490"
  count: 1
  firstTimestamp: '2026-06-01T11:59:30Z'
  lastTimestamp: '2026-06-01T11:59:30Z'
  source: {component: attachdetach-controller}
- apiVersion: v1
  kind: Event
  metadata: {name: tsdb-0.18b4f339bf1d2dd4, namespace: metrics, uid: baf17a30-6178-4dd2-b764-30608d790673, creationTimestamp: '2026-06-01T11:59:42Z'}
  type: Normal
  reason: Pulling
  involvedObject: {apiVersion: v1, kind: Pod, namespace: metrics, name: tsdb-0, uid: 71bd687a-cc2f-4782-83bf-64b4464d8ace, fieldPath: 'spec.containers{tsdb}'}
  message: 'Pulling image "registry.example.com/tsdb:4.7"'
  count: 1
  firstTimestamp: '2026-06-01T11:59:42Z'
  lastTimestamp: '2026-06-01T11:59:42Z'
  source: {component: kubelet, host: n2}
