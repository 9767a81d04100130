# source: none; derived from Kubernetes' documented behaviour
# story: An ALB Ingress names an annotated action, not a Service; a LoadBalancer Service is 40 seconds old.
# expect: healthy
# quiet: route-backend-missing, load-balancer-pending
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: pool-1, uid: d277b246-4fc3-484f-b223-f29e198c79c9, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.31.7-eks-473151a, containerRuntimeVersion: 'containerd://1.7.27', osImage: Amazon Linux 2023.7.20250512, kernelVersion: 6.1.134-152.225.amzn2023.x86_64, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: site, namespace: web, uid: 067e9b2b-9132-4c4a-9983-bc19505180da, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {app: site}}
    template: {metadata: {labels: {app: site}}, spec: {containers: [{name: site, image: 'registry.example.com/site:5.7.0', ports: [{name: http, containerPort: 8080}]}]}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: site-0
    namespace: web
    uid: 2a9d25b5-6b7e-488a-85c4-c848b357dc99
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: site}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: site, uid: 067e9b2b-9132-4c4a-9983-bc19505180da, controller: true}]
  spec: {nodeName: pool-1, containers: [{name: site, image: 'registry.example.com/site:5.7.0', ports: [{name: http, containerPort: 8080}]}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: site, image: 'registry.example.com/site:5.7.0', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: v1
  kind: Service
  metadata: {name: site, namespace: web, uid: a3b7598d-b9c6-4271-82ef-7a477ee7e770, creationTimestamp: '2026-05-20T12:00:00Z'}
  spec: {type: ClusterIP, clusterIP: 192.0.2.201, selector: {app: site}, ports: [{name: http, port: 80, targetPort: 8080}]}
  status: {loadBalancer: {}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: site-t7hvn
    namespace: web
    uid: ee86536b-b8c3-42a2-af26-b0a9be14843b
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {kubernetes.io/service-name: site}
    ownerReferences: [{apiVersion: v1, kind: Service, name: site, uid: a3b7598d-b9c6-4271-82ef-7a477ee7e770, controller: true}]
  addressType: IPv4
  endpoints: [{addresses: [192.0.2.101], conditions: {ready: true}, targetRef: {kind: Pod, namespace: web, name: site-0, uid: 2a9d25b5-6b7e-488a-85c4-c848b357dc99}}]
  ports: [{name: http, port: 8080}]
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: alb, uid: 4b36c26d-73b1-4089-bb88-4241577be651, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {controller: ingress.k8s.aws/alb}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: site
    namespace: web
    uid: 76ef05b1-b362-46ea-935f-471fd9e71ed6
    creationTimestamp: '2026-05-30T12:00:00Z'
    annotations: {alb.ingress.kubernetes.io/actions.moved: '{"type":"redirect","redirectConfig":{"path":"/","statusCode":"HTTP_301"}}'}
  spec:
    ingressClassName: alb
    rules:
    - {host: site.example.com, http: {paths: [{path: /old, pathType: Prefix, backend: {service: {name: moved, port: {name: use-annotation}}}}, {path: /, pathType: Prefix, backend: {service: {name: site, port: {name: http}}}}]}}
  status: {loadBalancer: {ingress: [{hostname: lb.example.com}]}}
- apiVersion: v1
  kind: Service
  metadata: {name: site-direct, namespace: web, uid: 4eba13dc-a19a-400b-8b65-aeb95ac6f33a, creationTimestamp: '2026-06-01T11:59:20Z'}
  spec: {type: LoadBalancer, clusterIP: 192.0.2.202, selector: {app: site}, ports: [{name: http, port: 80, targetPort: 8080}]}
  status: {loadBalancer: {}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: site-direct-qgtlz
    namespace: web
    uid: d842461e-138c-48c0-bea3-e4ab49b21f3f
    creationTimestamp: '2026-06-01T11:59:20Z'
    labels: {kubernetes.io/service-name: site-direct}
    ownerReferences: [{apiVersion: v1, kind: Service, name: site-direct, uid: 4eba13dc-a19a-400b-8b65-aeb95ac6f33a, controller: true}]
  addressType: IPv4
  endpoints: [{addresses: [192.0.2.101], conditions: {ready: true}, targetRef: {kind: Pod, namespace: web, name: site-0, uid: 2a9d25b5-6b7e-488a-85c4-c848b357dc99}}]
  ports: [{name: http, port: 8080}]
- apiVersion: v1
  kind: Event
  metadata: {name: site-direct.18b4f334cbcf7390, namespace: web, creationTimestamp: '2026-06-01T11:59:20Z'}
  involvedObject: {apiVersion: v1, kind: Service, namespace: web, name: site-direct, uid: 4eba13dc-a19a-400b-8b65-aeb95ac6f33a}
  type: Normal
  reason: EnsuringLoadBalancer
  message: Ensuring load balancer
  count: 1
  firstTimestamp: '2026-06-01T11:59:20Z'
  lastTimestamp: '2026-06-01T11:59:20Z'
  source: {component: service-controller}
