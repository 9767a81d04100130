# source: none; derived from Kubernetes' documented behaviour
# story: One claim is listed as two volumes, so the kubelet waits for ever and reports nothing; the volume is attached to the right node.
# expect: mount-failed Deployment/photos/gallery
# quiet: volume-attached-elsewhere
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: c1459035-16bd-414c-b5e2-4cd22e01aca9, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.30.4, containerRuntimeVersion: 'containerd://1.7.20'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: library, namespace: photos, uid: c0a74f86-7fa9-467b-ae06-f22cb7db038f, creationTimestamp: '2026-05-02T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], volumeName: pvc-c0a74f86-7fa9-467b-ae06-f22cb7db038f}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-c0a74f86-7fa9-467b-ae06-f22cb7db038f, uid: 23e2330b-7e2c-4f38-a687-008870cdc780, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], claimRef: {namespace: photos, name: library, uid: c0a74f86-7fa9-467b-ae06-f22cb7db038f}, csi: {driver: ebs.csi.aws.com, volumeHandle: vol-addedde62962d0aa9}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: gallery, namespace: photos, uid: 8871572b-333a-4642-a6c2-22560dff2d90, creationTimestamp: '2026-06-01T10:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: gallery}}, template: {metadata: {labels: {app: gallery}}, spec: {containers: [{name: gallery, image: 'registry.example.com/gallery:2.4', volumeMounts: [{name: data, mountPath: /data}, {name: thumbs, mountPath: /thumbs}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: library}}, {name: thumbs, persistentVolumeClaim: {claimName: library}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: gallery-8zgfvgwkq, namespace: photos, uid: 2cd7a651-0440-4d29-8f1f-13a6f909c207, creationTimestamp: '2026-06-01T10:00:00Z', labels: {app: gallery, pod-template-hash: 8zgfvgwkq}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: gallery, uid: 8871572b-333a-4642-a6c2-22560dff2d90, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: gallery, pod-template-hash: 8zgfvgwkq}}}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: gallery-8zgfvgwkq-72lqc, namespace: photos, uid: 62a43270-a8e0-48f7-b600-51170a5fa3d4, creationTimestamp: '2026-06-01T10:00:00Z', labels: {app: gallery, pod-template-hash: 8zgfvgwkq}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: gallery-8zgfvgwkq, uid: 2cd7a651-0440-4d29-8f1f-13a6f909c207, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: gallery, image: 'registry.example.com/gallery:2.4', volumeMounts: [{name: data, mountPath: /data}, {name: thumbs, mountPath: /thumbs}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: library}}, {name: thumbs, persistentVolumeClaim: {claimName: library}}], nodeName: n1}
  status: {phase: Pending, startTime: '2026-06-01T10:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:00:00Z', reason: ContainersNotReady}, {type: PodReadyToStartContainers, status: 'False', lastTransitionTime: '2026-06-01T10:00:00Z'}], containerStatuses: [{name: gallery, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata: {name: csi-fb73ccf76b5305d0053b61c98e670b2db4cc1d258fc47c358b52c8ee748fbacf, uid: 7e9ca3c7-10ed-41a0-9fd4-e5b89e484dfa, creationTimestamp: '2026-06-01T10:00:00Z', finalizers: [external-attacher/ebs-csi-aws-com]}
  spec: {attacher: ebs.csi.aws.com, nodeName: n1, source: {persistentVolumeName: pvc-c0a74f86-7fa9-467b-ae06-f22cb7db038f}}
  status: {attached: true}
