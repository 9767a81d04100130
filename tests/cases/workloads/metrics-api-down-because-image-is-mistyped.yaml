# source: none; derived from Kubernetes' documented behaviour
# story: A mistyped tag keeps the metrics server down, so its API fails discovery and a namespace cannot finish; the image is the one thing to fix.
# expect: image-pull-failed Deployment/kube-system/metrics-server
# mention: v0.72
# quiet: api-service-unavailable, namespace-stuck
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: b5851122-c67f-48b5-ac34-24bf2a987048, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.31.6, containerRuntimeVersion: 'cri-o://1.31.5'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: metrics-server, namespace: kube-system, uid: 1aaa67b4-6ef5-454d-9ea9-26e67f6a6d67, creationTimestamp: '2026-06-01T11:10:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: metrics-server}}, template: {metadata: {labels: {app: metrics-server}}, spec: {containers: [{name: metrics-server, image: 'registry.example.com/metrics-server:v0.72'}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: metrics-server-68m2d9zvf, namespace: kube-system, uid: 2f532b8a-c612-4c4d-bc64-eeea5e7893ea, creationTimestamp: '2026-06-01T11:10:00Z', labels: {app: metrics-server, pod-template-hash: 68m2d9zvf}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: metrics-server, uid: 1aaa67b4-6ef5-454d-9ea9-26e67f6a6d67, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: metrics-server, pod-template-hash: 68m2d9zvf}}}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: metrics-server-68m2d9zvf-nbv4c, namespace: kube-system, uid: a33b0984-3ddc-4fdd-84c2-02d4fe8c78cb, creationTimestamp: '2026-06-01T11:10:00Z', labels: {app: metrics-server, pod-template-hash: 68m2d9zvf}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: metrics-server-68m2d9zvf, uid: 2f532b8a-c612-4c4d-bc64-eeea5e7893ea, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: metrics-server, image: 'registry.example.com/metrics-server:v0.72'}], nodeName: n1}
  status: {phase: Pending, startTime: '2026-06-01T11:10:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:10:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:10:00Z', reason: ContainersNotReady}], containerStatuses: [{name: metrics-server, ready: false, restartCount: 0, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example.com/metrics-server:v0.72"'}}}], podIP: 192.0.2.132}
- apiVersion: v1
  kind: Service
  metadata: {name: metrics-server, namespace: kube-system, uid: 772e59fe-042a-43cf-a900-9a2b3cb86db1, creationTimestamp: '2026-06-01T11:10:00Z'}
  spec: {selector: {app: metrics-server}, clusterIP: 192.0.2.221, ports: [{name: https, port: 443, targetPort: 10250}]}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata: {name: metrics-server-wght2, namespace: kube-system, uid: 1c13bd2a-2b4f-45ef-aa13-4f19594e3aa5, creationTimestamp: '2026-06-01T11:10:00Z', labels: {kubernetes.io/service-name: metrics-server}}
  addressType: IPv4
  ports: [{name: https, port: 10250}]
  endpoints: [{addresses: [192.0.2.132], conditions: {ready: false}, targetRef: {kind: Pod, namespace: kube-system, name: metrics-server-68m2d9zvf-nbv4c, uid: a33b0984-3ddc-4fdd-84c2-02d4fe8c78cb}}]
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v1beta1.metrics.k8s.io, uid: 70c9c538-739e-4dee-b260-53d27a05ec25, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {group: metrics.k8s.io, version: v1beta1, service: {namespace: kube-system, name: metrics-server, port: 443}}
  status: {conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:10:00Z', reason: MissingEndpoints, message: endpoints for service/metrics-server in "kube-system" have no addresses with port name "https"}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: demo, uid: ef499283-496a-42f8-82a0-11077390371e, creationTimestamp: '2026-04-22T12:00:00Z', deletionTimestamp: '2026-06-01T11:25:00Z'}
  spec: {finalizers: [kubernetes]}
  status: {phase: Terminating, conditions: [{type: NamespaceDeletionDiscoveryFailure, status: 'True', lastTransitionTime: '2026-06-01T11:25:06Z', reason: DiscoveryFailed, message: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: stale GroupVersion discovery: metrics.k8s.io/v1beta1'}, {type: NamespaceDeletionContentFailure, status: 'False', lastTransitionTime: '2026-06-01T11:25:06Z', reason: ContentDeleted}, {type: NamespaceContentRemaining, status: 'False', lastTransitionTime: '2026-06-01T11:25:06Z', reason: ContentRemoved}, {type: NamespaceFinalizersRemaining, status: 'False', lastTransitionTime: '2026-06-01T11:25:06Z', reason: ContentHasNoFinalizers}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: kube-system, uid: 2db71316-bc2c-4681-b23b-04e8edce78ed, creationTimestamp: '2026-03-03T12:00:00Z'}
  status: {phase: Active}
- apiVersion: v1
  kind: Event
  metadata: {name: metrics-server-68m2d9zvf-nbv4c.18b4f0863a5473cf, namespace: kube-system, uid: fe312dc3-e88b-4145-9999-b75fefc5774b, creationTimestamp: '2026-06-01T11:10:12Z'}
  type: Warning
  reason: Failed
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-system, name: metrics-server-68m2d9zvf-nbv4c, uid: a33b0984-3ddc-4fdd-84c2-02d4fe8c78cb, fieldPath: 'spec.containers{metrics-server}'}
  message: 'Failed to pull image "registry.example.com/metrics-server:v0.72": reading manifest v0.72 in registry.example.com/metrics-server: manifest unknown'
  count: 4
  firstTimestamp: '2026-06-01T11:10:12Z'
  lastTimestamp: '2026-06-01T11:12:00Z'
  source: {component: kubelet, host: n1}
