# source: https://github.com/kedacore/keda/issues/1231
# story: Namespaces hang in Terminating since KEDA was installed; here its adapter is Ready but the API server cannot reach its port.
# expect: api-service-unavailable APIService/v1beta1.external.metrics.k8s.io
# quiet: namespace-stuck, garbage-collector-stalled
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: gke-pool-1, uid: b013fb46-c18e-462a-96b7-2872a8ed0220, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.30.9-gke.1127000, containerRuntimeVersion: 'containerd://1.7.24'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: keda-metrics, namespace: keda, uid: f62ee858-461c-46e1-9d2e-3baafa694599, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: keda-metrics}}, template: {metadata: {labels: {app: keda-metrics}}, spec: {containers: [{name: adapter, image: 'registry.example.com/adapter:5.4'}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: keda-metrics-7m6k6mwc5, namespace: keda, uid: 569563c3-8e3d-40b4-a481-d1b0db2bed7f, creationTimestamp: '2026-05-02T12:00:00Z', labels: {app: keda-metrics, pod-template-hash: 7m6k6mwc5}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: keda-metrics, uid: f62ee858-461c-46e1-9d2e-3baafa694599, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: keda-metrics, pod-template-hash: 7m6k6mwc5}}}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: keda-metrics-7m6k6mwc5-b2qpt, namespace: keda, uid: 8099d235-28ad-4078-9df4-19f0450d65c4, creationTimestamp: '2026-05-30T12:00:00Z', labels: {app: keda-metrics, pod-template-hash: 7m6k6mwc5}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: keda-metrics-7m6k6mwc5, uid: 569563c3-8e3d-40b4-a481-d1b0db2bed7f, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: adapter, image: 'registry.example.com/adapter:5.4'}], nodeName: gke-pool-1}
  status: {phase: Running, startTime: '2026-05-30T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-30T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-30T12:00:06Z'}], containerStatuses: [{name: adapter, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-30T12:00:06Z'}}}], podIP: 192.0.2.150}
- apiVersion: v1
  kind: Service
  metadata: {name: keda-metrics, namespace: keda, uid: 25f48c53-f650-4ef6-8087-cabfd3e65b78, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {selector: {app: keda-metrics}, clusterIP: 192.0.2.221, ports: [{name: https, port: 443, targetPort: 6443}]}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata: {name: keda-metrics-4ndjk, namespace: keda, uid: 6961fac9-7d02-486e-a745-7d0096d62b8b, creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/service-name: keda-metrics}}
  addressType: IPv4
  ports: [{name: https, port: 6443}]
  endpoints: [{addresses: [192.0.2.150], conditions: {ready: true}, targetRef: {kind: Pod, namespace: keda, name: keda-metrics-7m6k6mwc5-b2qpt, uid: 8099d235-28ad-4078-9df4-19f0450d65c4}}]
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v1beta1.external.metrics.k8s.io, uid: 176cc81d-91cd-4f41-980e-ed1310bec42a, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {group: external.metrics.k8s.io, version: v1beta1, service: {namespace: keda, name: keda-metrics, port: 443}}
  status: {conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-05-30T12:00:00Z', reason: FailedDiscoveryCheck, message: 'failing or missing response from https://192.0.2.150:6443/apis/external.metrics.k8s.io/v1beta1: Get "https://192.0.2.150:6443/apis/external.metrics.k8s.io/v1beta1": net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)'}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: review-311, uid: f83b370b-624b-4f0c-8a42-cc24ea0a855d, creationTimestamp: '2026-04-22T12:00:00Z', deletionTimestamp: '2026-05-31T11:00:00Z'}
  spec: {finalizers: [kubernetes]}
  status: {phase: Terminating, conditions: [{type: NamespaceDeletionDiscoveryFailure, status: 'True', lastTransitionTime: '2026-05-31T11:00:06Z', reason: DiscoveryFailed, message: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: external.metrics.k8s.io/v1beta1: stale GroupVersion discovery: external.metrics.k8s.io/v1beta1'}, {type: NamespaceDeletionContentFailure, status: 'False', lastTransitionTime: '2026-05-31T11:00:06Z', reason: ContentDeleted}, {type: NamespaceContentRemaining, status: 'False', lastTransitionTime: '2026-05-31T11:00:06Z', reason: ContentRemoved}, {type: NamespaceFinalizersRemaining, status: 'False', lastTransitionTime: '2026-05-31T11:00:06Z', reason: ContentHasNoFinalizers}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: keda, uid: 9212d66b-746a-4b5d-9f40-6b8d7d0fee34, creationTimestamp: '2026-03-03T12:00:00Z'}
  status: {phase: Active}
