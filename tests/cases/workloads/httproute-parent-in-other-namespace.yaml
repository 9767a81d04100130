# source: none; derived from Kubernetes' documented behaviour
# story: The route's parentRef omits the Gateway's namespace, so it names a Gateway that does not exist and no controller writes a status.
# expect: route-backend-missing HTTPRoute/blog/blog
# mention: public
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: app-1, uid: 5e8cacd8-cc5b-4bd8-822f-206c7b4e1bb0, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.33.4, containerRuntimeVersion: 'containerd://2.0.5', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: blog, namespace: blog, uid: 33537acf-22ac-4977-b44d-60f917378927, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {app: blog}}
    template: {metadata: {labels: {app: blog}}, spec: {containers: [{name: blog, image: 'registry.example.com/blog:3.8.4', ports: [{name: http, containerPort: 2368}]}]}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: blog-0
    namespace: blog
    uid: 8e7b6e6d-4cdd-4cdc-a580-880d28ad9276
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: blog}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: blog, uid: 33537acf-22ac-4977-b44d-60f917378927, controller: true}]
  spec: {nodeName: app-1, containers: [{name: blog, image: 'registry.example.com/blog:3.8.4', ports: [{name: http, containerPort: 2368}]}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: blog, image: 'registry.example.com/blog:3.8.4', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: v1
  kind: Service
  metadata: {name: blog, namespace: blog, uid: 6925c501-9097-47df-a6f1-2300456eb8e4, creationTimestamp: '2026-05-20T12:00:00Z'}
  spec: {type: ClusterIP, clusterIP: 192.0.2.201, selector: {app: blog}, ports: [{name: http, port: 80, targetPort: 2368}]}
  status: {loadBalancer: {}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: blog-kzk24
    namespace: blog
    uid: 9b6218cd-cf62-4bbd-b47c-63015f8d41ed
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {kubernetes.io/service-name: blog}
    ownerReferences: [{apiVersion: v1, kind: Service, name: blog, uid: 6925c501-9097-47df-a6f1-2300456eb8e4, controller: true}]
  addressType: IPv4
  endpoints: [{addresses: [192.0.2.101], conditions: {ready: true}, targetRef: {kind: Pod, namespace: blog, name: blog-0, uid: 8e7b6e6d-4cdd-4cdc-a580-880d28ad9276}}]
  ports: [{name: http, port: 2368}]
- apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: public, namespace: infra, uid: 2a4419b3-6616-4ea1-ac31-2b7862fc6aea, creationTimestamp: '2026-05-12T12:00:00Z'}
  spec: {gatewayClassName: cilium, listeners: [{name: http, port: 80, protocol: HTTP, allowedRoutes: {namespaces: {from: All}}}]}
  status:
    conditions: [{type: Accepted, status: 'True', reason: Accepted, lastTransitionTime: '2026-05-12T12:00:00Z'}, {type: Programmed, status: 'True', reason: Programmed, lastTransitionTime: '2026-05-12T12:00:00Z'}]
- apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: preview, namespace: blog, uid: 98815d9f-453e-44a8-9a36-ca5e577c5e5c, creationTimestamp: '2026-05-12T12:00:00Z'}
  spec: {gatewayClassName: cilium, listeners: [{name: http, port: 80, protocol: HTTP, allowedRoutes: {namespaces: {from: All}}}]}
  status:
    conditions: [{type: Accepted, status: 'True', reason: Accepted, lastTransitionTime: '2026-05-12T12:00:00Z'}, {type: Programmed, status: 'True', reason: Programmed, lastTransitionTime: '2026-05-12T12:00:00Z'}]
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: blog, namespace: blog, uid: 334fc5f9-3ba9-44d4-a1c5-4880ded827df, creationTimestamp: '2026-06-01T10:50:00Z'}
  spec: {parentRefs: [{group: gateway.networking.k8s.io, kind: Gateway, name: public}], rules: [{backendRefs: [{name: blog, port: 80}]}]}
