# source: made up, from Kubernetes' own wording
# story: An init container has restored data for 20 minutes, a queue has gated a pod for three hours, a Deployment is paused, and a StatefulSet's old pod is starting while its template changes.
# expect: healthy
# quiet: init-container-hung, workload-unavailable, revision-stuck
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
  metadata: {name: search, namespace: shop, uid: e893bca6-9ab4-5a83-b45e-a1347013f84d, creationTimestamp: '2026-06-01T02:00:00Z'}
  spec: {replicas: 1}
  status: {replicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: search-7d9f, namespace: shop, uid: 28d0d08e-f345-5e8e-a0c8-95cedbeebe59, creationTimestamp: '2026-06-01T02:00:00Z', ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: search, uid: e893bca6-9ab4-5a83-b45e-a1347013f84d, controller: true}]}
  spec: {replicas: 1}
  status: {replicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: search-7d9f-a, namespace: shop, uid: e6552b08-d0db-5f3b-8651-14a715806676, creationTimestamp: '2026-06-01T11:39:00Z', ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: search-7d9f, uid: 28d0d08e-f345-5e8e-a0c8-95cedbeebe59, controller: true}]}
  spec: {initContainers: [{name: restore, image: 'registry.example.com/restore:1'}], nodeName: worker-1, containers: [{name: app, image: 'registry.example.com/app:1'}]}
  status:
    phase: Pending
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:39:00Z'}]
    initContainerStatuses: [{name: restore, state: {running: {startedAt: '2026-06-01T11:40:00Z'}}}]
    containerStatuses: [{name: app, state: {waiting: {reason: PodInitializing}}}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: queued, namespace: shop, uid: be6607a8-94b4-56eb-affa-9fd4d7aef01b, creationTimestamp: '2026-06-01T02:00:00Z'}
  spec: {replicas: 1}
  status: {replicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: queued-7d9f, namespace: shop, uid: c898d334-2a58-5a3c-a7ed-70b6977c5678, creationTimestamp: '2026-06-01T02:00:00Z', ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: queued, uid: be6607a8-94b4-56eb-affa-9fd4d7aef01b, controller: true}]}
  spec: {replicas: 1}
  status: {replicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: queued-7d9f-a, namespace: shop, uid: e46c2ac6-e67e-56c3-9423-beb1225b7100, creationTimestamp: '2026-06-01T09:00:00Z', ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: queued-7d9f, uid: c898d334-2a58-5a3c-a7ed-70b6977c5678, controller: true}]}
  spec: {schedulingGates: [{name: kueue.x-k8s.io/admission}], containers: [{name: app, image: 'registry.example.com/app:1'}]}
  status:
    phase: Pending
    conditions: [{type: PodScheduled, status: 'False', reason: SchedulingGated, lastTransitionTime: '2026-06-01T09:00:00Z'}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: parked, namespace: shop, uid: 36dd79c5-a9ff-5d96-ad62-399052e292a5, creationTimestamp: '2026-06-01T02:00:00Z'}
  spec: {replicas: 2, paused: true}
  status: {replicas: 2, readyReplicas: 0, availableReplicas: 0, conditions: [{type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-06-01T02:00:00Z'}]}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop, uid: 818de00f-8cee-5999-b5b6-a4aa5bfed7ca, creationTimestamp: '2026-06-01T02:00:00Z'}
  spec: {replicas: 1}
  status: {replicas: 1, readyReplicas: 0, availableReplicas: 0, currentRevision: db-1111, updateRevision: db-2222}
- apiVersion: v1
  kind: Pod
  metadata: {name: db-0, namespace: shop, uid: 4a0b8896-cd09-5413-8f03-761b9dd027ec, creationTimestamp: '2026-06-01T11:55:00Z', labels: {controller-revision-hash: db-1111}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, uid: 818de00f-8cee-5999-b5b6-a4aa5bfed7ca, controller: true}]}
  spec: {nodeName: worker-1, containers: [{name: app, image: 'registry.example.com/app:1'}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:55:00Z'}]
    containerStatuses: [{name: app, started: true, state: {running: {startedAt: '2026-06-01T11:55:00Z'}}}]
