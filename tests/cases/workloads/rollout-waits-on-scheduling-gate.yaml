# source: none; derived from Kubernetes' documented behaviour
# story: The new revision carries a scheduling gate that no controller lifts, so the scheduler never tries its pod and the rollout passes its deadline.
# expect: rollout-stalled Deployment/shop/pricing
# mention: example.com/capacity | gate
# quiet: control-plane-down
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: app-1, uid: 4b9d2932-59d8-4e5f-9595-4f74f9a74d7f, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.33.4, containerRuntimeVersion: 'containerd://2.0.5', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: pricing, namespace: shop, uid: c96acc2f-a43f-42bb-bac6-becc7c0c9590, creationTimestamp: '2026-05-20T12:00:00Z', generation: 2, annotations: {deployment.kubernetes.io/revision: '2'}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: pricing}}
    template: {metadata: {labels: {app: pricing}}, spec: {containers: [{name: pricing, image: 'registry.example.com/pricing:1.10.5'}], schedulingGates: [{name: example.com/capacity}]}}
  status:
    observedGeneration: 2
    replicas: 2
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-05-20T12:00:08Z'}
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "pricing-c544558c8d" has timed out progressing., lastTransitionTime: '2026-06-01T11:05:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: pricing-9c55766bfc
    namespace: shop
    uid: d7a1ef23-49c6-4535-be00-d0b40f84cee9
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: pricing, pod-template-hash: 9c55766bfc}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: pricing, uid: c96acc2f-a43f-42bb-bac6-becc7c0c9590, controller: true}]
  spec: {selector: {matchLabels: {app: pricing, pod-template-hash: 9c55766bfc}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: pricing-9c55766bfc-rzx27
    namespace: shop
    uid: 3a6270e5-ae60-43c2-87de-a10d279ee3a8
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: pricing, pod-template-hash: 9c55766bfc}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: pricing-9c55766bfc, uid: d7a1ef23-49c6-4535-be00-d0b40f84cee9, controller: true}]
  spec: {nodeName: app-1, containers: [{name: pricing, image: 'registry.example.com/pricing:1.10.5'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: pricing, image: 'registry.example.com/pricing:1.10.5', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: pricing-c544558c8d
    namespace: shop
    uid: 9ecd688c-824b-4288-b853-1c9602936776
    creationTimestamp: '2026-06-01T10:55:00Z'
    labels: {app: pricing, pod-template-hash: c544558c8d}
    annotations: {deployment.kubernetes.io/revision: '2'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: pricing, uid: c96acc2f-a43f-42bb-bac6-becc7c0c9590, controller: true}]
  spec: {selector: {matchLabels: {app: pricing, pod-template-hash: c544558c8d}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: pricing-c544558c8d-sqsft
    namespace: shop
    uid: dcb9b004-24ac-4135-a09b-260f32c202f7
    creationTimestamp: '2026-06-01T10:55:00Z'
    labels: {app: pricing, pod-template-hash: c544558c8d}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: pricing-c544558c8d, uid: 9ecd688c-824b-4288-b853-1c9602936776, controller: true}]
  spec: {containers: [{name: pricing, image: 'registry.example.com/pricing:1.10.5'}], schedulingGates: [{name: example.com/capacity}]}
  status:
    phase: Pending
    conditions: [{type: PodScheduled, status: 'False', reason: SchedulingGated, message: Scheduling is blocked due to non-empty scheduling gates, lastTransitionTime: '2026-06-01T10:55:00Z'}]
