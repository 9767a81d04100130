# source: https://github.com/crossplane-contrib/provider-aws/issues/201
# story: The provider runs; an orphaned security group keeps the VPC.
# expect: finalizer-stuck VPC/network
# mention: DependencyViolation | dependencies
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: 11496151-f320-4836-bac3-3aa57edc7ca5, creationTimestamp: '2026-05-04T00:41:00Z', labels: {kubernetes.io/hostname: worker-1}}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:00Z'}], nodeInfo: {kubeletVersion: v1.33.4, containerRuntimeVersion: 'containerd://1.7.27'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: provider-aws, namespace: crossplane-system, uid: acc6e787-63c9-40e3-ad62-558b3e30851d, creationTimestamp: '2026-05-26T06:00:00Z', generation: 1}
  spec: {replicas: 1, selector: {matchLabels: {app: provider-aws}}, template: {metadata: {labels: {app: provider-aws}}, spec: {containers: [{name: provider-aws, image: 'registry.example.com/provider-aws:2.4'}]}}}
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-05-26T06:00:12Z', reason: MinimumReplicasAvailable}, {type: Progressing, status: 'True', lastTransitionTime: '2026-05-26T06:00:00Z', reason: NewReplicaSetAvailable}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: provider-aws-f7b8bc4756, namespace: crossplane-system, uid: 2fc1ec5d-6106-4064-9bbf-d7f62b8028c4, creationTimestamp: '2026-05-26T06:00:00Z', generation: 1, labels: {app: provider-aws, pod-template-hash: f7b8bc4756}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: provider-aws, uid: acc6e787-63c9-40e3-ad62-558b3e30851d, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: provider-aws, pod-template-hash: f7b8bc4756}}, template: {metadata: {labels: {app: provider-aws, pod-template-hash: f7b8bc4756}}, spec: {containers: [{name: provider-aws, image: 'registry.example.com/provider-aws:2.4'}]}}}
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: provider-aws-f7b8bc4756-bmqwp, namespace: crossplane-system, uid: df19a228-88a3-4f20-95c3-83051d69311d, creationTimestamp: '2026-05-26T06:00:00Z', labels: {app: provider-aws, pod-template-hash: f7b8bc4756}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: provider-aws-f7b8bc4756, uid: 2fc1ec5d-6106-4064-9bbf-d7f62b8028c4, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: provider-aws, image: 'registry.example.com/provider-aws:2.4'}], nodeName: worker-1}
  status: {phase: Running, startTime: '2026-05-26T06:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-26T06:00:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-05-26T06:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-26T06:00:12Z'}], containerStatuses: [{name: provider-aws, image: 'registry.example.com/provider-aws:2.4', ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-26T06:00:12Z'}}}]}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: vpcs.ec2.aws.crossplane.io, uid: a6ba676b-6737-4b90-95fc-410d62b68280, creationTimestamp: '2026-05-04T17:20:00Z'}
  spec: {group: ec2.aws.crossplane.io, scope: Cluster, names: {kind: VPC, plural: vpcs}, conversion: {strategy: None}, versions: [{name: v1beta1, served: true, storage: true}]}
  status: {storedVersions: [v1beta1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: InitialNamesAccepted}]}
- apiVersion: ec2.aws.crossplane.io/v1beta1
  kind: VPC
  metadata: {name: network, uid: 6c1a58d1-1f8f-412c-b613-13f310c1212e, creationTimestamp: '2026-05-18T14:40:00Z', deletionTimestamp: '2026-06-01T00:20:00Z', deletionGracePeriodSeconds: 0, finalizers: [finalizer.managedresource.crossplane.io]}
  spec: {deletionPolicy: Delete}
  status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-06-01T00:20:00Z', reason: Deleting}, {type: Synced, status: 'False', lastTransitionTime: '2026-06-01T00:20:00Z', reason: ReconcileError, message: 'delete failed: failed to delete the VPC resource: DependencyViolation: The vpc ''vpc-0abc'' has dependencies and cannot be deleted.'}]}
- apiVersion: v1
  kind: Event
  metadata: {name: network.18b4b7c6e9b7d180, namespace: default, uid: 3de695ed-27e8-4103-8e0c-070157675f82, creationTimestamp: '2026-06-01T00:20:00Z'}
  involvedObject: {apiVersion: ec2.aws.crossplane.io/v1beta1, kind: VPC, name: network, uid: 6c1a58d1-1f8f-412c-b613-13f310c1212e}
  type: Warning
  reason: CannotDeleteExternalResource
  message: 'failed to delete the VPC resource: DependencyViolation: The vpc ''vpc-0abc'' has dependencies and cannot be deleted.'
  count: 353
  firstTimestamp: '2026-06-01T00:20:00Z'
  lastTimestamp: '2026-06-01T11:59:30Z'
  source: {component: managed/vpc.ec2.aws.crossplane.io}
