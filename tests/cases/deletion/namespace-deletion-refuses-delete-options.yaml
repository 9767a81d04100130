# source: https://github.com/kubernetes/kubernetes/issues/128704
# story: With an alpha gate on, the API server rejects the namespace controller's own delete calls; no object in the cluster is at fault.
# expect: namespace-stuck Namespace/expand-12
# quiet: resource-unlistable, admission-webhook-down
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: a1fe7b9b-c2ac-46bc-bd01-80841cbe6cf0, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.32.0, containerRuntimeVersion: 'containerd://1.7.24'}}
- apiVersion: v1
  kind: Pod
  metadata: {name: site, namespace: web, uid: 18c7db24-3c78-4c00-a0a8-562e7dcf2b66, creationTimestamp: '2026-05-29T12:00:00Z'}
  spec: {containers: [{name: site, image: 'registry.example.com/site:1.6'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-05-29T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-29T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-29T12:00:06Z'}], containerStatuses: [{name: site, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-29T12:00:06Z'}}}]}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-controller-manager, namespace: kube-system, uid: 3779e204-fe4a-4b3e-9df7-76f47ee6bacf, creationTimestamp: '2026-03-03T12:00:00Z'}
  spec: {holderIdentity: cp-1_e489ba8a-1325-41da-9d97-6dd9343af12d, leaseDurationSeconds: 15, acquireTime: '2026-05-27T12:00:00.000000Z', renewTime: '2026-06-01T11:59:59.000000Z'}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-scheduler, namespace: kube-system, uid: 421b2af3-df32-4c1b-84fc-03351d75a8e4, creationTimestamp: '2026-03-03T12:00:00Z'}
  spec: {holderIdentity: cp-1_ace2f7b3-d1dc-4731-b1ca-e1b46e9f7860, leaseDurationSeconds: 15, renewTime: '2026-06-01T11:59:59.000000Z'}
- apiVersion: v1
  kind: Namespace
  metadata: {name: expand-12, uid: d5bf0161-6da9-490b-8673-f7420ad3bffe, creationTimestamp: '2026-04-22T12:00:00Z', deletionTimestamp: '2026-06-01T11:10:00Z'}
  spec: {finalizers: [kubernetes]}
  status: {phase: Terminating, conditions: [{type: NamespaceDeletionDiscoveryFailure, status: 'False', lastTransitionTime: '2026-06-01T11:10:06Z', reason: ResourcesDiscovered}, {type: NamespaceDeletionContentFailure, status: 'True', lastTransitionTime: '2026-06-01T11:10:06Z', reason: ContentDeletionFailed, message: 'Failed to delete all resource types, 1 remaining: DeleteOptions.meta.k8s.io "" is invalid: ignoreStoreReadErrorWithClusterBreakingPotential: Invalid value: true: is not allowed with DELETECOLLECTION, try again after removing the option'}, {type: NamespaceContentRemaining, status: 'False', lastTransitionTime: '2026-06-01T11:10:06Z', reason: ContentRemoved}, {type: NamespaceFinalizersRemaining, status: 'False', lastTransitionTime: '2026-06-01T11:10:06Z', reason: ContentHasNoFinalizers}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: kube-system, uid: 7c613644-2e4c-41cc-8817-0f91f4563e28, creationTimestamp: '2026-03-03T12:00:00Z'}
  status: {phase: Active}
- apiVersion: v1
  kind: Namespace
  metadata: {name: web, uid: 76b2eb6f-58a8-4418-81bb-46972f8f2275, creationTimestamp: '2026-03-03T12:00:00Z'}
  status: {phase: Active}
