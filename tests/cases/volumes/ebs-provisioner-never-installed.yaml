# source: https://github.com/hashicorp/vault-helm/issues/936
# story: The in-tree gp2 class is served by the EBS CSI driver, which is not installed; the claim has only Normal Events.
# expect: claim-unbound PersistentVolumeClaim/vault/data-vault-0
# mention: ebs.csi.aws.com
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: ip-192-0-2-30.example.com, uid: 844a26e3-4d11-44aa-b593-f5ebf2fda5c2, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.31.4-eks-aeac579, containerRuntimeVersion: 'containerd://1.7.25'}}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: gp2, uid: 77036054-0b79-4a9b-afc4-46c24adde2cc, creationTimestamp: '2026-03-03T12:00:00Z'}
  provisioner: kubernetes.io/aws-ebs
  volumeBindingMode: WaitForFirstConsumer
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data-vault-0, namespace: vault, uid: 3987f391-73ab-42f9-a1f9-c2ac8e50202c, creationTimestamp: '2026-06-01T03:00:00Z', annotations: {volume.kubernetes.io/storage-provisioner: ebs.csi.aws.com, volume.kubernetes.io/selected-node: ip-192-0-2-30.example.com}, finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], storageClassName: gp2, resources: {requests: {storage: 20Gi}}}
  status: {phase: Pending}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: vault, namespace: vault, uid: a7d0b78c-e3bd-4dcf-8a3c-00ab23f6879e, creationTimestamp: '2026-06-01T03:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: vault}}, template: {metadata: {labels: {app: vault}}, spec: {containers: [{name: vault, image: 'registry.example.com/vault:4.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-vault-0}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: vault-0, namespace: vault, uid: 334bbbc1-030a-4282-b8ec-9b79e02f664d, creationTimestamp: '2026-06-01T03:00:00Z', labels: {app: vault}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: vault, uid: a7d0b78c-e3bd-4dcf-8a3c-00ab23f6879e, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: vault, image: 'registry.example.com/vault:4.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-vault-0}}]}
  status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', lastTransitionTime: '2026-06-01T03:00:00Z', reason: SchedulerError, message: 'running PreBind plugin "VolumeBinding": binding volumes: context deadline exceeded'}]}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: vault-0.18b4f2ce2e442482, namespace: vault, uid: d4535ff0-06a8-4a29-9d73-e76ea5f404a6, creationTimestamp: '2026-06-01T11:52:00Z'}
  type: Warning
  reason: FailedScheduling
  regarding: {apiVersion: v1, kind: Pod, namespace: vault, name: vault-0, uid: 334bbbc1-030a-4282-b8ec-9b79e02f664d}
  note: 'running PreBind plugin "VolumeBinding": binding volumes: context deadline exceeded'
  action: Scheduling
  eventTime: '2026-06-01T11:52:00.000000Z'
  reportingController: default-scheduler
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: data-vault-0.18b4d5c6368e462f, namespace: vault, uid: c887d0fa-cb82-4ffa-aea6-0349e89d9b07, creationTimestamp: '2026-06-01T03:00:00Z'}
  type: Normal
  reason: ExternalProvisioning
  regarding: {apiVersion: v1, kind: PersistentVolumeClaim, namespace: vault, name: data-vault-0, uid: 3987f391-73ab-42f9-a1f9-c2ac8e50202c}
  note: 'Waiting for a volume to be created either by the external provisioner ''ebs.csi.aws.com'' or manually by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered.'
  eventTime: null
  deprecatedCount: 2160
  deprecatedFirstTimestamp: '2026-06-01T03:00:00Z'
  deprecatedLastTimestamp: '2026-06-01T11:58:00Z'
  deprecatedSource: {component: persistentvolume-controller}
