# source: https://github.com/openshift/release/issues/7550
# story: The cloud still has the disk on the old node; draining that node freed it.
# expect: volume-attached-elsewhere PersistentVolumeClaim/ci/ghproxy-data
# mention: worker-2
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: 6513270e-269e-4d37-b2a7-4de452e6b438, creationTimestamp: '2026-05-04T00:41:00Z', labels: {kubernetes.io/hostname: worker-1}}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:00Z'}], nodeInfo: {kubeletVersion: v1.16.15, containerRuntimeVersion: 'docker://19.3.15'}}
- apiVersion: v1
  kind: Node
  metadata: {name: worker-2, uid: d23f0824-128b-4f33-8c5c-7fd0a6a3a450, creationTimestamp: '2026-05-04T00:41:00Z', labels: {kubernetes.io/hostname: worker-2}}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:00Z'}], nodeInfo: {kubeletVersion: v1.16.15, containerRuntimeVersion: 'docker://19.3.15'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: ghproxy-data, namespace: ci, uid: 9531985d-5d9d-49f8-9818-e811892f902b, creationTimestamp: '2026-05-26T06:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 20Gi}}, volumeName: pvc-9531985d-5d9d-49f8-9818-e811892f902b}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-9531985d-5d9d-49f8-9818-e811892f902b, uid: 36f675cc-81e7-4ef5-a8e2-5d940ed90475, creationTimestamp: '2026-05-26T06:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], capacity: {storage: 20Gi}, claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: ghproxy-data, uid: 9531985d-5d9d-49f8-9818-e811892f902b, namespace: ci}, gcePersistentDisk: {pdName: ghproxy}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: ghproxy, namespace: ci, uid: 6b0d549b-6f03-475a-9600-a35a099950d8, creationTimestamp: '2026-06-01T11:13:00Z', generation: 1}
  spec: {replicas: 1, serviceName: ghproxy, selector: {matchLabels: {app: ghproxy}}, template: {metadata: {labels: {app: ghproxy}}, spec: {containers: [{name: ghproxy, image: 'registry.example.com/ghproxy:2.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: ghproxy-data}}]}}}
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 0, availableReplicas: 0, updatedReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: ghproxy-0, namespace: ci, uid: 8d116ece-1738-47d9-bd9c-172411e20b8f, creationTimestamp: '2026-06-01T11:13:00Z', labels: {app: ghproxy}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: ghproxy, uid: 6b0d549b-6f03-475a-9600-a35a099950d8, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: ghproxy, image: 'registry.example.com/ghproxy:2.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: ghproxy-data}}], nodeName: worker-1}
  status: {phase: Pending, startTime: '2026-06-01T11:13:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:13:00Z', reason: ContainersNotReady}], containerStatuses: [{name: ghproxy, image: 'registry.example.com/ghproxy:2.4', ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: ghproxy-0.18b4d1371c17149d, namespace: ci, uid: 92276658-1e27-41c0-8a6a-63ec24ede6a4, creationTimestamp: '2026-06-01T11:14:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: ghproxy-0, uid: 8d116ece-1738-47d9-bd9c-172411e20b8f, namespace: ci}
  type: Warning
  reason: FailedAttachVolume
  message: 'AttachVolume.Attach failed for volume "pvc-9531985d-5d9d-49f8-9818-e811892f902b" : GCE 200 - RESOURCE_IN_USE_BY_ANOTHER_RESOURCE: The disk resource ''projects/demo/zones/us-east1-c/disks/ghproxy'' is already being used by ''projects/demo/zones/us-east1-c/instances/worker-2'''
  count: 26
  firstTimestamp: '2026-06-01T11:14:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: attachdetach-controller}
- apiVersion: v1
  kind: Event
  metadata: {name: ghproxy-0.18b49536b3216fda, namespace: ci, uid: 7403e430-ec66-4787-95e7-61d17731af10, creationTimestamp: '2026-06-01T11:15:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: ghproxy-0, uid: 8d116ece-1738-47d9-bd9c-172411e20b8f, namespace: ci}
  type: Warning
  reason: FailedMount
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[data]: timed out waiting for the condition'
  count: 26
  firstTimestamp: '2026-06-01T11:15:00Z'
  lastTimestamp: '2026-06-01T11:59:36Z'
  source: {component: kubelet, host: worker-1}
