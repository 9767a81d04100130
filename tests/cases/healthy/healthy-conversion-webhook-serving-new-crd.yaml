# source: none; a look-alike, derived from Kubernetes' documented behaviour
# story: A CRD was created seconds ago and its watch cache is still filling; the conversion webhook has a Ready endpoint.
# expect: healthy
# quiet: conversion-webhook-down, resource-unlistable, namespace-stuck
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 5d49e078-ec57-43fb-b21d-10433baec902, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.34.1, containerRuntimeVersion: 'containerd://2.1.4'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: operator, namespace: queue-system, uid: 0e0aebb3-cb5a-4703-931e-8085adeb4488, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: operator}}, template: {metadata: {labels: {app: operator}}, spec: {containers: [{name: operator, image: 'registry.example.com/operator:5.5'}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: operator-dwnxf68t6, namespace: queue-system, uid: 0f49ffa9-daf7-464c-96d9-9ccb86ab1d64, creationTimestamp: '2026-05-02T12:00:00Z', labels: {app: operator, pod-template-hash: dwnxf68t6}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: operator, uid: 0e0aebb3-cb5a-4703-931e-8085adeb4488, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: operator, pod-template-hash: dwnxf68t6}}}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: operator-dwnxf68t6-skxmr, namespace: queue-system, uid: c8ad7a1c-0f08-4d6d-8b1e-0869228591a9, creationTimestamp: '2026-05-28T12:00:00Z', labels: {app: operator, pod-template-hash: dwnxf68t6}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: operator-dwnxf68t6, uid: 0f49ffa9-daf7-464c-96d9-9ccb86ab1d64, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: operator, image: 'registry.example.com/operator:5.5'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-05-28T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-28T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-28T12:00:06Z'}], containerStatuses: [{name: operator, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-28T12:00:06Z'}}}], podIP: 192.0.2.152}
- apiVersion: v1
  kind: Service
  metadata: {name: webhook, namespace: queue-system, uid: 1c30e269-5b97-4895-aa17-37b2c1070ad2, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {selector: {app: operator}, clusterIP: 192.0.2.230, ports: [{name: https, port: 443, targetPort: 9443}]}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata: {name: webhook-6wtgm, namespace: queue-system, uid: b874af57-946a-4c68-ab29-3c77893512c5, creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/service-name: webhook}}
  addressType: IPv4
  ports: [{name: https, port: 9443}]
  endpoints: [{addresses: [192.0.2.152], conditions: {ready: true}, targetRef: {kind: Pod, namespace: queue-system, name: operator-dwnxf68t6-skxmr, uid: c8ad7a1c-0f08-4d6d-8b1e-0869228591a9}}]
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: brokers.queue.example.com, uid: e7562330-4bef-4327-b7ab-df3307cd9cb4, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {group: queue.example.com, scope: Namespaced, names: {kind: Broker, plural: brokers}, versions: [{name: v1, served: true, storage: true}, {name: v1beta1, served: true, storage: false}], conversion: {strategy: Webhook, webhook: {clientConfig: {service: {namespace: queue-system, name: webhook, port: 443, path: /convert}}}}}
  status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z'}]}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: topics.queue.example.com, uid: 05b44a3c-b890-4dc8-8446-6fbcbe55b3f0, creationTimestamp: '2026-06-01T11:59:42Z'}
  spec: {group: queue.example.com, scope: Namespaced, names: {kind: Topic, plural: topics}, versions: [{name: v1, served: true, storage: true}, {name: v1beta1, served: true, storage: false}], conversion: {strategy: Webhook, webhook: {clientConfig: {service: {namespace: queue-system, name: webhook, port: 443, path: /convert}}}}}
  status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:59:42Z'}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: ci-88, uid: c228accb-9cc2-42e4-a437-308275ca3569, creationTimestamp: '2026-04-22T12:00:00Z', deletionTimestamp: '2026-06-01T11:59:42Z'}
  spec: {finalizers: [kubernetes]}
  status: {phase: Terminating, conditions: [{type: NamespaceDeletionDiscoveryFailure, status: 'False', lastTransitionTime: '2026-06-01T11:59:48Z', reason: ResourcesDiscovered}, {type: NamespaceDeletionContentFailure, status: 'True', lastTransitionTime: '2026-06-01T11:59:48Z', reason: ContentDeletionFailed, message: 'Failed to delete all resource types, 1 remaining: storage is (re)initializing'}, {type: NamespaceContentRemaining, status: 'False', lastTransitionTime: '2026-06-01T11:59:48Z', reason: ContentRemoved}, {type: NamespaceFinalizersRemaining, status: 'False', lastTransitionTime: '2026-06-01T11:59:48Z', reason: ContentHasNoFinalizers}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: queue-system, uid: c230cade-50a0-410a-beb7-6da51f54ee94, creationTimestamp: '2026-03-03T12:00:00Z'}
  status: {phase: Active}
