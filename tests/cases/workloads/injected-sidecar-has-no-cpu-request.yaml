# source: https://github.com/dapr/dapr/issues/7813
# story: An injected sidecar has no CPU request, so the autoscaler cannot compute utilization although the template's container has one.
# expect: autoscaler-inactive HorizontalPodAutoscaler/orders/checkout
# mention: daprd
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: aks-pool-0, uid: fce87409-acd6-43d8-9f05-b4e44c20b198, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.31.8, containerRuntimeVersion: 'containerd://1.7.27-1', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-1088-azure, architecture: amd64}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: checkout, namespace: orders, uid: 29339047-8bd5-46f1-a2d3-851a0d58c084, creationTimestamp: '2026-05-29T12:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: checkout}}
    template: {metadata: {labels: {app: checkout}}, spec: {containers: [{name: checkout, image: 'registry.example.com/checkout:3.5.5', resources: {requests: {cpu: 200m}}}]}}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-05-29T12:00:08Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-05-29T12:00:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: checkout-4dd675645b
    namespace: orders
    uid: ba5d97a2-3ecc-4a44-a5bf-b92a3d21f82d
    creationTimestamp: '2026-05-29T12:00:00Z'
    labels: {app: checkout, pod-template-hash: 4dd675645b}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: checkout, uid: 29339047-8bd5-46f1-a2d3-851a0d58c084, controller: true}]
  spec: {selector: {matchLabels: {app: checkout, pod-template-hash: 4dd675645b}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: checkout-4dd675645b-bcnld
    namespace: orders
    uid: f846e985-d2e4-4255-91d4-383e440067e1
    creationTimestamp: '2026-05-29T12:00:00Z'
    labels: {app: checkout, pod-template-hash: 4dd675645b}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: checkout-4dd675645b, uid: ba5d97a2-3ecc-4a44-a5bf-b92a3d21f82d, controller: true}]
  spec: {nodeName: aks-pool-0, containers: [{name: checkout, image: 'registry.example.com/checkout:3.5.5', resources: {requests: {cpu: 200m}}}, {name: daprd, image: 'registry.example.com/daprd:5.5.6'}]}
  status:
    phase: Running
    startTime: '2026-05-29T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-29T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-29T12:00:00Z'}]
    containerStatuses:
    - {name: checkout, image: 'registry.example.com/checkout:3.5.5', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-29T12:00:06Z'}}}
    - {name: daprd, image: 'registry.example.com/daprd:5.5.6', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-29T12:00:06Z'}}}
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: checkout, namespace: orders, uid: 7ef22fd1-a569-49aa-b328-4b942d6d5b33, creationTimestamp: '2026-05-29T12:00:00Z'}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: checkout}
    minReplicas: 1
    maxReplicas: 6
    metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]
  status:
    currentReplicas: 1
    desiredReplicas: 0
    conditions:
    - {type: AbleToScale, status: 'True', reason: SucceededGetScale, message: the HPA controller was able to get the target's current scale, lastTransitionTime: '2026-05-29T12:00:18Z'}
    - {type: ScalingActive, status: 'False', reason: FailedGetResourceMetric, message: 'the HPA was unable to compute the replica count: failed to get cpu utilization: missing request for cpu in container daprd of Pod checkout-4dd675645b-bcnld', lastTransitionTime: '2026-05-29T12:00:18Z'}
- apiVersion: v1
  kind: Event
  metadata: {name: checkout.18b4078e3165b6bd, namespace: orders, creationTimestamp: '2026-05-29T12:01:00Z'}
  involvedObject: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, namespace: orders, name: checkout, uid: 7ef22fd1-a569-49aa-b328-4b942d6d5b33}
  type: Warning
  reason: FailedGetResourceMetric
  message: 'failed to get cpu utilization: missing request for cpu in container daprd of Pod checkout-4dd675645b-bcnld'
  count: 17200
  firstTimestamp: '2026-05-29T12:01:00Z'
  lastTimestamp: '2026-06-01T11:57:00Z'
  source: {component: horizontal-pod-autoscaler}
