# source: https://github.com/kubernetes/website/issues/29480
# story: A PersistentVolume names its namespaced claim as owner, which the collector cannot resolve; the one Event about it expired weeks ago.
# expect: owner-reference-invalid PersistentVolume/datasets-nfs
# quiet: garbage-collector-stalled
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 12d57cdd-ddbb-4eaf-b148-75906a0e424b, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.31.4, containerRuntimeVersion: 'containerd://1.7.24'}}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-controller-manager, namespace: kube-system, uid: af68eb95-d9fa-46cd-9a2e-9fa48af25886, creationTimestamp: '2026-03-03T12:00:00Z'}
  spec: {holderIdentity: cp-1_928900b9-12e3-4d7a-8214-d17afaac563a, leaseDurationSeconds: 15, acquireTime: '2026-05-27T12:00:00.000000Z', renewTime: '2026-06-01T11:59:59.000000Z'}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-scheduler, namespace: kube-system, uid: 31922df5-290b-4d53-8f0a-360314760ae2, creationTimestamp: '2026-03-03T12:00:00Z'}
  spec: {holderIdentity: cp-1_f35e2f50-04ef-4338-9b3a-f555cb2c13dd, leaseDurationSeconds: 15, renewTime: '2026-06-01T11:59:59.000000Z'}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: datasets, namespace: ml, uid: b208675a-fc36-4b3d-849d-04eec2e8a56f, creationTimestamp: '2026-05-02T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteMany], volumeName: datasets-nfs}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: datasets-nfs, uid: 93b3c56e-1fc3-4ebb-aa0d-cb3400d735ac, creationTimestamp: '2026-05-02T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: PersistentVolumeClaim, name: datasets, uid: b208675a-fc36-4b3d-849d-04eec2e8a56f, controller: true, blockOwnerDeletion: true}]}
  spec: {accessModes: [ReadWriteMany], claimRef: {namespace: ml, name: datasets, uid: b208675a-fc36-4b3d-849d-04eec2e8a56f}, nfs: {server: nas.example.com, path: /datasets}}
  status: {phase: Bound}
- apiVersion: v1
  kind: Pod
  metadata: {name: trainer, namespace: ml, uid: 36e7414d-64f7-4323-91c1-6ddb45f17b69, creationTimestamp: '2026-05-31T12:00:00Z'}
  spec: {containers: [{name: trainer, image: 'registry.example.com/trainer:3.9', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: datasets}}], nodeName: n1}
  status: {phase: Running, startTime: '2026-05-31T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-31T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-31T12:00:06Z'}], containerStatuses: [{name: trainer, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-31T12:00:06Z'}}}]}
