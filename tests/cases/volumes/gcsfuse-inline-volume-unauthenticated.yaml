# source: https://github.com/GoogleCloudPlatform/gcs-fuse-csi-driver/issues/56
# story: The pod's workload identity is not accepted; the message ends in a deadline, but its code says Unauthenticated.
# expect: storage-access-denied Deployment/assets/thumbnailer
# quiet: storage-unreachable, csi-driver-missing
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: gke-pool-2, uid: 6e2fc062-1092-4411-86a9-5eaeaf8a6a7b, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.32.4-gke.1106000, containerRuntimeVersion: 'containerd://1.7.27'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: thumbnailer, namespace: assets, uid: 5d261c9b-d14e-490e-9c29-fd3e68b3655c, creationTimestamp: '2026-06-01T11:33:00Z'}
  spec: {replicas: 2, selector: {matchLabels: {app: thumbnailer}}, template: {metadata: {labels: {app: thumbnailer}}, spec: {containers: [{name: thumbnailer, image: 'registry.example.com/thumbnailer:3.3', volumeMounts: [{name: bucket, mountPath: /data}]}], volumes: [{name: bucket, csi: {driver: gcsfuse.csi.storage.gke.io, volumeAttributes: {bucketName: example-assets}}}]}}}
  status: {replicas: 2, updatedReplicas: 2, readyReplicas: 0, availableReplicas: 0}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: thumbnailer-ncqn6ppnm, namespace: assets, uid: 51aa0334-4571-4569-a9a4-5eb3cb143de0, creationTimestamp: '2026-06-01T11:33:00Z', labels: {app: thumbnailer, pod-template-hash: ncqn6ppnm}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: thumbnailer, uid: 5d261c9b-d14e-490e-9c29-fd3e68b3655c, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 2, selector: {matchLabels: {app: thumbnailer, pod-template-hash: ncqn6ppnm}}}
  status: {replicas: 2, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: thumbnailer-ncqn6ppnm-pzrwl, namespace: assets, uid: eb617d20-b370-4e4e-bafe-93309b502eef, creationTimestamp: '2026-06-01T11:33:00Z', labels: {app: thumbnailer, pod-template-hash: ncqn6ppnm}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: thumbnailer-ncqn6ppnm, uid: 51aa0334-4571-4569-a9a4-5eb3cb143de0, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: thumbnailer, image: 'registry.example.com/thumbnailer:3.3', volumeMounts: [{name: bucket, mountPath: /data}]}], volumes: [{name: bucket, csi: {driver: gcsfuse.csi.storage.gke.io, volumeAttributes: {bucketName: example-assets}}}], nodeName: gke-pool-2}
  status: {phase: Pending, startTime: '2026-06-01T11:33:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:33:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:33:00Z', reason: ContainersNotReady}], containerStatuses: [{name: thumbnailer, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: thumbnailer-ncqn6ppnm-xjz6n, namespace: assets, uid: 91eea853-c217-475c-83ab-774f27bc19bc, creationTimestamp: '2026-06-01T11:33:00Z', labels: {app: thumbnailer, pod-template-hash: ncqn6ppnm}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: thumbnailer-ncqn6ppnm, uid: 51aa0334-4571-4569-a9a4-5eb3cb143de0, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: thumbnailer, image: 'registry.example.com/thumbnailer:3.3', volumeMounts: [{name: bucket, mountPath: /data}]}], volumes: [{name: bucket, csi: {driver: gcsfuse.csi.storage.gke.io, volumeAttributes: {bucketName: example-assets}}}], nodeName: gke-pool-2}
  status: {phase: Pending, startTime: '2026-06-01T11:33:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:33:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:33:00Z', reason: ContainersNotReady}], containerStatuses: [{name: thumbnailer, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: thumbnailer-ncqn6ppnm-pzrwl.18b4f1d2b8aca486, namespace: assets, uid: 0d355119-f1a6-4622-be22-5c58b5f65794, creationTimestamp: '2026-06-01T11:34:00Z'}
  type: Warning
  reason: FailedMount
  regarding: {apiVersion: v1, kind: Pod, namespace: assets, name: thumbnailer-ncqn6ppnm-pzrwl, uid: eb617d20-b370-4e4e-bafe-93309b502eef}
  note: 'MountVolume.SetUp failed for volume "bucket" : rpc error: code = Unauthenticated desc = failed to prepare storage service: storage service manager failed to setup service: context deadline exceeded'
  eventTime: null
  deprecatedCount: 20
  deprecatedFirstTimestamp: '2026-06-01T11:34:00Z'
  deprecatedLastTimestamp: '2026-06-01T11:59:00Z'
  deprecatedSource: {component: kubelet, host: gke-pool-2}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: thumbnailer-ncqn6ppnm-xjz6n.18b4f1d2b6cf3c5d, namespace: assets, uid: 52921f33-24b7-41e7-a472-8b4b058697c8, creationTimestamp: '2026-06-01T11:34:00Z'}
  type: Warning
  reason: FailedMount
  regarding: {apiVersion: v1, kind: Pod, namespace: assets, name: thumbnailer-ncqn6ppnm-xjz6n, uid: 91eea853-c217-475c-83ab-774f27bc19bc}
  note: 'MountVolume.SetUp failed for volume "bucket" : rpc error: code = Unauthenticated desc = failed to prepare storage service: storage service manager failed to setup service: context deadline exceeded'
  eventTime: null
  deprecatedCount: 20
  deprecatedFirstTimestamp: '2026-06-01T11:34:00Z'
  deprecatedLastTimestamp: '2026-06-01T11:59:00Z'
  deprecatedSource: {component: kubelet, host: gke-pool-2}
