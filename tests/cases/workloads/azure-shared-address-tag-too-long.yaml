# source: https://github.com/Azure/AKS/issues/2160
# story: Too many Services share one public address, and the tag that lists them is too long; the cause is inside JSON.
# expect: load-balancer-pending Service/games/room-17
# mention: InvalidTagValueLength | Tag value too large
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: '3d30ff9e-77eb-42c1-8a91-e053f0248bfa', creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux}}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: '15Gi', pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-05-02T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:59:12Z'}]
    nodeInfo: {kubeletVersion: v1.33.4, containerRuntimeVersion: 'containerd://1.7.27', operatingSystem: linux, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: room-17, namespace: games, uid: '7f9210a8-5241-484b-883c-db4435ff3e94', creationTimestamp: '2026-06-01T11:36:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {app: room-17}}
    template: {metadata: {labels: {app: room-17}}, spec: {containers: [{name: room-17, image: 'registry.example.com/room-17:4.4.6', ports: [{name: http, containerPort: 8080}]}]}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: room-17-0
    namespace: games
    uid: f34a8da2-36d4-4c5e-b48f-75240fc5f152
    creationTimestamp: '2026-06-01T11:36:00Z'
    labels: {app: room-17}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: room-17, uid: '7f9210a8-5241-484b-883c-db4435ff3e94', controller: true}]
  spec: {containers: [{name: room-17, image: 'registry.example.com/room-17:4.4.6', ports: [{name: http, containerPort: 8080}]}], nodeName: worker-1}
  status:
    phase: Running
    startTime: '2026-06-01T11:36:00Z'
    podIP: '192.0.2.21'
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:36:12Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:36:00Z'}]
    containerStatuses: [{name: room-17, image: 'registry.example.com/room-17:4.4.6', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:36:06Z'}}}]
- apiVersion: v1
  kind: Service
  metadata: {name: room-17, namespace: games, uid: '1d7c9b9e-2639-4637-8e24-51d7592d101a', creationTimestamp: '2026-06-01T11:36:00Z'}
  spec: {type: LoadBalancer, clusterIP: '198.51.100.22', selector: {app: room-17}, ports: [{name: main, port: 80, targetPort: 8080, protocol: TCP}]}
  status: {loadBalancer: {}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: room-17-6qlq9
    namespace: games
    uid: '276a3de4-9bcd-4b8e-b11e-997ae716f0fb'
    creationTimestamp: '2026-06-01T11:36:00Z'
    labels: {kubernetes.io/service-name: room-17}
    ownerReferences: [{apiVersion: v1, kind: Service, name: room-17, uid: '1d7c9b9e-2639-4637-8e24-51d7592d101a', controller: true}]
  addressType: IPv4
  ports: [{name: main, port: 8080, protocol: TCP}]
  endpoints: [{addresses: ['192.0.2.21'], conditions: {ready: true}, targetRef: {kind: Pod, namespace: games, name: room-17-0, uid: f34a8da2-36d4-4c5e-b48f-75240fc5f152}}]
- apiVersion: v1
  kind: Event
  metadata: {name: room-17.18b47671522ee778, namespace: games, creationTimestamp: '2026-06-01T11:36:00Z'}
  involvedObject: {apiVersion: v1, kind: Service, namespace: games, name: room-17, uid: '1d7c9b9e-2639-4637-8e24-51d7592d101a'}
  type: Normal
  reason: EnsuringLoadBalancer
  message: Ensuring load balancer
  count: 10
  firstTimestamp: '2026-06-01T11:36:00Z'
  lastTimestamp: '2026-06-01T11:58:00Z'
  source: {component: service-controller}
- apiVersion: v1
  kind: Event
  metadata: {name: room-17.18b413219487cb94, namespace: games, creationTimestamp: '2026-06-01T11:36:06Z'}
  involvedObject: {apiVersion: v1, kind: Service, namespace: games, name: room-17, uid: '1d7c9b9e-2639-4637-8e24-51d7592d101a'}
  type: Warning
  reason: SyncLoadBalancerFailed
  message: 'Error syncing load balancer: failed to ensure load balancer: Retriable: false, RetryAfter: 0s, HTTPStatusCode: 400, RawError: Retriable: false, RetryAfter: 0s, HTTPStatusCode: 400, RawError: {"error":{"code":"InvalidTagValueLength","message":"Tag value too large.  Following tag value ''games/room-0,games/room-1,games/room-2,games/room-3,games/room-4,games/room-5,games/room-6,games/room-7,games/room-8,games/room-9,games/room-10,games/room-11,games/room-12,games/room-13,games/room-14,games/room-15,games/room-16,games/room-17,games/room-18,games/room-19'' exceeded the maximum length. Maximum allowed length for tag value - ''256'' characters."}}'
  count: 10
  firstTimestamp: '2026-06-01T11:36:06Z'
  lastTimestamp: '2026-06-01T11:57:54Z'
  source: {component: service-controller}
