# source: made up, after a controller that runs outside the cluster and holds its Lease in kube-system
# story: no workload looks like Karpenter, but it renews its Lease, so it is not gone and its finalizer must stay
# expect: finalizer-stuck NodeClaim/default-x7k2p
# mention: does not remove it
# never: is gone | Reinstall | /metadata/finalizers
apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: login, namespace: auth, creationTimestamp: '2026-05-30T10:00:00Z', generation: 1}
  spec: {replicas: 1, template: {metadata: {labels: {app: login}}, spec: {containers: [{name: app}]}}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: karpenter-leader-election, namespace: kube-system, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {holderIdentity: controller-1, leaseDurationSeconds: 15, renewTime: '2026-06-01T11:59:58.000000Z'}
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata:
    name: default-x7k2p
    creationTimestamp: '2026-05-02T12:00:00Z'
    deletionTimestamp: '2026-06-01T11:10:00Z'
    finalizers: [karpenter.sh/termination]
  spec: {nodeClassRef: {name: default}}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-02T12:02:00Z'}]}
