# source: https://github.com/kubernetes-sigs/vsphere-csi-driver/issues/320
# story: The disk stayed on the old VM after a migration.
# expect: volume-attached-elsewhere PersistentVolumeClaim/erp/ledger-data
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: 3e7d1bfb-c7a2-4a20-b2f1-4c942e05319a, creationTimestamp: '2026-05-04T00:41:00Z', labels: {kubernetes.io/hostname: worker-1}}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:00Z'}], nodeInfo: {kubeletVersion: v1.18.3, containerRuntimeVersion: 'cri-o://1.18.2'}}
- apiVersion: v1
  kind: Node
  metadata: {name: worker-2, uid: 86734721-4cdd-4055-930d-6eaf14f4733f, creationTimestamp: '2026-05-04T00:41:00Z', labels: {kubernetes.io/hostname: worker-2}}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:00Z'}], nodeInfo: {kubeletVersion: v1.18.3, containerRuntimeVersion: 'cri-o://1.18.2'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: ledger-data, namespace: erp, uid: babced20-57ee-45cd-a009-02c77ebff206, creationTimestamp: '2026-05-26T06:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 20Gi}}, volumeName: pvc-babced20-57ee-45cd-a009-02c77ebff206}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-babced20-57ee-45cd-a009-02c77ebff206, uid: faecbd38-9be4-4cfc-89b6-4a0872e6cc3a, creationTimestamp: '2026-05-26T06:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], capacity: {storage: 20Gi}, claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: ledger-data, uid: babced20-57ee-45cd-a009-02c77ebff206, namespace: erp}, csi: {driver: csi.vsphere.vmware.com, volumeHandle: pvc-babced20-57ee-45cd-a009-02c77ebff206}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: ledger, namespace: erp, uid: 6b0a18e8-830e-47bc-9e39-8f1012bd4ace, creationTimestamp: '2026-06-01T11:13:00Z', generation: 1}
  spec: {replicas: 1, serviceName: ledger, selector: {matchLabels: {app: ledger}}, template: {metadata: {labels: {app: ledger}}, spec: {containers: [{name: ledger, image: 'registry.example.com/ledger:2.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: ledger-data}}]}}}
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 0, availableReplicas: 0, updatedReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: ledger-0, namespace: erp, uid: 26e87555-5790-482e-81d3-fcff2a3af4d4, creationTimestamp: '2026-06-01T11:13:00Z', labels: {app: ledger}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: ledger, uid: 6b0a18e8-830e-47bc-9e39-8f1012bd4ace, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: ledger, image: 'registry.example.com/ledger:2.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: ledger-data}}], nodeName: worker-1}
  status: {phase: Pending, startTime: '2026-06-01T11:13:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:13:00Z', reason: ContainersNotReady}], containerStatuses: [{name: ledger, image: 'registry.example.com/ledger:2.4', ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: ledger-0.18b4fd12aabfe228, namespace: erp, uid: 10a3d6b2-aa05-411a-b271-5945795e8229, creationTimestamp: '2026-06-01T11:14:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: ledger-0, uid: 26e87555-5790-482e-81d3-fcff2a3af4d4, namespace: erp}
  type: Warning
  reason: FailedAttachVolume
  message: 'AttachVolume.Attach failed for volume "pvc-babced20-57ee-45cd-a009-02c77ebff206" : rpc error: code = Internal desc = Failed to attach disk: "cb5c7427-3f98-4277-8cbd-87ad5c90a958" with node: "worker-1" err The resource ''volume'' is in use.'
  count: 26
  firstTimestamp: '2026-06-01T11:14:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: attachdetach-controller}
- apiVersion: v1
  kind: Event
  metadata: {name: ledger-0.18b419e9cb0eb53f, namespace: erp, uid: 49952399-c4aa-4ac1-b7dc-76fb0f17a300, creationTimestamp: '2026-06-01T11:15:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: ledger-0, uid: 26e87555-5790-482e-81d3-fcff2a3af4d4, namespace: erp}
  type: Warning
  reason: FailedMount
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[data]: timed out waiting for the condition'
  count: 26
  firstTimestamp: '2026-06-01T11:15:00Z'
  lastTimestamp: '2026-06-01T11:59:36Z'
  source: {component: kubelet, host: worker-1}
