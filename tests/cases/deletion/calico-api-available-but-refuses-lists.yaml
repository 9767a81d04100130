# source: https://github.com/kubean-io/kubean/issues/496
# story: Calico's API server passes discovery, but its ClusterRole lacks one backing resource, so lists fail; the report saw this in the log, and here it holds a namespace.
# expect: resource-unlistable APIService/v3.projectcalico.org
# quiet: api-service-unavailable
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: b330b22e-cd8a-4832-b5fc-e06ccc88982d, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.26.5, containerRuntimeVersion: 'containerd://1.6.21'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: calico-apiserver, namespace: calico-apiserver, uid: 32c16a47-5d8e-4f32-bd2b-737eac5463ba, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: calico-apiserver}}, template: {metadata: {labels: {app: calico-apiserver}}, spec: {containers: [{name: apiserver, image: 'registry.example.com/apiserver:5.9'}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: calico-apiserver-79vpk4fgl, namespace: calico-apiserver, uid: 0b117fdf-c546-4900-8f7a-33fc58bd29e6, creationTimestamp: '2026-05-02T12:00:00Z', labels: {app: calico-apiserver, pod-template-hash: 79vpk4fgl}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: calico-apiserver, uid: 32c16a47-5d8e-4f32-bd2b-737eac5463ba, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: calico-apiserver, pod-template-hash: 79vpk4fgl}}}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: calico-apiserver-79vpk4fgl-xpz96, namespace: calico-apiserver, uid: e1e59392-d2ae-4ca2-9020-79cb87f24182, creationTimestamp: '2026-05-31T12:00:00Z', labels: {app: calico-apiserver, pod-template-hash: 79vpk4fgl}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: calico-apiserver-79vpk4fgl, uid: 0b117fdf-c546-4900-8f7a-33fc58bd29e6, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: apiserver, image: 'registry.example.com/apiserver:5.9'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-05-31T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-31T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-31T12:00:06Z'}], containerStatuses: [{name: apiserver, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-31T12:00:06Z'}}}], podIP: 192.0.2.124}
- apiVersion: v1
  kind: Service
  metadata: {name: calico-api, namespace: calico-apiserver, uid: 46556202-0a7d-46f0-9ba8-d5fe0338a397, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {selector: {app: calico-apiserver}, clusterIP: 192.0.2.245, ports: [{name: https, port: 443, targetPort: 5443}]}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata: {name: calico-api-w7ffr, namespace: calico-apiserver, uid: 6000528d-c220-4fca-9d7a-0c8c2467135f, creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/service-name: calico-api}}
  addressType: IPv4
  ports: [{name: https, port: 5443}]
  endpoints: [{addresses: [192.0.2.124], conditions: {ready: true}, targetRef: {kind: Pod, namespace: calico-apiserver, name: calico-apiserver-79vpk4fgl-xpz96, uid: e1e59392-d2ae-4ca2-9020-79cb87f24182}}]
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v3.projectcalico.org, uid: eef1dfc1-f735-4de8-b645-b1a615b0951e, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {group: projectcalico.org, version: v3, service: {namespace: calico-apiserver, name: calico-api, port: 443}}
  status: {conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-05-31T12:01:00Z', reason: Passed, message: all checks passed}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: load-test, uid: 6f3b0a86-6e6a-4669-bf4e-f2fddde8f82b, creationTimestamp: '2026-04-22T12:00:00Z', deletionTimestamp: '2026-06-01T08:00:00Z'}
  spec: {finalizers: [kubernetes]}
  status: {phase: Terminating, conditions: [{type: NamespaceDeletionDiscoveryFailure, status: 'False', lastTransitionTime: '2026-06-01T08:00:06Z', reason: ResourcesDiscovered}, {type: NamespaceDeletionContentFailure, status: 'True', lastTransitionTime: '2026-06-01T08:00:06Z', reason: ContentDeletionFailed, message: 'Failed to delete all resource types, 1 remaining: connection is unauthorized: networksets.crd.projectcalico.org is forbidden: User "system:serviceaccount:calico-apiserver:calico-apiserver" cannot list resource "networksets" in API group "crd.projectcalico.org" in the namespace "load-test"'}, {type: NamespaceContentRemaining, status: 'False', lastTransitionTime: '2026-06-01T08:00:06Z', reason: ContentRemoved}, {type: NamespaceFinalizersRemaining, status: 'False', lastTransitionTime: '2026-06-01T08:00:06Z', reason: ContentHasNoFinalizers}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: calico-apiserver, uid: c11311d0-729b-4e4c-8395-13041a449f64, creationTimestamp: '2026-03-03T12:00:00Z'}
  status: {phase: Active}
