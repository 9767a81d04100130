# source: https://github.com/jaegertracing/helm-charts/issues/171
# story: The chart's Service selects an instance label that the pods do not carry.
# expect: service-misconfigured Service/tracing/collector
# mention: app.kubernetes.io/instance
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: obs-1, uid: 09051dc7-c386-42e3-84e1-bb136bab1a33, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.5, containerRuntimeVersion: 'containerd://1.7.27', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: collector, namespace: tracing, uid: 1a77bf2c-855a-46c3-acb7-33bcd33b5052, creationTimestamp: '2026-06-01T09:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
  spec:
    replicas: 1
    selector: {matchLabels: {app.kubernetes.io/name: collector}}
    template: {metadata: {labels: {app.kubernetes.io/name: collector}}, spec: {containers: [{name: collector, image: 'registry.example.com/collector:1.1.4', ports: [{name: metrics, containerPort: 8383}]}]}}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-06-01T09:00:08Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T09:00:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: collector-69bc9d47f6
    namespace: tracing
    uid: e18e88ff-d9e2-4f30-bb5e-04528e8b1ec9
    creationTimestamp: '2026-06-01T09:00:00Z'
    labels: {app.kubernetes.io/name: collector, pod-template-hash: 69bc9d47f6}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: collector, uid: 1a77bf2c-855a-46c3-acb7-33bcd33b5052, controller: true}]
  spec: {selector: {matchLabels: {app.kubernetes.io/name: collector, pod-template-hash: 69bc9d47f6}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: collector-69bc9d47f6-v4h42
    namespace: tracing
    uid: 49b4707c-c11a-4722-b3bd-e72f7f88389c
    creationTimestamp: '2026-06-01T09:00:00Z'
    labels: {app.kubernetes.io/name: collector, pod-template-hash: 69bc9d47f6}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: collector-69bc9d47f6, uid: e18e88ff-d9e2-4f30-bb5e-04528e8b1ec9, controller: true}]
  spec: {nodeName: obs-1, containers: [{name: collector, image: 'registry.example.com/collector:1.1.4', ports: [{name: metrics, containerPort: 8383}]}]}
  status:
    phase: Running
    startTime: '2026-06-01T09:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T09:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T09:00:00Z'}]
    containerStatuses: [{name: collector, image: 'registry.example.com/collector:1.1.4', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T09:00:06Z'}}}]
- apiVersion: v1
  kind: Service
  metadata: {name: collector, namespace: tracing, uid: f9e2d820-6886-4674-8d10-69f3ce97349d, creationTimestamp: '2026-06-01T09:00:00Z'}
  spec: {type: ClusterIP, clusterIP: 192.0.2.201, selector: {app.kubernetes.io/name: collector, app.kubernetes.io/instance: prod}, ports: [{name: metrics, port: 8383, targetPort: 8383}]}
  status: {loadBalancer: {}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: collector-wtrvk
    namespace: tracing
    uid: c8cc959a-111c-4a30-a90b-d1b82e506180
    creationTimestamp: '2026-06-01T09:00:00Z'
    labels: {kubernetes.io/service-name: collector}
    ownerReferences: [{apiVersion: v1, kind: Service, name: collector, uid: f9e2d820-6886-4674-8d10-69f3ce97349d, controller: true}]
  addressType: IPv4
  endpoints: null
  ports: null
