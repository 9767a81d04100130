# source: https://github.com/kubernetes-sigs/azuredisk-csi-driver/issues/2609
# story: The driver may not read the class's disk encryption set, so no volume is ever made for the claim.
# expect: claim-unbound PersistentVolumeClaim/ledger/journal
# mention: LinkedAuthorizationFailed | permission | 403
# quiet: storage-access-denied
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: aks-pool-0, uid: 355c987a-a9c1-41e9-9047-07ebb9ac1681, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.30.6, containerRuntimeVersion: 'containerd://1.7.23'}}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: encrypted, uid: d39e3a50-c840-4589-905f-8b841c7f964d, creationTimestamp: '2026-03-03T12:00:00Z'}
  provisioner: disk.csi.azure.com
  volumeBindingMode: Immediate
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: journal, namespace: ledger, uid: 75e17517-b04b-4ad0-87ed-38d119c6fd86, creationTimestamp: '2026-06-01T11:18:00Z', annotations: {volume.kubernetes.io/storage-provisioner: disk.csi.azure.com}, finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], storageClassName: encrypted, resources: {requests: {storage: 20Gi}}}
  status: {phase: Pending}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: writer, namespace: ledger, uid: 5151d141-1fec-4758-8e13-fb89d13621c2, creationTimestamp: '2026-06-01T11:18:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: writer}}, template: {metadata: {labels: {app: writer}}, spec: {containers: [{name: writer, image: 'registry.example.com/writer:5.0', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: journal}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: writer-6th86kq8x, namespace: ledger, uid: e44f8f55-d2a8-41f5-a476-04bfeff9ccf5, creationTimestamp: '2026-06-01T11:18:00Z', labels: {app: writer, pod-template-hash: 6th86kq8x}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: writer, uid: 5151d141-1fec-4758-8e13-fb89d13621c2, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: writer, pod-template-hash: 6th86kq8x}}}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: writer-6th86kq8x-phjb7, namespace: ledger, uid: ae8bba5a-5f18-4f01-acf4-1bedb21cde93, creationTimestamp: '2026-06-01T11:18:00Z', labels: {app: writer, pod-template-hash: 6th86kq8x}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: writer-6th86kq8x, uid: e44f8f55-d2a8-41f5-a476-04bfeff9ccf5, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: writer, image: 'registry.example.com/writer:5.0', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: journal}}]}
  status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', lastTransitionTime: '2026-06-01T11:18:00Z', reason: Unschedulable, message: '0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims. preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'}]}
- apiVersion: v1
  kind: Event
  metadata: {name: journal.18b4f0f330a5d207, namespace: ledger, uid: d1dff503-1225-4afa-acf8-14c7a0899868, creationTimestamp: '2026-06-01T11:18:00Z'}
  type: Warning
  reason: ProvisioningFailed
  involvedObject: {apiVersion: v1, kind: PersistentVolumeClaim, namespace: ledger, name: journal, uid: 75e17517-b04b-4ad0-87ed-38d119c6fd86}
  message: 'failed to provision volume with StorageClass "encrypted": rpc error: code = Internal desc = Retriable: false, RetryAfter: 0s, HTTPStatusCode: 403, RawError: {"error":{"code":"LinkedAuthorizationFailed","message":"The client ''example'' has permission to perform action ''Microsoft.Compute/disks/write'' on scope ''/subscriptions/example/resourceGroups/nodes''; however, it does not have permission to perform action(s) ''Microsoft.Compute/diskEncryptionSets/read'' on the linked scope(s) ''/subscriptions/example/resourceGroups/keys'' (respectively) or the linked scope(s) are invalid."}}'
  count: 16
  firstTimestamp: '2026-06-01T11:18:00Z'
  lastTimestamp: '2026-06-01T11:57:00Z'
  source: {component: disk.csi.azure.com_csi-azuredisk-controller-0_8f8cf0d8-ca3c-414d-bff0-f1ac981f2939}
