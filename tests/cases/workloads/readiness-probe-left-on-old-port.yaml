# source: https://github.com/apache/apisix-helm-chart/issues/741
# story: The container's port was changed, and the chart's readiness probe kept the default.
# expect: probe-failing Deployment/edge/gateway
# mention: 9080
# mention: 8000
# quiet: service-misconfigured, rollout-stalled
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: edge-1, uid: 3d12dadf-a271-406f-b969-3e2a44db76af, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.31.8, containerRuntimeVersion: 'containerd://1.7.27-1', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-1088-azure, architecture: amd64}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: gateway, namespace: edge, uid: 45680e4f-4cef-4a78-9de6-16f1abd6b450, creationTimestamp: '2026-06-01T11:28:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: gateway}}
    template:
      metadata: {labels: {app: gateway}}
      spec: {containers: [{name: gateway, image: 'registry.example.com/gateway:5.12.4', ports: [{name: http, containerPort: 8000}], readinessProbe: {tcpSocket: {port: 9080}, periodSeconds: 10}}]}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-06-01T11:28:00Z'}
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "gateway-99cdd4cf47" has timed out progressing., lastTransitionTime: '2026-06-01T11:38:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: gateway-99cdd4cf47
    namespace: edge
    uid: bd467b62-4ea0-4e05-8008-deb195aa895f
    creationTimestamp: '2026-06-01T11:28:00Z'
    labels: {app: gateway, pod-template-hash: 99cdd4cf47}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: gateway, uid: 45680e4f-4cef-4a78-9de6-16f1abd6b450, controller: true}]
  spec: {selector: {matchLabels: {app: gateway, pod-template-hash: 99cdd4cf47}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: gateway-99cdd4cf47-bpvcv
    namespace: edge
    uid: aaa28bf4-621e-47ee-a304-72eb800bd086
    creationTimestamp: '2026-06-01T11:28:00Z'
    labels: {app: gateway, pod-template-hash: 99cdd4cf47}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: gateway-99cdd4cf47, uid: bd467b62-4ea0-4e05-8008-deb195aa895f, controller: true}]
  spec:
    nodeName: edge-1
    containers: [{name: gateway, image: 'registry.example.com/gateway:5.12.4', ports: [{name: http, containerPort: 8000}], readinessProbe: {tcpSocket: {port: 9080}, periodSeconds: 10}}]
  status:
    phase: Running
    startTime: '2026-06-01T11:28:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:28:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:28:00Z'}]
    containerStatuses: [{name: gateway, image: 'registry.example.com/gateway:5.12.4', ready: false, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:28:06Z'}}}]
- apiVersion: v1
  kind: Service
  metadata: {name: gateway, namespace: edge, uid: 786abdd0-4723-4c82-81c2-184f0f4baf8c, creationTimestamp: '2026-06-01T11:28:00Z'}
  spec: {type: ClusterIP, clusterIP: 192.0.2.201, selector: {app: gateway}, ports: [{name: http, port: 80, targetPort: http}]}
  status: {loadBalancer: {}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: gateway-7vrkr
    namespace: edge
    uid: e726bc61-8974-4207-9931-62215fe960e8
    creationTimestamp: '2026-06-01T11:28:00Z'
    labels: {kubernetes.io/service-name: gateway}
    ownerReferences: [{apiVersion: v1, kind: Service, name: gateway, uid: 786abdd0-4723-4c82-81c2-184f0f4baf8c, controller: true}]
  addressType: IPv4
  endpoints: [{addresses: [192.0.2.101], conditions: {ready: false}, targetRef: {kind: Pod, namespace: edge, name: gateway-99cdd4cf47-bpvcv, uid: aaa28bf4-621e-47ee-a304-72eb800bd086}}]
  ports: [{name: http, port: 8000}]
- apiVersion: v1
  kind: Event
  metadata: {name: gateway-99cdd4cf47-bpvcv.18b4f181b2a86ac1, namespace: edge, creationTimestamp: '2026-06-01T11:28:12Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: edge, name: gateway-99cdd4cf47-bpvcv, uid: aaa28bf4-621e-47ee-a304-72eb800bd086, fieldPath: 'spec.containers{gateway}'}
  type: Warning
  reason: Unhealthy
  message: 'Readiness probe failed: dial tcp 192.0.2.101:9080: connect: connection refused'
  count: 200
  firstTimestamp: '2026-06-01T11:28:12Z'
  lastTimestamp: '2026-06-01T11:58:12Z'
  source: {component: kubelet, host: edge-1}
