# source: https://github.com/MicrosoftDocs/azure-docs/issues/27515
# story: The node cannot resolve the storage account.
# expect: storage-unreachable PersistentVolume/reports
# mention: files.example.com
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: ea59679a-ed3a-42a8-aaf2-57488d959c31, creationTimestamp: '2026-05-04T00:41:00Z', labels: {kubernetes.io/hostname: worker-1}}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:00Z'}], nodeInfo: {kubeletVersion: v1.23.12, containerRuntimeVersion: 'containerd://1.6.21'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: export-data, namespace: fin, uid: 0b0f873b-2114-4068-9f27-f52c449274d2, creationTimestamp: '2026-05-26T06:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 20Gi}}, volumeName: reports}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: reports, uid: f0290531-3d0a-470b-b5a4-32cf86e3e726, creationTimestamp: '2026-05-26T06:00:00Z'}
  spec: {accessModes: [ReadWriteMany], capacity: {storage: 20Gi}, claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: export-data, uid: 0b0f873b-2114-4068-9f27-f52c449274d2, namespace: fin}, csi: {driver: file.csi.azure.com, volumeHandle: demo#files#reports, volumeAttributes: {shareName: reports}}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: export, namespace: fin, uid: 430b91ed-2954-4a5c-b81e-54dd1c0502c6, creationTimestamp: '2026-06-01T11:13:00Z', generation: 1}
  spec: {replicas: 1, serviceName: export, selector: {matchLabels: {app: export}}, template: {metadata: {labels: {app: export}}, spec: {containers: [{name: export, image: 'registry.example.com/export:2.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: export-data}}]}}}
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 0, availableReplicas: 0, updatedReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: export-0, namespace: fin, uid: eea7bb64-33a7-4568-ae5f-950c0ce5af69, creationTimestamp: '2026-06-01T11:13:00Z', labels: {app: export}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: export, uid: 430b91ed-2954-4a5c-b81e-54dd1c0502c6, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: export, image: 'registry.example.com/export:2.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: export-data}}], nodeName: worker-1}
  status: {phase: Pending, startTime: '2026-06-01T11:13:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:13:00Z', reason: ContainersNotReady}], containerStatuses: [{name: export, image: 'registry.example.com/export:2.4', ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: export-0.18b49969e58b0810, namespace: fin, uid: 8d118e37-8172-4a07-bbab-27f604b8157d, creationTimestamp: '2026-06-01T11:14:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: export-0, uid: eea7bb64-33a7-4568-ae5f-950c0ce5af69, namespace: fin}
  type: Warning
  reason: FailedMount
  message: "MountVolume.MountDevice failed for volume \"reports\" : rpc error: code = Internal desc = volume(demo#files#reports) mount \"//files.example.com/reports\" on \"/var/lib/kubelet/plugins/kubernetes.io/csi/pv/reports/globalmount\" failed with mount failed: exit status 1\nMounting command: mount\nMounting arguments: -t cifs -o file_mode=0777,actimeo=30,<masked> //files.example.com/reports /var/lib/kubelet/plugins/kubernetes.io/csi/pv/reports/globalmount\nOutput: mount error: could not resolve address for files.example.com: Unknown error\n"
  count: 26
  firstTimestamp: '2026-06-01T11:14:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: worker-1}
- apiVersion: v1
  kind: Event
  metadata: {name: export-0.18b46f7e3dfc967a, namespace: fin, uid: b4ebf4b6-e1c6-4aa3-9510-bb0432d90dcd, creationTimestamp: '2026-06-01T11:15:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: export-0, uid: eea7bb64-33a7-4568-ae5f-950c0ce5af69, namespace: fin}
  type: Warning
  reason: FailedMount
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[data]: timed out waiting for the condition'
  count: 26
  firstTimestamp: '2026-06-01T11:15:00Z'
  lastTimestamp: '2026-06-01T11:59:36Z'
  source: {component: kubelet, host: worker-1}
