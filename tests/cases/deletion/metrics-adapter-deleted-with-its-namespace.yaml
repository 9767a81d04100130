# source: https://github.com/prometheus-operator/kube-prometheus/issues/275
# story: Deleting the monitoring namespace took the adapter but left its cluster-scoped APIService, which now holds that namespace and every other.
# expect: api-service-unavailable APIService/v1beta1.metrics.k8s.io
# mention: prometheus-adapter
# quiet: namespace-stuck
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 15a5d4c2-4ad8-4c4f-8f07-e54fdbe89421, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.21.14, containerRuntimeVersion: 'docker://20.10.17'}}
- apiVersion: v1
  kind: Pod
  metadata: {name: site, namespace: web, uid: 92e20e63-5468-4284-b583-7dc23562e4df, creationTimestamp: '2026-05-29T12:00:00Z'}
  spec: {containers: [{name: site, image: 'registry.example.com/site:2.0'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-05-29T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-29T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-29T12:00:06Z'}], containerStatuses: [{name: site, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-29T12:00:06Z'}}}]}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v1beta1.metrics.k8s.io, uid: fbb5b320-1dff-4126-9beb-e4bcdfbac72b, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {group: metrics.k8s.io, version: v1beta1, service: {namespace: monitoring, name: prometheus-adapter, port: 443}}
  status: {conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-06-01T10:25:00Z', reason: ServiceNotFound, message: service/prometheus-adapter in "monitoring" is not present}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: monitoring, uid: 80d4f818-270e-40e7-b9e7-443ea9fdbc14, creationTimestamp: '2026-04-22T12:00:00Z', deletionTimestamp: '2026-06-01T10:24:42Z'}
  spec: {finalizers: [kubernetes]}
  status: {phase: Terminating, conditions: [{type: NamespaceDeletionDiscoveryFailure, status: 'True', lastTransitionTime: '2026-06-01T10:24:48Z', reason: DiscoveryFailed, message: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request'}, {type: NamespaceDeletionContentFailure, status: 'False', lastTransitionTime: '2026-06-01T10:24:48Z', reason: ContentDeleted}, {type: NamespaceContentRemaining, status: 'False', lastTransitionTime: '2026-06-01T10:24:48Z', reason: ContentRemoved}, {type: NamespaceFinalizersRemaining, status: 'False', lastTransitionTime: '2026-06-01T10:24:48Z', reason: ContentHasNoFinalizers}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: scratch, uid: 6571516f-53d0-431b-92c1-179ecab8326d, creationTimestamp: '2026-04-22T12:00:00Z', deletionTimestamp: '2026-06-01T11:30:00Z'}
  spec: {finalizers: [kubernetes]}
  status: {phase: Terminating, conditions: [{type: NamespaceDeletionDiscoveryFailure, status: 'True', lastTransitionTime: '2026-06-01T11:30:06Z', reason: DiscoveryFailed, message: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request'}, {type: NamespaceDeletionContentFailure, status: 'False', lastTransitionTime: '2026-06-01T11:30:06Z', reason: ContentDeleted}, {type: NamespaceContentRemaining, status: 'False', lastTransitionTime: '2026-06-01T11:30:06Z', reason: ContentRemoved}, {type: NamespaceFinalizersRemaining, status: 'False', lastTransitionTime: '2026-06-01T11:30:06Z', reason: ContentHasNoFinalizers}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: web, uid: f7d2685e-8821-47b6-8099-97add24c0268, creationTimestamp: '2026-03-03T12:00:00Z'}
  status: {phase: Active}
