# source: none; derived from Kubernetes' documented behaviour
# story: A backup Job landed on another node than the server whose ReadWriteOnce claim it shares; the Event has the newer wording.
# expect: volume-attached-elsewhere PersistentVolumeClaim/git/repos
# mention: forge
# quiet: claim-in-use
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: a-1, uid: 7856507c-fe89-4afe-bcde-0da9d8ed0f98, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.36.1, containerRuntimeVersion: 'containerd://2.2.1'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: repos, namespace: git, uid: 8fb4c79d-dc38-4346-9e4d-a7b5aa409d9b, creationTimestamp: '2026-05-02T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], volumeName: pvc-8fb4c79d-dc38-4346-9e4d-a7b5aa409d9b}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-8fb4c79d-dc38-4346-9e4d-a7b5aa409d9b, uid: 351c758e-dad1-488d-8d78-77b38a56fc64, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], claimRef: {namespace: git, name: repos, uid: 8fb4c79d-dc38-4346-9e4d-a7b5aa409d9b}, csi: {driver: pd.csi.storage.gke.io, volumeHandle: projects/example/zones/europe-west1-b/disks/repos}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: forge, namespace: git, uid: ee624cf6-370e-4b77-ae04-cc636054d163, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: forge}}, template: {metadata: {labels: {app: forge}}, spec: {containers: [{name: forge, image: 'registry.example.com/forge:4.7', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: repos}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: forge-0, namespace: git, uid: 0ba59293-561e-4238-ae0e-2d5a97998a89, creationTimestamp: '2026-05-26T12:00:00Z', labels: {app: forge}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: forge, uid: ee624cf6-370e-4b77-ae04-cc636054d163, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: forge, image: 'registry.example.com/forge:4.7', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: repos}}], nodeName: a-1}
  status: {phase: Running, startTime: '2026-05-26T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-26T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-26T12:00:06Z'}], containerStatuses: [{name: forge, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-26T12:00:06Z'}}}]}
- apiVersion: v1
  kind: Node
  metadata: {name: a-2, uid: c6c6547b-1bee-4bdc-99d0-5df2f704a72c, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.36.1, containerRuntimeVersion: 'containerd://2.2.1'}}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: backup, namespace: git, uid: b122f5e7-2e11-4ecb-b872-639ee63362d9, creationTimestamp: '2026-06-01T11:27:00Z'}
  spec: {template: {metadata: {labels: {app: backup}}, spec: {containers: [{name: backup, image: 'registry.example.com/backup:5.1', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: repos}}], restartPolicy: Never}}}
  status: {active: 1, startTime: '2026-06-01T11:27:00Z'}
- apiVersion: v1
  kind: Pod
  metadata: {name: backup-g9hfp, namespace: git, uid: 97e62111-74c9-44ae-af97-30a97fb910c2, creationTimestamp: '2026-06-01T11:27:00Z', labels: {app: backup}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: backup, uid: b122f5e7-2e11-4ecb-b872-639ee63362d9, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: backup, image: 'registry.example.com/backup:5.1', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: repos}}], restartPolicy: Never, nodeName: a-2}
  status: {phase: Pending, startTime: '2026-06-01T11:27:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:27:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:27:00Z', reason: ContainersNotReady}], containerStatuses: [{name: backup, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: backup-g9hfp.18b4f170f041198d, namespace: git, uid: 3ceb32d1-8bbf-480c-be0e-facaf3eb22d2, creationTimestamp: '2026-06-01T11:27:00Z'}
  type: Warning
  reason: FailedAttachVolume
  regarding: {apiVersion: v1, kind: Pod, namespace: git, name: backup-g9hfp, uid: 97e62111-74c9-44ae-af97-30a97fb910c2}
  note: Waiting for detach for volume "pvc-8fb4c79d-dc38-4346-9e4d-a7b5aa409d9b" Volume is already used by pod(s) forge-0
  eventTime: null
  deprecatedCount: 1
  deprecatedFirstTimestamp: '2026-06-01T11:27:00Z'
  deprecatedLastTimestamp: '2026-06-01T11:27:00Z'
  deprecatedSource: {component: attachdetach-controller}
