# source: https://github.com/rook/rook/issues/11372
# story: Another client still watches the RBD image.
# expect: volume-attached-elsewhere PersistentVolumeClaim/graph/arango-data
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: c2216b02-fc24-4d0b-89d4-88b1cfbf3360, creationTimestamp: '2026-05-04T00:41:00Z', labels: {kubernetes.io/hostname: worker-1}}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:00Z'}], nodeInfo: {kubeletVersion: v1.30.6, containerRuntimeVersion: 'containerd://1.7.27'}}
- apiVersion: v1
  kind: Node
  metadata: {name: worker-2, uid: 3d4882a5-ce5b-4a92-b1f5-1707da45e18a, creationTimestamp: '2026-05-04T00:41:00Z', labels: {kubernetes.io/hostname: worker-2}}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:00Z'}], nodeInfo: {kubeletVersion: v1.30.6, containerRuntimeVersion: 'containerd://1.7.27'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: arango-data, namespace: graph, uid: cda6c6fd-bd68-4167-a693-4036d17e4497, creationTimestamp: '2026-05-26T06:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 20Gi}}, volumeName: pvc-cda6c6fd-bd68-4167-a693-4036d17e4497}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-cda6c6fd-bd68-4167-a693-4036d17e4497, uid: 7e26f36a-8483-48b8-b32d-d3313a0b9965, creationTimestamp: '2026-05-26T06:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], capacity: {storage: 20Gi}, claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: arango-data, uid: cda6c6fd-bd68-4167-a693-4036d17e4497, namespace: graph}, csi: {driver: rook-ceph.rbd.csi.ceph.com, volumeHandle: pvc-cda6c6fd-bd68-4167-a693-4036d17e4497}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: arango, namespace: graph, uid: fd56a926-076b-4e36-bb23-13f55b06258e, creationTimestamp: '2026-06-01T11:13:00Z', generation: 1}
  spec: {replicas: 1, serviceName: arango, selector: {matchLabels: {app: arango}}, template: {metadata: {labels: {app: arango}}, spec: {containers: [{name: arango, image: 'registry.example.com/arango:2.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: arango-data}}]}}}
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 0, availableReplicas: 0, updatedReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: arango-0, namespace: graph, uid: 78e4b98d-4787-493b-8a44-eb860726e25c, creationTimestamp: '2026-06-01T11:13:00Z', labels: {app: arango}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: arango, uid: fd56a926-076b-4e36-bb23-13f55b06258e, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: arango, image: 'registry.example.com/arango:2.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: arango-data}}], nodeName: worker-1}
  status: {phase: Pending, startTime: '2026-06-01T11:13:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:13:00Z', reason: ContainersNotReady}], containerStatuses: [{name: arango, image: 'registry.example.com/arango:2.4', ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: arango-0.18b486bebb2737f6, namespace: graph, uid: 9fc2d0a1-7b8f-4ab5-b451-d0135675f6ad, creationTimestamp: '2026-06-01T11:14:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: arango-0, uid: 78e4b98d-4787-493b-8a44-eb860726e25c, namespace: graph}
  type: Warning
  reason: FailedMount
  message: 'MountVolume.MountDevice failed for volume "pvc-cda6c6fd-bd68-4167-a693-4036d17e4497" : rpc error: code = Internal desc = rbd image replicapool/csi-vol-9cfc8652-3919-4242-a2ed-dbbd5464ecc2 is still being used'
  count: 26
  firstTimestamp: '2026-06-01T11:14:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: worker-1}
- apiVersion: v1
  kind: Pod
  metadata: {name: bastion, namespace: tools, uid: d726c86b-9c3a-43cd-a67a-9b75fc394724, creationTimestamp: '2026-05-26T06:00:00Z', labels: {app: bastion}}
  spec: {containers: [{name: bastion, image: 'registry.example.com/bastion:2.4'}], nodeName: worker-1}
  status: {phase: Running, startTime: '2026-05-26T06:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-26T06:00:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-05-26T06:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-26T06:00:12Z'}], containerStatuses: [{name: bastion, image: 'registry.example.com/bastion:2.4', ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-26T06:00:12Z'}}}]}
