# source: none; derived from Kubernetes' documented behaviour
# story: A rollout was paused on purpose two days ago with one pod on the new revision.
# expect: healthy
# quiet: rollout-stalled
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: app-1, uid: fb7c5ec2-734b-44e3-b2a5-3c836db8c903, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.4-gke.1415000, containerRuntimeVersion: 'containerd://1.7.24', osImage: Container-Optimized OS from Google, kernelVersion: 6.6.72+, architecture: amd64}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: cart, namespace: shop, uid: 50c49319-2993-480a-a218-929b9f7b0356, creationTimestamp: '2026-05-20T12:00:00Z', generation: 2, annotations: {deployment.kubernetes.io/revision: '2'}}
  spec: {replicas: 2, paused: true, selector: {matchLabels: {app: cart}}, template: {metadata: {labels: {app: cart}}, spec: {containers: [{name: cart, image: 'registry.example.com/cart:9.0.0'}]}}}
  status:
    observedGeneration: 2
    replicas: 3
    updatedReplicas: 1
    readyReplicas: 3
    availableReplicas: 3
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-05-20T12:00:08Z'}
    - {type: Progressing, status: Unknown, reason: DeploymentPaused, message: Deployment is paused, lastTransitionTime: '2026-05-30T12:02:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: cart-955ccdc5d4
    namespace: shop
    uid: 3779587d-3a2a-49f1-869e-265932af3a3d
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: cart, pod-template-hash: 955ccdc5d4}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: cart, uid: 50c49319-2993-480a-a218-929b9f7b0356, controller: true}]
  spec: {selector: {matchLabels: {app: cart, pod-template-hash: 955ccdc5d4}}, replicas: 2}
  status: {replicas: 2, readyReplicas: 2}
- apiVersion: v1
  kind: Pod
  metadata:
    name: cart-955ccdc5d4-wg9sn
    namespace: shop
    uid: 1337493b-3221-4804-b553-2e5165ddcc79
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: cart, pod-template-hash: 955ccdc5d4}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: cart-955ccdc5d4, uid: 3779587d-3a2a-49f1-869e-265932af3a3d, controller: true}]
  spec: {nodeName: app-1, containers: [{name: cart, image: 'registry.example.com/cart:2.12.6'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: cart, image: 'registry.example.com/cart:2.12.6', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: cart-955ccdc5d4-6pp4q
    namespace: shop
    uid: 232a83f7-95dd-4470-9000-d946405d4e3a
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: cart, pod-template-hash: 955ccdc5d4}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: cart-955ccdc5d4, uid: 3779587d-3a2a-49f1-869e-265932af3a3d, controller: true}]
  spec: {nodeName: app-1, containers: [{name: cart, image: 'registry.example.com/cart:2.12.6'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.102
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: cart, image: 'registry.example.com/cart:2.12.6', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: cart-6485dfdf6c
    namespace: shop
    uid: 94f667f3-e777-45ed-ab71-c3837225bab1
    creationTimestamp: '2026-05-30T12:00:00Z'
    labels: {app: cart, pod-template-hash: 6485dfdf6c}
    annotations: {deployment.kubernetes.io/revision: '2'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: cart, uid: 50c49319-2993-480a-a218-929b9f7b0356, controller: true}]
  spec: {selector: {matchLabels: {app: cart, pod-template-hash: 6485dfdf6c}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: cart-6485dfdf6c-hq9n9
    namespace: shop
    uid: f8df2b2b-4643-435d-a6c4-748f002f7906
    creationTimestamp: '2026-05-30T12:00:00Z'
    labels: {app: cart, pod-template-hash: 6485dfdf6c}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: cart-6485dfdf6c, uid: 94f667f3-e777-45ed-ab71-c3837225bab1, controller: true}]
  spec: {nodeName: app-1, containers: [{name: cart, image: 'registry.example.com/cart:9.0.0'}]}
  status:
    phase: Running
    startTime: '2026-05-30T12:00:00Z'
    podIP: 192.0.2.103
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-30T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-30T12:00:00Z'}]
    containerStatuses: [{name: cart, image: 'registry.example.com/cart:9.0.0', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-30T12:00:06Z'}}}]
