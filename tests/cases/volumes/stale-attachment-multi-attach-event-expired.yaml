# source: https://github.com/longhorn/longhorn/issues/5345
# story: The pod moved but its volume stayed attached to the old node; the single Multi-Attach Event has expired, and only the VolumeAttachment shows it.
# expect: volume-attached-elsewhere PersistentVolumeClaim/wiki/data-wiki-0
# mention: w1
# quiet: mount-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: w1, uid: 542fe382-21bd-4c52-9e96-4b6d44406d39, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.30.5, containerRuntimeVersion: 'containerd://1.7.21'}, volumesAttached: [{name: kubernetes.io/csi/driver.longhorn.io^wiki-data, devicePath: ''}], volumesInUse: [kubernetes.io/csi/driver.longhorn.io^wiki-data]}
- apiVersion: v1
  kind: Node
  metadata: {name: w2, uid: 2990078e-cc69-4f6f-b91a-1de495deb582, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.30.5, containerRuntimeVersion: 'containerd://1.7.21'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data-wiki-0, namespace: wiki, uid: f987ff3f-6caf-480f-b81e-36e0b92fef26, creationTimestamp: '2026-05-02T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], volumeName: pvc-f987ff3f-6caf-480f-b81e-36e0b92fef26}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-f987ff3f-6caf-480f-b81e-36e0b92fef26, uid: 69197754-0f41-4849-a8dd-dc3ccbc1b697, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], claimRef: {namespace: wiki, name: data-wiki-0, uid: f987ff3f-6caf-480f-b81e-36e0b92fef26}, csi: {driver: driver.longhorn.io, volumeHandle: wiki-data}}
  status: {phase: Bound}
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata: {name: csi-1e3651180b5fe50c5b489e899fdc09e1fbfff98588f80c42c7b2a27ad1b4bf07, uid: 91f0a030-954f-49dc-a2c5-a39218c6c6d6, creationTimestamp: '2026-05-21T12:00:00Z', finalizers: [external-attacher/driver-longhorn-io]}
  spec: {attacher: driver.longhorn.io, nodeName: w1, source: {persistentVolumeName: pvc-f987ff3f-6caf-480f-b81e-36e0b92fef26}}
  status: {attached: true}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: wiki, namespace: wiki, uid: 9bb471dd-acdc-4e8b-a7af-e958fa50b4db, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: wiki}}, template: {metadata: {labels: {app: wiki}}, spec: {containers: [{name: wiki, image: 'registry.example.com/wiki:1.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-wiki-0}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: wiki-0, namespace: wiki, uid: dfc8c0bd-928b-40f8-984c-d63c0a5e1cf0, creationTimestamp: '2026-06-01T09:30:00Z', labels: {app: wiki}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: wiki, uid: 9bb471dd-acdc-4e8b-a7af-e958fa50b4db, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: wiki, image: 'registry.example.com/wiki:1.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-wiki-0}}], nodeName: w2}
  status: {phase: Pending, startTime: '2026-06-01T09:30:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T09:30:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T09:30:00Z', reason: ContainersNotReady}, {type: PodReadyToStartContainers, status: 'False', lastTransitionTime: '2026-06-01T09:30:00Z'}], containerStatuses: [{name: wiki, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
