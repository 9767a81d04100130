# source: none; derived from Kubernetes' documented behaviour
# story: An autoscaler rests at its minimum; it lacked metrics for the first minute of its pod.
# expect: healthy
# quiet: autoscaler-inactive
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: app-1, uid: c8829426-9e8c-4fe9-9443-eef2462463ab, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.31.7-eks-473151a, containerRuntimeVersion: 'containerd://1.7.27', osImage: Amazon Linux 2023.7.20250512, kernelVersion: 6.1.134-152.225.amzn2023.x86_64, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: api, namespace: web, uid: 320191b9-e672-44ed-8bc1-8486f7188f9e, creationTimestamp: '2026-06-01T11:51:00Z', generation: 1}
  spec:
    replicas: 2
    selector: {matchLabels: {app: api}}
    template: {metadata: {labels: {app: api}}, spec: {containers: [{name: api, image: 'registry.example.com/api:3.2.3', resources: {requests: {cpu: 500m}}}]}}
  status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2}
- apiVersion: v1
  kind: Pod
  metadata:
    name: api-0
    namespace: web
    uid: 93b6cb69-1eb8-45f5-9112-d9d543145aae
    creationTimestamp: '2026-06-01T11:51:00Z'
    labels: {app: api}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: api, uid: 320191b9-e672-44ed-8bc1-8486f7188f9e, controller: true}]
  spec: {nodeName: app-1, containers: [{name: api, image: 'registry.example.com/api:3.2.3', resources: {requests: {cpu: 500m}}}]}
  status:
    phase: Running
    startTime: '2026-06-01T11:51:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:51:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:51:00Z'}]
    containerStatuses: [{name: api, image: 'registry.example.com/api:3.2.3', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:51:06Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: api-1
    namespace: web
    uid: b6841bf2-b963-46e3-8c4c-2ac334b7d72a
    creationTimestamp: '2026-06-01T11:51:12Z'
    labels: {app: api}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: api, uid: 320191b9-e672-44ed-8bc1-8486f7188f9e, controller: true}]
  spec: {nodeName: app-1, containers: [{name: api, image: 'registry.example.com/api:3.2.3', resources: {requests: {cpu: 500m}}}]}
  status:
    phase: Running
    startTime: '2026-06-01T11:51:12Z'
    podIP: 192.0.2.102
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:51:20Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:51:12Z'}]
    containerStatuses: [{name: api, image: 'registry.example.com/api:3.2.3', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:51:18Z'}}}]
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: api, namespace: web, uid: 64e0c0de-115f-4b34-8868-8221a037f035, creationTimestamp: '2026-06-01T11:51:00Z'}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: api}
    minReplicas: 2
    maxReplicas: 6
    metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]
  status:
    currentReplicas: 2
    desiredReplicas: 2
    currentMetrics: [{type: Resource, resource: {name: cpu, current: {averageUtilization: 3}}}]
    conditions:
    - {type: AbleToScale, status: 'True', reason: ReadyForNewScale, message: recommended size matches current size, lastTransitionTime: '2026-06-01T11:51:18Z'}
    - {type: ScalingActive, status: 'True', reason: ValidMetricFound, lastTransitionTime: '2026-06-01T11:52:18Z'}
    - {type: ScalingLimited, status: 'True', reason: TooFewReplicas, message: the desired replica count is less than the minimum replica count, lastTransitionTime: '2026-06-01T11:57:18Z'}
- apiVersion: v1
  kind: Event
  metadata: {name: api.18b4f2c46acca197, namespace: web, creationTimestamp: '2026-06-01T11:51:18Z'}
  involvedObject: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, namespace: web, name: api, uid: 64e0c0de-115f-4b34-8868-8221a037f035}
  type: Warning
  reason: FailedGetResourceMetric
  message: 'failed to get cpu utilization: unable to get metrics for resource cpu: no metrics returned from resource metrics API'
  count: 4
  firstTimestamp: '2026-06-01T11:51:18Z'
  lastTimestamp: '2026-06-01T11:52:00Z'
  source: {component: horizontal-pod-autoscaler}
