# source: https://github.com/hetznercloud/csi-driver/issues/89
# story: A server was shut down with a volume mounted; its pod cannot finish terminating and the replacement cannot attach. The node is the cause of both.
# expect: node-not-ready Node/w1
# quiet: pod-stuck-terminating, volume-attached-elsewhere
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: w1, uid: 8c270505-4d30-4646-b983-39667e895af7, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {taints: [{key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-06-01T11:15:00Z'}]}
  status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: '2026-06-01T11:15:00Z', reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastHeartbeatTime: '2026-06-01T11:14:12Z'}], nodeInfo: {kubeletVersion: v1.29.6, containerRuntimeVersion: 'containerd://1.7.18'}}
- apiVersion: v1
  kind: Node
  metadata: {name: w2, uid: 7ffb0b16-40ef-4c02-ba64-3cdff2746c8d, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.29.6, containerRuntimeVersion: 'containerd://1.7.18'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: sonar-db, namespace: quality, uid: 6ad2beb1-2a08-42e0-b02f-133e3759dddb, creationTimestamp: '2026-05-02T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], volumeName: pvc-6ad2beb1-2a08-42e0-b02f-133e3759dddb}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-6ad2beb1-2a08-42e0-b02f-133e3759dddb, uid: 0d1ab439-8c18-4e68-b49b-9031b0b48b09, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], claimRef: {namespace: quality, name: sonar-db, uid: 6ad2beb1-2a08-42e0-b02f-133e3759dddb}, csi: {driver: csi.hetzner.cloud, volumeHandle: '4410293'}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: sonar-db, namespace: quality, uid: bf9f12f2-7e0a-4c63-ac24-3d846c3bb08a, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: sonar-db}}, template: {metadata: {labels: {app: sonar-db}}, spec: {containers: [{name: postgres, image: 'registry.example.com/postgres:4.8', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: sonar-db}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: sonar-db-pz945gwls, namespace: quality, uid: ce2aae33-6c10-4472-9571-3c8447d12cf3, creationTimestamp: '2026-05-02T12:00:00Z', labels: {app: sonar-db, pod-template-hash: pz945gwls}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: sonar-db, uid: bf9f12f2-7e0a-4c63-ac24-3d846c3bb08a, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: sonar-db, pod-template-hash: pz945gwls}}}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: sonar-db-pz945gwls-xflxj, namespace: quality, uid: 94128a35-e779-4646-8a60-9bc24ca3d12b, creationTimestamp: '2026-05-23T12:00:00Z', labels: {app: sonar-db, pod-template-hash: pz945gwls}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: sonar-db-pz945gwls, uid: ce2aae33-6c10-4472-9571-3c8447d12cf3, controller: true, blockOwnerDeletion: true}], deletionTimestamp: '2026-06-01T11:20:30Z', deletionGracePeriodSeconds: 30}
  spec: {containers: [{name: postgres, image: 'registry.example.com/postgres:4.8', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: sonar-db}}], nodeName: w1}
  status: {phase: Running, startTime: '2026-05-23T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-23T12:00:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:15:00Z'}], containerStatuses: [{name: postgres, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-23T12:00:06Z'}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: sonar-db-pz945gwls-92ldh, namespace: quality, uid: 14241e4a-5a35-4cf9-bd22-3bd64c17a675, creationTimestamp: '2026-06-01T11:20:00Z', labels: {app: sonar-db, pod-template-hash: pz945gwls}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: sonar-db-pz945gwls, uid: ce2aae33-6c10-4472-9571-3c8447d12cf3, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: postgres, image: 'registry.example.com/postgres:4.8', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: sonar-db}}], nodeName: w2}
  status: {phase: Pending, startTime: '2026-06-01T11:20:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:20:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:20:00Z', reason: ContainersNotReady}], containerStatuses: [{name: postgres, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: sonar-db-pz945gwls-92ldh.18b4f10f25a467b1, namespace: quality, uid: 08fa03cb-e06e-4484-a882-e9675a85ff96, creationTimestamp: '2026-06-01T11:20:00Z'}
  type: Warning
  reason: FailedAttachVolume
  involvedObject: {apiVersion: v1, kind: Pod, namespace: quality, name: sonar-db-pz945gwls-92ldh, uid: 14241e4a-5a35-4cf9-bd22-3bd64c17a675}
  message: Multi-Attach error for volume "pvc-6ad2beb1-2a08-42e0-b02f-133e3759dddb" Volume is already used by pod(s) sonar-db-pz945gwls-xflxj
  count: 1
  firstTimestamp: '2026-06-01T11:20:00Z'
  lastTimestamp: '2026-06-01T11:20:00Z'
  source: {component: attachdetach-controller}
