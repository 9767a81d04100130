# source: none; a look-alike, derived from Kubernetes' documented behaviour
# story: A pod is 40 minutes into a planned two-hour drain; its claim and its namespace wait for it, as they should.
# expect: healthy
# quiet: pod-stuck-terminating, prestop-hook-failed, claim-in-use, finalizer-stuck, namespace-stuck
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: bc73d5d8-c090-4b60-a7bf-8264e3aad6b4, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.31.6, containerRuntimeVersion: 'containerd://1.7.25'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: recordings, namespace: calls, uid: 35624772-9a17-468d-b2bc-9c2f2d6ac049, creationTimestamp: '2026-05-02T12:00:00Z', deletionTimestamp: '2026-06-01T11:20:06Z', deletionGracePeriodSeconds: 0, finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], volumeName: pvc-35624772-9a17-468d-b2bc-9c2f2d6ac049}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-35624772-9a17-468d-b2bc-9c2f2d6ac049, uid: b08dbaa4-7edb-46e8-80ad-19c9d58c3d65, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], claimRef: {namespace: calls, name: recordings, uid: 35624772-9a17-468d-b2bc-9c2f2d6ac049}, csi: {driver: ebs.csi.aws.com, volumeHandle: vol-f1ed1ba77ac4aa0bf}}
  status: {phase: Bound}
- apiVersion: v1
  kind: Pod
  metadata: {name: media, namespace: calls, uid: eb45ce99-9857-41fd-bb5a-21dd0cb4494a, creationTimestamp: '2026-05-30T12:00:00Z', deletionTimestamp: '2026-06-01T13:20:06Z', deletionGracePeriodSeconds: 7200}
  spec: {containers: [{name: media, image: 'registry.example.com/media:3.0', lifecycle: {preStop: {exec: {command: [/bin/wait-for-calls]}}}, volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: recordings}}], terminationGracePeriodSeconds: 7200, nodeName: n1}
  status: {phase: Running, startTime: '2026-05-30T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-30T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-30T12:00:06Z'}], containerStatuses: [{name: media, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-30T12:00:06Z'}}}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: calls, uid: 4f26740c-98c1-4b34-a49e-0b34f11d94a2, creationTimestamp: '2026-04-22T12:00:00Z', deletionTimestamp: '2026-06-01T11:20:00Z'}
  spec: {finalizers: [kubernetes]}
  status: {phase: Terminating, conditions: [{type: NamespaceDeletionDiscoveryFailure, status: 'False', lastTransitionTime: '2026-06-01T11:20:06Z', reason: ResourcesDiscovered}, {type: NamespaceDeletionContentFailure, status: 'False', lastTransitionTime: '2026-06-01T11:20:06Z', reason: ContentDeleted}, {type: NamespaceContentRemaining, status: 'True', lastTransitionTime: '2026-06-01T11:20:06Z', reason: SomeResourcesRemain, message: 'Some resources are remaining: persistentvolumeclaims. has 1 resource instances, pods. has 1 resource instances'}, {type: NamespaceFinalizersRemaining, status: 'True', lastTransitionTime: '2026-06-01T11:20:06Z', reason: SomeFinalizersRemain, message: 'Some content in the namespace has finalizers remaining: kubernetes.io/pvc-protection in 1 resource instances'}]}
- apiVersion: v1
  kind: Event
  metadata: {name: media.18b4f11087ccd84b, namespace: calls, uid: 72d087e5-7dc6-49d3-a253-e491e3dff2e9, creationTimestamp: '2026-06-01T11:20:06Z'}
  type: Normal
  reason: Killing
  involvedObject: {apiVersion: v1, kind: Pod, namespace: calls, name: media, uid: eb45ce99-9857-41fd-bb5a-21dd0cb4494a, fieldPath: 'spec.containers{media}'}
  message: Stopping container media
  count: 1
  firstTimestamp: '2026-06-01T11:20:06Z'
  lastTimestamp: '2026-06-01T11:20:06Z'
  source: {component: kubelet, host: n1}
