# source: https://github.com/airbytehq/airbyte/issues/85928
# story: fsGroup without a change policy makes the kubelet walk every object on each start.
# expect: volume-ownership-slow StatefulSet/etl/minio
# mention: OnRootMismatch
# quiet: mount-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: e777b83e-7684-4a6c-878e-fca1c80e9fa1, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.34.1-eks-113cf36, containerRuntimeVersion: 'containerd://2.1.4'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data-minio-0, namespace: etl, uid: 9f075b5f-0aa8-4570-ac2a-8b0281d6f65e, creationTimestamp: '2026-05-02T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], volumeName: pvc-9f075b5f-0aa8-4570-ac2a-8b0281d6f65e}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-9f075b5f-0aa8-4570-ac2a-8b0281d6f65e, uid: 9215d6a3-5880-422e-9e71-050be914a4f8, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], claimRef: {namespace: etl, name: data-minio-0, uid: 9f075b5f-0aa8-4570-ac2a-8b0281d6f65e}, csi: {driver: ebs.csi.aws.com, volumeHandle: vol-095ccebafac262568}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: minio, namespace: etl, uid: 0b6ffa40-2194-4459-bf33-034293837495, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: minio}}, template: {metadata: {labels: {app: minio}}, spec: {containers: [{name: minio, image: 'registry.example.com/minio:5.8', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-minio-0}}], securityContext: {fsGroup: 1000}}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: minio-0, namespace: etl, uid: 7b360399-b999-4408-8649-f2e50364ebf4, creationTimestamp: '2026-06-01T11:36:00Z', labels: {app: minio}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: minio, uid: 0b6ffa40-2194-4459-bf33-034293837495, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: minio, image: 'registry.example.com/minio:5.8', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-minio-0}}], securityContext: {fsGroup: 1000}, nodeName: n1}
  status: {phase: Pending, startTime: '2026-06-01T11:36:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:36:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:36:00Z', reason: ContainersNotReady}, {type: PodReadyToStartContainers, status: 'False', lastTransitionTime: '2026-06-01T11:36:00Z'}], containerStatuses: [{name: minio, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: minio-0.18b4f26832ccad52, namespace: etl, uid: 69ee8fbc-56cc-4e53-a0bf-d05449fc99f1, creationTimestamp: '2026-06-01T11:44:42Z'}
  type: Warning
  reason: VolumePermissionChangeInProgress
  regarding: {apiVersion: v1, kind: Pod, namespace: etl, name: minio-0, uid: 7b360399-b999-4408-8649-f2e50364ebf4}
  note: 'Setting volume ownership for /var/lib/kubelet/pods/7b360399-b999-4408-8649-f2e50364ebf4/volumes/kubernetes.io~csi/pvc-9f075b5f-0aa8-4570-ac2a-8b0281d6f65e/mount, processed 717204 files.'
  eventTime: null
  deprecatedCount: 1
  deprecatedFirstTimestamp: '2026-06-01T11:44:42Z'
  deprecatedLastTimestamp: '2026-06-01T11:44:42Z'
  deprecatedSource: {component: kubelet, host: n1}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: minio-0.18b4f2762b621236, namespace: etl, uid: 442c5ff0-9d0e-4888-8778-f296406cabc7, creationTimestamp: '2026-06-01T11:45:42Z'}
  type: Warning
  reason: VolumePermissionChangeInProgress
  regarding: {apiVersion: v1, kind: Pod, namespace: etl, name: minio-0, uid: 7b360399-b999-4408-8649-f2e50364ebf4}
  note: '(combined from similar events): Setting volume ownership for /var/lib/kubelet/pods/7b360399-b999-4408-8649-f2e50364ebf4/volumes/kubernetes.io~csi/pvc-9f075b5f-0aa8-4570-ac2a-8b0281d6f65e/mount, processed 2140877 files.'
  eventTime: null
  deprecatedCount: 15
  deprecatedFirstTimestamp: '2026-06-01T11:45:42Z'
  deprecatedLastTimestamp: '2026-06-01T11:59:42Z'
  deprecatedSource: {component: kubelet, host: n1}
