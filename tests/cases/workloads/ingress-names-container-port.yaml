# source: https://github.com/influxdata/helm-charts/pull/391
# story: The Ingress names the container's port, 8086, where the Service exposes only 80.
# expect: route-backend-missing Ingress/tsdb/influx
# mention: 8086
# quiet: service-misconfigured
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: data-1, uid: 31fa32fc-4048-4ba4-a9aa-e117150f36f6, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.4-gke.1415000, containerRuntimeVersion: 'containerd://1.7.24', osImage: Container-Optimized OS from Google, kernelVersion: 6.6.72+, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: influx, namespace: tsdb, uid: 2be27a4b-ba5c-4d12-a2b4-26ca66a4a149, creationTimestamp: '2026-05-30T12:00:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {app: influx}}
    template: {metadata: {labels: {app: influx}}, spec: {containers: [{name: influx, image: 'registry.example.com/influx:5.1.5', ports: [{name: http, containerPort: 8086}]}]}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: influx-0
    namespace: tsdb
    uid: 12589cb4-af10-4a56-bebb-b7a16905ee3e
    creationTimestamp: '2026-05-30T12:00:00Z'
    labels: {app: influx}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: influx, uid: 2be27a4b-ba5c-4d12-a2b4-26ca66a4a149, controller: true}]
  spec: {nodeName: data-1, containers: [{name: influx, image: 'registry.example.com/influx:5.1.5', ports: [{name: http, containerPort: 8086}]}]}
  status:
    phase: Running
    startTime: '2026-05-30T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-30T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-30T12:00:00Z'}]
    containerStatuses: [{name: influx, image: 'registry.example.com/influx:5.1.5', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-30T12:00:06Z'}}}]
- apiVersion: v1
  kind: Service
  metadata: {name: influx, namespace: tsdb, uid: 52fc58a9-8517-42a5-a89d-df5c13b94876, creationTimestamp: '2026-05-30T12:00:00Z'}
  spec: {type: ClusterIP, clusterIP: 192.0.2.201, selector: {app: influx}, ports: [{name: http, port: 80, targetPort: 8086}]}
  status: {loadBalancer: {}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: influx-l55qh
    namespace: tsdb
    uid: df2ed1d6-8e31-47d1-96db-8a323d2756b6
    creationTimestamp: '2026-05-30T12:00:00Z'
    labels: {kubernetes.io/service-name: influx}
    ownerReferences: [{apiVersion: v1, kind: Service, name: influx, uid: 52fc58a9-8517-42a5-a89d-df5c13b94876, controller: true}]
  addressType: IPv4
  endpoints: [{addresses: [192.0.2.101], conditions: {ready: true}, targetRef: {kind: Pod, namespace: tsdb, name: influx-0, uid: 12589cb4-af10-4a56-bebb-b7a16905ee3e}}]
  ports: [{name: http, port: 8086}]
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: nginx, uid: dc9ff2d5-df0d-4016-9c2f-e6d824b96689, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: influx, namespace: tsdb, uid: b5038c98-3dd5-4b77-89f9-221037e3143a, creationTimestamp: '2026-05-30T12:00:00Z'}
  spec: {ingressClassName: nginx, rules: [{host: influx.example.com, http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: influx, port: {number: 8086}}}}]}}]}
  status: {loadBalancer: {ingress: [{hostname: lb.example.com}]}}
