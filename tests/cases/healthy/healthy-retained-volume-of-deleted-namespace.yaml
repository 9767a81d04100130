# source: none; a look-alike, derived from Kubernetes' documented behaviour
# story: A namespace went cleanly, leaving a retained volume and an Event that name it; a broken pod elsewhere was deleted, and its Event remains.
# expect: healthy
# quiet: objects-stranded, claim-unbound, config-source-missing
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: a1402cab-f612-4675-8013-26f73c3fc497, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.33.4, containerRuntimeVersion: 'containerd://2.0.5'}}
- apiVersion: v1
  kind: Namespace
  metadata: {name: default, uid: d378763f-235f-4d55-a194-05973f9fe8e2, creationTimestamp: '2026-03-03T12:00:00Z'}
  status: {phase: Active}
- apiVersion: v1
  kind: Pod
  metadata: {name: site, namespace: web, uid: d8ffddf3-a89a-4a3b-ba85-ae04c032731c, creationTimestamp: '2026-05-29T12:00:00Z'}
  spec: {containers: [{name: site, image: 'registry.example.com/site:1.6'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-05-29T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-29T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-29T12:00:06Z'}], containerStatuses: [{name: site, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-29T12:00:06Z'}}}]}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-controller-manager, namespace: kube-system, uid: c85bb652-b59f-4226-a7a0-07b392675fd3, creationTimestamp: '2026-03-03T12:00:00Z'}
  spec: {holderIdentity: cp-1_6fb0a4a1-34b2-409b-bd9a-bec53f860b8d, leaseDurationSeconds: 15, acquireTime: '2026-05-27T12:00:00.000000Z', renewTime: '2026-06-01T11:59:59.000000Z'}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-scheduler, namespace: kube-system, uid: da53819e-531a-4107-a8f7-c405d0a9d476, creationTimestamp: '2026-03-03T12:00:00Z'}
  spec: {holderIdentity: cp-1_63977ce9-f3cb-4418-b20c-158840603d6d, leaseDurationSeconds: 15, renewTime: '2026-06-01T11:59:59.000000Z'}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: tenant-4-data, uid: 906a67b7-9140-4f2b-bcca-a8cab946e44a, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], persistentVolumeReclaimPolicy: Retain, claimRef: {namespace: tenant-4, name: data, uid: 5c4fef4c-1a51-49a9-b293-e3c553ec89e8}, csi: {driver: ebs.csi.aws.com, volumeHandle: vol-4f158bba8e96848cd}}
  status: {phase: Released}
- apiVersion: v1
  kind: Namespace
  metadata: {name: kube-system, uid: e1aaf93d-bd3d-4823-9e90-f073d54bf441, creationTimestamp: '2026-03-03T12:00:00Z'}
  status: {phase: Active}
- apiVersion: v1
  kind: Namespace
  metadata: {name: web, uid: 668c8e91-c1e2-4c9d-ac37-1356e2570e93, creationTimestamp: '2026-03-03T12:00:00Z'}
  status: {phase: Active}
- apiVersion: v1
  kind: Event
  metadata: {name: old.18b4ecb190b2ca90, namespace: web, uid: 411b1e28-ae62-42db-830e-a93c1bb71c31, creationTimestamp: '2026-06-01T10:00:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: web, name: old, uid: 8cb250a2-2378-4f6f-a0b8-31316d793c59}
  message: 'MountVolume.SetUp failed for volume "cfg" : configmap "old-config" not found'
  count: 61
  firstTimestamp: '2026-06-01T10:00:00Z'
  lastTimestamp: '2026-06-01T11:46:00Z'
  source: {component: kubelet, host: n1}
- apiVersion: v1
  kind: Event
  metadata: {name: tenant-4.18b4f1e0af63f282, namespace: default, uid: c82be0a1-33e4-4969-b357-26b265351c09, creationTimestamp: '2026-06-01T11:35:00Z'}
  type: Normal
  reason: Released
  involvedObject: {apiVersion: v1, kind: Namespace, name: tenant-4, uid: d765cf6a-5f2f-4026-8c68-586f269f8fcb}
  message: Tenant released its namespace
  count: 1
  firstTimestamp: '2026-06-01T11:35:00Z'
  lastTimestamp: '2026-06-01T11:35:00Z'
  source: {component: tenant-controller}
