# source: none; a look-alike, derived from Kubernetes' documented behaviour
# story: The metrics server was rescheduled 36 seconds ago and is starting; a namespace deleted since then waits for it.
# expect: healthy
# quiet: api-service-unavailable, namespace-stuck
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: d12b0615-1cf6-4c6d-b471-edde4f411ff6, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.33.4, containerRuntimeVersion: 'containerd://2.0.5'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: metrics-server, namespace: kube-system, uid: 93a64b34-9059-479a-bad5-9050ccf21322, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: metrics-server}}, template: {metadata: {labels: {app: metrics-server}}, spec: {containers: [{name: metrics-server, image: 'registry.example.com/metrics-server:4.3'}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: metrics-server-qqrkcvkzh, namespace: kube-system, uid: dccf18e1-3dc7-4adb-9442-1dcc745692c5, creationTimestamp: '2026-05-02T12:00:00Z', labels: {app: metrics-server, pod-template-hash: qqrkcvkzh}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: metrics-server, uid: 93a64b34-9059-479a-bad5-9050ccf21322, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: metrics-server, pod-template-hash: qqrkcvkzh}}}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: metrics-server-qqrkcvkzh-5m8p7, namespace: kube-system, uid: f887ddd4-1229-4527-97e4-ac535e8484a7, creationTimestamp: '2026-06-01T11:59:24Z', labels: {app: metrics-server, pod-template-hash: qqrkcvkzh}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: metrics-server-qqrkcvkzh, uid: dccf18e1-3dc7-4adb-9442-1dcc745692c5, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: metrics-server, image: 'registry.example.com/metrics-server:4.3'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-06-01T11:59:24Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:24Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:24Z', reason: ContainersNotReady}], containerStatuses: [{name: metrics-server, ready: false, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:59:36Z'}}}], podIP: 192.0.2.121}
- apiVersion: v1
  kind: Service
  metadata: {name: metrics-server, namespace: kube-system, uid: bfe8a313-31a0-4d65-88cf-ba86a0702009, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {selector: {app: metrics-server}, clusterIP: 192.0.2.248, ports: [{name: https, port: 443, targetPort: 10250}]}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata: {name: metrics-server-56tqb, namespace: kube-system, uid: 54ef5cf2-56d9-4594-bfa8-db66361cc646, creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/service-name: metrics-server}}
  addressType: IPv4
  ports: [{name: https, port: 10250}]
  endpoints: [{addresses: [192.0.2.121], conditions: {ready: false}, targetRef: {kind: Pod, namespace: kube-system, name: metrics-server-qqrkcvkzh-5m8p7, uid: f887ddd4-1229-4527-97e4-ac535e8484a7}}]
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v1beta1.metrics.k8s.io, uid: 92939a61-6a69-4dba-b56f-fa53838a7127, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {group: metrics.k8s.io, version: v1beta1, service: {namespace: kube-system, name: metrics-server, port: 443}}
  status: {conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:24Z', reason: MissingEndpoints, message: endpoints for service/metrics-server in "kube-system" have no addresses with port name "https"}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: preview-9, uid: 125e6872-3394-41f0-8fd8-0a57845b8389, creationTimestamp: '2026-04-22T12:00:00Z', deletionTimestamp: '2026-06-01T11:59:30Z'}
  spec: {finalizers: [kubernetes]}
  status: {phase: Terminating, conditions: [{type: NamespaceDeletionDiscoveryFailure, status: 'True', lastTransitionTime: '2026-06-01T11:59:36Z', reason: DiscoveryFailed, message: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: stale GroupVersion discovery: metrics.k8s.io/v1beta1'}, {type: NamespaceDeletionContentFailure, status: 'False', lastTransitionTime: '2026-06-01T11:59:36Z', reason: ContentDeleted}, {type: NamespaceContentRemaining, status: 'False', lastTransitionTime: '2026-06-01T11:59:36Z', reason: ContentRemoved}, {type: NamespaceFinalizersRemaining, status: 'False', lastTransitionTime: '2026-06-01T11:59:36Z', reason: ContentHasNoFinalizers}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: kube-system, uid: 1f11ffaf-6efe-432b-8c51-aec3fdc1f653, creationTimestamp: '2026-03-03T12:00:00Z'}
  status: {phase: Active}
