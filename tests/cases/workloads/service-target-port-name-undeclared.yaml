# source: https://github.com/clickvisual/clickvisual/pull/414
# story: The Service targets a port named http, and the container calls its port server; the Ingress in front is right.
# expect: service-misconfigured Service/logs/viewer
# mention: server | 19001
# quiet: route-backend-missing, probe-failing
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: obs-1, uid: 81056869-52bf-4976-9928-b80992868abf, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.30.4+k3s1, containerRuntimeVersion: 'containerd://1.7.20-k3s1', osImage: Debian GNU/Linux 12 (bookworm), kernelVersion: 6.1.0-35-amd64, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: viewer, namespace: logs, uid: a0cafcb1-74e3-45c1-bb85-93e01c294dab, creationTimestamp: '2026-06-01T10:30:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {app: viewer}}
    template: {metadata: {labels: {app: viewer}}, spec: {containers: [{name: viewer, image: 'registry.example.com/viewer:4.8.1', ports: [{name: server, containerPort: 19001}]}]}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: viewer-0
    namespace: logs
    uid: bda3a2c9-9777-41f3-a219-bf7ec5d876fd
    creationTimestamp: '2026-06-01T10:30:00Z'
    labels: {app: viewer}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: viewer, uid: a0cafcb1-74e3-45c1-bb85-93e01c294dab, controller: true}]
  spec: {nodeName: obs-1, containers: [{name: viewer, image: 'registry.example.com/viewer:4.8.1', ports: [{name: server, containerPort: 19001}]}]}
  status:
    phase: Running
    startTime: '2026-06-01T10:30:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:30:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:30:00Z'}]
    containerStatuses: [{name: viewer, image: 'registry.example.com/viewer:4.8.1', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T10:30:06Z'}}}]
- apiVersion: v1
  kind: Service
  metadata: {name: viewer, namespace: logs, uid: d6c0494f-c761-4016-8848-319bf9cd6dfc, creationTimestamp: '2026-06-01T10:30:00Z'}
  spec: {type: ClusterIP, clusterIP: 192.0.2.201, selector: {app: viewer}, ports: [{name: web, port: 80, targetPort: http}]}
  status: {loadBalancer: {}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: viewer-26k94
    namespace: logs
    uid: 875e13d2-aa90-46cf-bcb2-0f317000a84d
    creationTimestamp: '2026-06-01T10:30:00Z'
    labels: {kubernetes.io/service-name: viewer}
    ownerReferences: [{apiVersion: v1, kind: Service, name: viewer, uid: d6c0494f-c761-4016-8848-319bf9cd6dfc, controller: true}]
  addressType: IPv4
  endpoints: [{addresses: [192.0.2.101], conditions: {ready: true}, targetRef: {kind: Pod, namespace: logs, name: viewer-0, uid: bda3a2c9-9777-41f3-a219-bf7ec5d876fd}}]
  ports: []
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: nginx, uid: 6477be7a-3714-4a18-adeb-ec6ba5e84842, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: viewer, namespace: logs, uid: 5336f81d-870e-4bec-8c05-07d8398d3a82, creationTimestamp: '2026-06-01T10:30:00Z'}
  spec: {ingressClassName: nginx, rules: [{host: viewer.example.com, http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: viewer, port: {number: 80}}}}]}}]}
  status: {loadBalancer: {ingress: [{hostname: lb.example.com}]}}
