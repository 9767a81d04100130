# source: https://github.com/bitnami/charts/issues/13483
# source: https://github.com/bitnami/charts/issues/32869
# story: No subnet is tagged for the Service's load balancer; separately, the chart's autoscaler names a Deployment where the workload is a StatefulSet.
# expect: load-balancer-pending Service/stream/schemas
# expect: autoscaler-inactive HorizontalPodAutoscaler/stream/schemas
# mention: subnet
# mention: StatefulSet | Deployment
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: pool-1, uid: 6d450c73-6456-4531-979f-17f82dfe661d, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.31.7-eks-473151a, containerRuntimeVersion: 'containerd://1.7.27', osImage: Amazon Linux 2023.7.20250512, kernelVersion: 6.1.134-152.225.amzn2023.x86_64, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: schemas, namespace: stream, uid: 33d126aa-dfa2-4a1b-8fad-7852f75b16af, creationTimestamp: '2026-06-01T11:05:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {app: schemas}}
    template: {metadata: {labels: {app: schemas}}, spec: {containers: [{name: schemas, image: 'registry.example.com/schemas:2.9.5', ports: [{name: http, containerPort: 8081}], resources: {requests: {cpu: 250m}}}]}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: schemas-0
    namespace: stream
    uid: 10f4c415-19c1-466b-920c-99f4a58667d1
    creationTimestamp: '2026-06-01T11:05:00Z'
    labels: {app: schemas}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: schemas, uid: 33d126aa-dfa2-4a1b-8fad-7852f75b16af, controller: true}]
  spec: {nodeName: pool-1, containers: [{name: schemas, image: 'registry.example.com/schemas:2.9.5', ports: [{name: http, containerPort: 8081}], resources: {requests: {cpu: 250m}}}]}
  status:
    phase: Running
    startTime: '2026-06-01T11:05:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:05:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:05:00Z'}]
    containerStatuses: [{name: schemas, image: 'registry.example.com/schemas:2.9.5', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:05:06Z'}}}]
- apiVersion: v1
  kind: Service
  metadata: {name: schemas, namespace: stream, uid: 6518b0ae-e0f1-44f3-9753-254deb85b79e, creationTimestamp: '2026-06-01T11:05:00Z'}
  spec: {type: LoadBalancer, clusterIP: 192.0.2.201, selector: {app: schemas}, ports: [{name: http, port: 8081, targetPort: 8081}]}
  status: {loadBalancer: {}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: schemas-5n7kl
    namespace: stream
    uid: 8970718c-6b8b-4759-8bcb-25d9dbc21a1a
    creationTimestamp: '2026-06-01T11:05:00Z'
    labels: {kubernetes.io/service-name: schemas}
    ownerReferences: [{apiVersion: v1, kind: Service, name: schemas, uid: 6518b0ae-e0f1-44f3-9753-254deb85b79e, controller: true}]
  addressType: IPv4
  endpoints: [{addresses: [192.0.2.101], conditions: {ready: true}, targetRef: {kind: Pod, namespace: stream, name: schemas-0, uid: 10f4c415-19c1-466b-920c-99f4a58667d1}}]
  ports: [{name: http, port: 8081}]
- apiVersion: v1
  kind: Event
  metadata: {name: schemas.18b4f03dad2af3c0, namespace: stream, creationTimestamp: '2026-06-01T11:05:00Z'}
  involvedObject: {apiVersion: v1, kind: Service, namespace: stream, name: schemas, uid: 6518b0ae-e0f1-44f3-9753-254deb85b79e}
  type: Normal
  reason: EnsuringLoadBalancer
  message: Ensuring load balancer
  count: 16
  firstTimestamp: '2026-06-01T11:05:00Z'
  lastTimestamp: '2026-06-01T11:55:30Z'
  source: {component: service-controller}
- apiVersion: v1
  kind: Event
  metadata: {name: schemas.18b4f03d9deae190, namespace: stream, creationTimestamp: '2026-06-01T11:05:00Z'}
  involvedObject: {apiVersion: v1, kind: Service, namespace: stream, name: schemas, uid: 6518b0ae-e0f1-44f3-9753-254deb85b79e}
  type: Warning
  reason: SyncLoadBalancerFailed
  message: 'Error syncing load balancer: failed to ensure load balancer: could not find any suitable subnets for creating the ELB'
  count: 16
  firstTimestamp: '2026-06-01T11:05:00Z'
  lastTimestamp: '2026-06-01T11:55:30Z'
  source: {component: service-controller}
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: schemas, namespace: stream, uid: 196851e5-a04b-4c10-9a04-0726d52056fe, creationTimestamp: '2026-06-01T11:05:00Z'}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: schemas}
    minReplicas: 1
    maxReplicas: 6
    metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]
  status:
    desiredReplicas: 0
    conditions:
    - {type: AbleToScale, status: 'False', reason: FailedGetScale, message: 'the HPA controller was unable to get the target''s current scale: deployments/scale.apps "schemas" not found', lastTransitionTime: '2026-06-01T11:05:18Z'}
- apiVersion: v1
  kind: Event
  metadata: {name: schemas.18b4f041f86b15c6, namespace: stream, creationTimestamp: '2026-06-01T11:05:18Z'}
  involvedObject: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, namespace: stream, name: schemas, uid: 196851e5-a04b-4c10-9a04-0726d52056fe}
  type: Warning
  reason: FailedGetScale
  message: deployments/scale.apps "schemas" not found
  count: 201
  firstTimestamp: '2026-06-01T11:05:18Z'
  lastTimestamp: '2026-06-01T11:55:18Z'
  source: {component: horizontal-pod-autoscaler}
