# source: made up, from Kubernetes' own wording
# story: A pod has been Pending on its node for three hours, and its Events have expired.
# expect: workload-unavailable Deployment/shop/cart
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: 60f4a89a-537d-5139-a70b-cb9eaec86327, creationTimestamp: '2026-06-01T01:00:00Z'}
  status:
    allocatable: {cpu: '8', memory: 32Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-06-01T01:01:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z'}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: cart, namespace: shop, uid: 67bb9686-dcaf-5977-b54e-c46889e0b298, creationTimestamp: '2026-06-01T02:00:00Z'}
  spec: {replicas: 1}
  status: {replicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: cart-7d9f, namespace: shop, uid: 61e4465d-b1b6-5f96-ad3d-cd8129ecc970, creationTimestamp: '2026-06-01T02:00:00Z', ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: cart, uid: 67bb9686-dcaf-5977-b54e-c46889e0b298, controller: true}]}
  spec: {replicas: 1}
  status: {replicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: cart-7d9f-a, namespace: shop, uid: 8a597193-89cf-53e2-8c68-2bc5fd576895, creationTimestamp: '2026-06-01T09:00:00Z', ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: cart-7d9f, uid: 61e4465d-b1b6-5f96-ad3d-cd8129ecc970, controller: true}]}
  spec: {nodeName: worker-1, containers: [{name: app, image: 'registry.example.com/app:1'}]}
  status:
    phase: Pending
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T09:00:00Z'}]
