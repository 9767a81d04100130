# source: none; derived from Kubernetes' documented behaviour
# story: The operator made a new certificate on restart and the CRD kept the old CA; the webhook has a Ready endpoint, and the error comes wrapped by the watch cache.
# expect: conversion-webhook-down CustomResourceDefinition/brokers.queue.example.com
# mention: caBundle | certificate | x509
# quiet: resource-unlistable, namespace-stuck
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: d1760546-099d-4914-9582-25a99ba99baa, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.34.1, containerRuntimeVersion: 'containerd://2.1.4'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: queue-operator, namespace: queue-system, uid: fb7b97e1-6078-4fc3-beaa-36a30cc1ccbd, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: queue-operator}}, template: {metadata: {labels: {app: queue-operator}}, spec: {containers: [{name: operator, image: 'registry.example.com/operator:5.3'}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: queue-operator-pgzmkwv6z, namespace: queue-system, uid: cca76b3d-92c1-4185-8e8b-cfc86d5c0e26, creationTimestamp: '2026-05-02T12:00:00Z', labels: {app: queue-operator, pod-template-hash: pgzmkwv6z}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: queue-operator, uid: fb7b97e1-6078-4fc3-beaa-36a30cc1ccbd, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: queue-operator, pod-template-hash: pgzmkwv6z}}}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: queue-operator-pgzmkwv6z-pv4gc, namespace: queue-system, uid: dd6da599-4c3c-450d-9f38-bc29007d492a, creationTimestamp: '2026-06-01T07:00:00Z', labels: {app: queue-operator, pod-template-hash: pgzmkwv6z}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: queue-operator-pgzmkwv6z, uid: cca76b3d-92c1-4185-8e8b-cfc86d5c0e26, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: operator, image: 'registry.example.com/operator:5.3'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-06-01T07:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T07:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T07:00:06Z'}], containerStatuses: [{name: operator, ready: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T07:00:06Z'}}}], podIP: 192.0.2.145}
- apiVersion: v1
  kind: Service
  metadata: {name: queue-webhook, namespace: queue-system, uid: d7a5cca6-7741-4d2a-9503-98d4bb7a6af1, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {selector: {app: queue-operator}, clusterIP: 192.0.2.248, ports: [{name: https, port: 443, targetPort: 9443}]}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata: {name: queue-webhook-vtbd9, namespace: queue-system, uid: 908f623f-ac21-4802-b61c-f73169e9af3a, creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/service-name: queue-webhook}}
  addressType: IPv4
  ports: [{name: https, port: 9443}]
  endpoints: [{addresses: [192.0.2.145], conditions: {ready: true}, targetRef: {kind: Pod, namespace: queue-system, name: queue-operator-pgzmkwv6z-pv4gc, uid: dd6da599-4c3c-450d-9f38-bc29007d492a}}]
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: brokers.queue.example.com, uid: fcf39b7b-2bdc-4189-887c-e66ef5759ebc, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {group: queue.example.com, scope: Namespaced, names: {kind: Broker, plural: brokers}, versions: [{name: v1beta1, served: true, storage: true}, {name: v1, served: true, storage: false}], conversion: {strategy: Webhook, webhook: {clientConfig: {service: {namespace: queue-system, name: queue-webhook, port: 443, path: /convert}}}}}
  status: {storedVersions: [v1beta1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z'}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: team-red, uid: 1453c8a2-7795-4dea-9ac1-958f7afdf933, creationTimestamp: '2026-04-22T12:00:00Z', deletionTimestamp: '2026-06-01T10:40:00Z'}
  spec: {finalizers: [kubernetes]}
  status: {phase: Terminating, conditions: [{type: NamespaceDeletionDiscoveryFailure, status: 'False', lastTransitionTime: '2026-06-01T10:40:06Z', reason: ResourcesDiscovered}, {type: NamespaceDeletionContentFailure, status: 'True', lastTransitionTime: '2026-06-01T10:40:06Z', reason: ContentDeletionFailed, message: 'Failed to delete all resource types, 1 remaining: storage is (re)initializing: failed to list queue.example.com/v1, Kind=Broker: conversion webhook for queue.example.com/v1beta1, Kind=Broker failed: Post "https://queue-webhook.queue-system.svc:443/convert?timeout=30s": tls: failed to verify certificate: x509: certificate signed by unknown authority'}, {type: NamespaceContentRemaining, status: 'False', lastTransitionTime: '2026-06-01T10:40:06Z', reason: ContentRemoved}, {type: NamespaceFinalizersRemaining, status: 'False', lastTransitionTime: '2026-06-01T10:40:06Z', reason: ContentHasNoFinalizers}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: queue-system, uid: 67175a4b-c544-4f2a-87da-e44d917db2b0, creationTimestamp: '2026-03-03T12:00:00Z'}
  status: {phase: Active}
