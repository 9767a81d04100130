# source: made up, from Kubernetes' own wording
# story: Two pods filled their emptyDir hours ago and the third has lasted since. After a reboot the kubelet refused two pods, and their replacement runs.
# expect: healthy
# quiet: pod-evicted, pod-rejected-by-node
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
  metadata: {name: render, namespace: shop, uid: 7697f893-4562-5094-9a55-7a0eb9f0bb11, creationTimestamp: '2026-06-01T02:00:00Z'}
  spec: {replicas: 1}
  status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: render-7d9f, namespace: shop, uid: ddcd829f-d565-573f-9dd1-a0479795b224, creationTimestamp: '2026-06-01T02:00:00Z', ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: render, uid: 7697f893-4562-5094-9a55-7a0eb9f0bb11, controller: true}]}
  spec: {replicas: 1}
  status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: render-7d9f-a, namespace: shop, uid: 9b378e6c-10f4-529c-b66b-416027d0213c, creationTimestamp: '2026-06-01T08:00:00Z', ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: render-7d9f, uid: ddcd829f-d565-573f-9dd1-a0479795b224, controller: true}]}
  spec: {nodeName: worker-1, containers: [{name: app, image: 'registry.example.com/app:1'}]}
  status:
    phase: Failed
    reason: Evicted
    message: 'Usage of EmptyDir volume "cache" exceeds the limit "1Gi". '
    conditions: [{type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-06-01T08:10:00Z'}]
- apiVersion: v1
  kind: Pod
  metadata: {name: render-7d9f-b, namespace: shop, uid: 0a25c46f-71aa-5495-a463-27c9b14975a6, creationTimestamp: '2026-06-01T08:10:00Z', ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: render-7d9f, uid: ddcd829f-d565-573f-9dd1-a0479795b224, controller: true}]}
  spec: {nodeName: worker-1, containers: [{name: app, image: 'registry.example.com/app:1'}]}
  status:
    phase: Failed
    reason: Evicted
    message: 'Usage of EmptyDir volume "cache" exceeds the limit "1Gi". '
    conditions: [{type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-06-01T08:20:00Z'}]
- apiVersion: v1
  kind: Pod
  metadata: {name: render-7d9f-c, namespace: shop, uid: aabed421-8826-52af-a2c5-75f68839db1d, creationTimestamp: '2026-06-01T08:20:00Z', ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: render-7d9f, uid: ddcd829f-d565-573f-9dd1-a0479795b224, controller: true}]}
  spec: {nodeName: worker-1, containers: [{name: app, image: 'registry.example.com/app:1'}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T08:21:00Z'}]
    containerStatuses: [{name: app, ready: true, started: true, state: {running: {startedAt: '2026-06-01T08:21:00Z'}}}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, uid: 4678f48e-9e6e-53d3-9c13-dbd66056a5d1, creationTimestamp: '2026-06-01T02:00:00Z'}
  spec: {replicas: 1}
  status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-7d9f, namespace: shop, uid: 92224253-4f27-53e8-bf1f-1e8742aaa46b, creationTimestamp: '2026-06-01T02:00:00Z', ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 4678f48e-9e6e-53d3-9c13-dbd66056a5d1, controller: true}]}
  spec: {replicas: 1}
  status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: web-7d9f-a, namespace: shop, uid: 1646b5e5-26ae-5a9d-99b2-376a8006e0a6, creationTimestamp: '2026-06-01T11:54:00Z', ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-7d9f, uid: 92224253-4f27-53e8-bf1f-1e8742aaa46b, controller: true}]}
  spec: {nodeName: worker-1, containers: [{name: app, image: 'registry.example.com/app:1'}]}
  status:
    phase: Failed
    reason: OutOfcpu
    message: 'Pod was rejected: Node didn''t have enough resource: cpu, requested: 500, used: 7800, capacity: 8000'
    conditions: [{type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-06-01T11:54:00Z'}]
- apiVersion: v1
  kind: Pod
  metadata: {name: web-7d9f-b, namespace: shop, uid: 0423b66e-e495-55ea-9951-5a16cd34f993, creationTimestamp: '2026-06-01T11:58:00Z', ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-7d9f, uid: 92224253-4f27-53e8-bf1f-1e8742aaa46b, controller: true}]}
  spec: {nodeName: worker-1, containers: [{name: app, image: 'registry.example.com/app:1'}]}
  status:
    phase: Failed
    reason: OutOfcpu
    message: 'Pod was rejected: Node didn''t have enough resource: cpu, requested: 500, used: 7800, capacity: 8000'
    conditions: [{type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-06-01T11:58:00Z'}]
- apiVersion: v1
  kind: Pod
  metadata: {name: web-7d9f-c, namespace: shop, uid: 8a1236aa-ad64-506f-80a1-a356100db95f, creationTimestamp: '2026-06-01T11:58:00Z', ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-7d9f, uid: 92224253-4f27-53e8-bf1f-1e8742aaa46b, controller: true}]}
  spec: {nodeName: worker-1, containers: [{name: app, image: 'registry.example.com/app:1'}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:00Z'}]
    containerStatuses: [{name: app, ready: true, started: true, state: {running: {startedAt: '2026-06-01T11:59:00Z'}}}]
