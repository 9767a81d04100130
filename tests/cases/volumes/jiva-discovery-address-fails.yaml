# source: https://github.com/openebs/openebs/issues/3641
# story: The Jiva target cannot be reached; "I/O error" is about the connection, not the disk.
# expect: storage-unreachable PersistentVolume/pvc-efae5d4e-15fa-4b65-ba66-72cd4fc9e918
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: 33020ccd-8c90-473e-a4c7-17fdfe48ef63, creationTimestamp: '2026-05-04T00:41:00Z', labels: {kubernetes.io/hostname: worker-1}}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:00Z'}], nodeInfo: {kubeletVersion: v1.26.5, containerRuntimeVersion: 'containerd://1.6.21'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: gitea-data, namespace: git, uid: efae5d4e-15fa-4b65-ba66-72cd4fc9e918, creationTimestamp: '2026-05-26T06:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 20Gi}}, volumeName: pvc-efae5d4e-15fa-4b65-ba66-72cd4fc9e918}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-efae5d4e-15fa-4b65-ba66-72cd4fc9e918, uid: 757f1cba-4a22-4f39-847b-2c107912ef4a, creationTimestamp: '2026-05-26T06:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], capacity: {storage: 20Gi}, claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: gitea-data, uid: efae5d4e-15fa-4b65-ba66-72cd4fc9e918, namespace: git}, csi: {driver: jiva.csi.openebs.io, volumeHandle: pvc-efae5d4e-15fa-4b65-ba66-72cd4fc9e918}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: gitea, namespace: git, uid: f7d5f124-81b1-4025-91e4-d0a313932904, creationTimestamp: '2026-06-01T11:13:00Z', generation: 1}
  spec: {replicas: 1, serviceName: gitea, selector: {matchLabels: {app: gitea}}, template: {metadata: {labels: {app: gitea}}, spec: {containers: [{name: gitea, image: 'registry.example.com/gitea:2.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: gitea-data}}]}}}
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 0, availableReplicas: 0, updatedReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: gitea-0, namespace: git, uid: 44c6b895-fe74-4e67-b30f-37f1fe9eb4ad, creationTimestamp: '2026-06-01T11:13:00Z', labels: {app: gitea}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: gitea, uid: f7d5f124-81b1-4025-91e4-d0a313932904, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: gitea, image: 'registry.example.com/gitea:2.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: gitea-data}}], nodeName: worker-1}
  status: {phase: Pending, startTime: '2026-06-01T11:13:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:13:00Z', reason: ContainersNotReady}], containerStatuses: [{name: gitea, image: 'registry.example.com/gitea:2.4', ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: gitea-0.18b4c662248b483b, namespace: git, uid: e04b0dce-e5d0-4a4d-bf75-95b53b3bf4bf, creationTimestamp: '2026-06-01T11:14:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: gitea-0, uid: 44c6b895-fe74-4e67-b30f-37f1fe9eb4ad, namespace: git}
  type: Warning
  reason: FailedMount
  message: 'MountVolume.MountDevice failed for volume "pvc-efae5d4e-15fa-4b65-ba66-72cd4fc9e918" : rpc error: code = Internal desc = failed to find device path: [], last error seen: failed to sendtargets to portal 192.0.2.43:3260, err: iscsiadm error: iscsiadm: Connection to Discovery Address 192.0.2.43 failediscsiadm: Login I/O error, failed to receive a PDUiscsiadm: retrying discovery login to 192.0.2.43iscsiadm: Connection to Discovery Address 192.0.2.43 failediscsiadm: Login I/O error, failed to receive a PDUiscsiadm: retrying discovery login to 192.0.2.43iscsiadm: Connection to Discovery Address 192.0.2.43 failediscsiadm: Login I/O error, failed to receive a PDUiscsiadm: retrying discovery login to 192.0.2.43iscsiadm: Connection to Discovery Address 192.0.2.43 failediscsiadm: Login I/O error, failed to receive a PDUiscsiadm: retrying discovery login to 192.0.2.43iscsiadm: Connection to Discovery Address 192.0.2.43 failediscsiadm: Login I/O error, failed to receive a PDUiscsiadm: retrying discovery login to 192.0.2.43iscsiadm: connection login retries (reopen_max) 5 exceeded'
  count: 26
  firstTimestamp: '2026-06-01T11:14:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: worker-1}
- apiVersion: v1
  kind: Event
  metadata: {name: gitea-0.18b4fc050fec94db, namespace: git, uid: d7196189-1ef3-4a44-90ea-7da760487e15, creationTimestamp: '2026-06-01T11:15:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: gitea-0, uid: 44c6b895-fe74-4e67-b30f-37f1fe9eb4ad, namespace: git}
  type: Warning
  reason: FailedMount
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[data]: timed out waiting for the condition'
  count: 26
  firstTimestamp: '2026-06-01T11:15:00Z'
  lastTimestamp: '2026-06-01T11:59:36Z'
  source: {component: kubelet, host: worker-1}
