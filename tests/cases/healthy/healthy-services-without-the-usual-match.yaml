# source: none; derived from Kubernetes' documented behaviour
# story: Services that work: a numeric target port that the pod does not declare, an ExternalName, one without a selector, and an operator's replica Service for a database with no replica.
# expect: healthy
# quiet: service-misconfigured
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: app-1, uid: 9a2a5506-8f91-436e-908e-30b3b4e977d4, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.5, containerRuntimeVersion: 'containerd://1.7.27', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: pg, namespace: data, uid: 40f82317-5a55-4c5d-abcf-5d3cd14ee231, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {cluster: pg}}
    template: {metadata: {labels: {cluster: pg}}, spec: {containers: [{name: pg, image: 'registry.example.com/pg:1.9.6', ports: [{name: pg, containerPort: 5432}]}]}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: pg-0
    namespace: data
    uid: ee4292cf-4d93-43e5-8c78-4456ff508a5c
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {cluster: pg, role: primary}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: pg, uid: 40f82317-5a55-4c5d-abcf-5d3cd14ee231, controller: true}]
  spec: {nodeName: app-1, containers: [{name: pg, image: 'registry.example.com/pg:1.9.6', ports: [{name: pg, containerPort: 5432}]}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: pg, image: 'registry.example.com/pg:1.9.6', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: v1
  kind: Service
  metadata: {name: pg-rw, namespace: data, uid: 061e5cf1-d784-4805-b95a-74f37a3773b5, creationTimestamp: '2026-05-20T12:00:00Z'}
  spec: {type: ClusterIP, clusterIP: 192.0.2.201, selector: {cluster: pg, role: primary}, ports: [{name: pg, port: 5432, targetPort: 5432}]}
  status: {loadBalancer: {}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: pg-rw-cbhg6
    namespace: data
    uid: d9dbe81e-f1a0-4456-9d3e-5414c782a2b0
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {kubernetes.io/service-name: pg-rw}
    ownerReferences: [{apiVersion: v1, kind: Service, name: pg-rw, uid: 061e5cf1-d784-4805-b95a-74f37a3773b5, controller: true}]
  addressType: IPv4
  endpoints: [{addresses: [192.0.2.101], conditions: {ready: true}, targetRef: {kind: Pod, namespace: data, name: pg-0, uid: ee4292cf-4d93-43e5-8c78-4456ff508a5c}}]
  ports: [{name: pg, port: 5432}]
- apiVersion: v1
  kind: Service
  metadata: {name: pg-metrics, namespace: data, uid: 7b90b911-bb0c-4fff-b7f8-ed1d2799962a, creationTimestamp: '2026-05-20T12:00:00Z'}
  spec: {type: ClusterIP, clusterIP: 192.0.2.202, selector: {cluster: pg}, ports: [{name: metrics, port: 9187, targetPort: 9187}]}
  status: {loadBalancer: {}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: pg-metrics-q6gd8
    namespace: data
    uid: 76ba9e4e-0a7c-4fc3-b24c-2d9945960bfc
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {kubernetes.io/service-name: pg-metrics}
    ownerReferences: [{apiVersion: v1, kind: Service, name: pg-metrics, uid: 7b90b911-bb0c-4fff-b7f8-ed1d2799962a, controller: true}]
  addressType: IPv4
  endpoints: [{addresses: [192.0.2.101], conditions: {ready: true}, targetRef: {kind: Pod, namespace: data, name: pg-0, uid: ee4292cf-4d93-43e5-8c78-4456ff508a5c}}]
  ports: [{name: metrics, port: 9187}]
- apiVersion: v1
  kind: Service
  metadata:
    name: pg-ro
    namespace: data
    uid: 15244193-4c16-4dea-b73e-a06967472243
    creationTimestamp: '2026-05-20T12:00:00Z'
    ownerReferences: [{apiVersion: db.example.com/v1, kind: Cluster, name: pg, uid: 696e5b62-e067-448e-9d6a-c11dfcc858da, controller: true}]
  spec: {type: ClusterIP, clusterIP: 192.0.2.203, selector: {cluster: pg, role: replica}, ports: [{name: pg, port: 5432, targetPort: 5432}]}
  status: {loadBalancer: {}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: pg-ro-gqcfh
    namespace: data
    uid: 9fe1acad-0df6-4ded-ab50-29cd7aeafa70
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {kubernetes.io/service-name: pg-ro}
    ownerReferences: [{apiVersion: v1, kind: Service, name: pg-ro, uid: 15244193-4c16-4dea-b73e-a06967472243, controller: true}]
  addressType: IPv4
  endpoints: null
  ports: null
- apiVersion: v1
  kind: Service
  metadata: {name: warehouse, namespace: data, uid: b02dea7d-83ca-48bf-b286-aed31dc8af76, creationTimestamp: '2026-05-20T12:00:00Z'}
  spec: {type: ExternalName, externalName: dw.example.com}
  status: {loadBalancer: {}}
- apiVersion: v1
  kind: Service
  metadata: {name: legacy, namespace: data, uid: 175e9f15-9c85-40d6-b2b9-39f09e144067, creationTimestamp: '2026-05-20T12:00:00Z'}
  spec: {type: ClusterIP, clusterIP: 192.0.2.205, ports: [{name: pg, port: 5432, targetPort: 5432}]}
  status: {loadBalancer: {}}
