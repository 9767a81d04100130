# source: https://github.com/cri-o/cri-o/issues/7053
# story: CRI-O cannot stop a container that is stuck in I/O; here the pod holds its claim and its namespace, and the dump has no Events.
# expect: pod-stuck-terminating Pod/bench/fio
# quiet: claim-in-use, namespace-stuck, finalizer-stuck
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: b0c6f6ec-70a2-4177-9674-78903f654bd9, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.25.9, containerRuntimeVersion: 'cri-o://1.25.3'}}
- apiVersion: v1
  kind: Pod
  metadata: {name: site, namespace: web, uid: 8905a15f-706d-468e-97cd-49a4799b1756, creationTimestamp: '2026-05-29T12:00:00Z'}
  spec: {containers: [{name: site, image: 'registry.example.com/site:4.1'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-05-29T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-29T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-29T12:00:06Z'}], containerStatuses: [{name: site, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-29T12:00:06Z'}}}]}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: scratch, namespace: bench, uid: 18cb8697-d4ce-4621-a8ac-d7dc2ac8be9d, creationTimestamp: '2026-05-02T12:00:00Z', deletionTimestamp: '2026-05-31T22:00:06Z', deletionGracePeriodSeconds: 0, finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], volumeName: pvc-18cb8697-d4ce-4621-a8ac-d7dc2ac8be9d}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-18cb8697-d4ce-4621-a8ac-d7dc2ac8be9d, uid: 3691d327-83e8-4009-9cd9-6205606d463d, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], claimRef: {namespace: bench, name: scratch, uid: 18cb8697-d4ce-4621-a8ac-d7dc2ac8be9d}, csi: {driver: block.csi.example.com, volumeHandle: vol-95672a94489d33b06}}
  status: {phase: Bound}
- apiVersion: v1
  kind: Pod
  metadata: {name: fio, namespace: bench, uid: e8362489-47b8-4964-9dfb-cb0d701420ed, creationTimestamp: '2026-05-31T19:00:00Z', deletionTimestamp: '2026-05-31T22:00:36Z', deletionGracePeriodSeconds: 30}
  spec: {containers: [{name: fio, image: 'registry.example.com/fio:4.5', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: scratch}}], nodeName: n1}
  status: {phase: Running, startTime: '2026-05-31T19:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-31T19:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-31T19:00:06Z'}], containerStatuses: [{name: fio, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-31T19:00:06Z'}}}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: bench, uid: 2150b71b-b4e9-4e5b-9ec1-eecd2350cb8d, creationTimestamp: '2026-04-22T12:00:00Z', deletionTimestamp: '2026-05-31T22:00:00Z'}
  spec: {finalizers: [kubernetes]}
  status: {phase: Terminating, conditions: [{type: NamespaceDeletionDiscoveryFailure, status: 'False', lastTransitionTime: '2026-05-31T22:00:06Z', reason: ResourcesDiscovered}, {type: NamespaceDeletionContentFailure, status: 'True', lastTransitionTime: '2026-05-31T22:00:06Z', reason: ContentDeletionFailed, message: 'Failed to delete all resource types, 1 remaining: unexpected items still remain in namespace: bench for gvr: /v1, Resource=pods'}, {type: NamespaceContentRemaining, status: 'True', lastTransitionTime: '2026-05-31T22:00:06Z', reason: SomeResourcesRemain, message: 'Some resources are remaining: persistentvolumeclaims. has 1 resource instances, pods. has 1 resource instances'}, {type: NamespaceFinalizersRemaining, status: 'True', lastTransitionTime: '2026-05-31T22:00:06Z', reason: SomeFinalizersRemain, message: 'Some content in the namespace has finalizers remaining: kubernetes.io/pvc-protection in 1 resource instances'}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: web, uid: 5017466d-eac0-44e9-83dc-f5d58d4642bf, creationTimestamp: '2026-03-03T12:00:00Z'}
  status: {phase: Active}
