# source: https://github.com/libopenstorage/stork/issues/726
# story: The reader landed on a node other than the one that holds the volume.
# expect: volume-attached-elsewhere PersistentVolumeClaim/feeds/reader-data
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: a72991b9-e8c1-4743-babe-c539007d1034, creationTimestamp: '2026-05-04T00:41:00Z', labels: {kubernetes.io/hostname: worker-1}}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:00Z'}], nodeInfo: {kubeletVersion: v1.18.9, containerRuntimeVersion: 'docker://19.3.15'}}
- apiVersion: v1
  kind: Node
  metadata: {name: worker-2, uid: 15b40aeb-a4a4-4eff-8cb5-73d95810d60e, creationTimestamp: '2026-05-04T00:41:00Z', labels: {kubernetes.io/hostname: worker-2}}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:00Z'}], nodeInfo: {kubeletVersion: v1.18.9, containerRuntimeVersion: 'docker://19.3.15'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: reader-data, namespace: feeds, uid: e8e72789-1eb2-4109-a91c-2439d5ab8b4d, creationTimestamp: '2026-05-26T06:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 20Gi}}, volumeName: pvc-e8e72789-1eb2-4109-a91c-2439d5ab8b4d}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-e8e72789-1eb2-4109-a91c-2439d5ab8b4d, uid: c0093492-b624-4771-8845-007063771407, creationTimestamp: '2026-05-26T06:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], capacity: {storage: 20Gi}, claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: reader-data, uid: e8e72789-1eb2-4109-a91c-2439d5ab8b4d, namespace: feeds}, portworxVolume: {volumeID: '572196087553'}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: reader, namespace: feeds, uid: 2db3997f-e396-49be-ba60-5a91330698a1, creationTimestamp: '2026-06-01T11:13:00Z', generation: 1}
  spec: {replicas: 1, serviceName: reader, selector: {matchLabels: {app: reader}}, template: {metadata: {labels: {app: reader}}, spec: {containers: [{name: reader, image: 'registry.example.com/reader:2.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: reader-data}}]}}}
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 0, availableReplicas: 0, updatedReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: reader-0, namespace: feeds, uid: 551fd8f9-a2c6-4e45-8a04-c79f6f15b6ad, creationTimestamp: '2026-06-01T11:13:00Z', labels: {app: reader}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: reader, uid: 2db3997f-e396-49be-ba60-5a91330698a1, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: reader, image: 'registry.example.com/reader:2.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: reader-data}}], nodeName: worker-1}
  status: {phase: Pending, startTime: '2026-06-01T11:13:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:13:00Z', reason: ContainersNotReady}], containerStatuses: [{name: reader, image: 'registry.example.com/reader:2.4', ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: reader-0.18b42cec255404e4, namespace: feeds, uid: faf55496-988a-43fb-9396-30d69c9011ef, creationTimestamp: '2026-06-01T11:14:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: reader-0, uid: 551fd8f9-a2c6-4e45-8a04-c79f6f15b6ad, namespace: feeds}
  type: Warning
  reason: FailedMount
  message: 'MountVolume.SetUp failed for volume "pvc-e8e72789-1eb2-4109-a91c-2439d5ab8b4d" : rpc error: code = AlreadyExists desc = Volume is attached on another node'
  count: 26
  firstTimestamp: '2026-06-01T11:14:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: worker-1}
- apiVersion: v1
  kind: Event
  metadata: {name: reader-0.18b4fb440034d660, namespace: feeds, uid: 804c25d6-4aff-4cd1-b678-bc8d40783f0a, creationTimestamp: '2026-06-01T11:15:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: reader-0, uid: 551fd8f9-a2c6-4e45-8a04-c79f6f15b6ad, namespace: feeds}
  type: Warning
  reason: FailedMount
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[data]: timed out waiting for the condition'
  count: 26
  firstTimestamp: '2026-06-01T11:15:00Z'
  lastTimestamp: '2026-06-01T11:59:36Z'
  source: {component: kubelet, host: worker-1}
