# source: https://github.com/cert-manager/cert-manager/issues/3135
# story: cert-manager was uninstalled with a Challenge pending; its CRDs still convert through the deleted Service, so the namespace cannot be emptied.
# expect: conversion-webhook-down CustomResourceDefinition/challenges.acme.cert-manager.io
# mention: edge-cert-manager-webhook
# quiet: namespace-stuck, resource-unlistable, admission-webhook-down
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 284f900f-e28d-43d8-9323-45f8e8a32369, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.18.20, containerRuntimeVersion: 'docker://19.3.15'}}
- apiVersion: v1
  kind: Pod
  metadata: {name: site, namespace: web, uid: ef05b847-e4a9-4aae-bbcd-07c58cc893c4, creationTimestamp: '2026-05-29T12:00:00Z'}
  spec: {containers: [{name: site, image: 'registry.example.com/site:1.5'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-05-29T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-29T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-29T12:00:06Z'}], containerStatuses: [{name: site, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-29T12:00:06Z'}}}]}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: challenges.acme.cert-manager.io, uid: 820e4176-c609-48be-88ea-edf3cfc27a02, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {group: acme.cert-manager.io, scope: Namespaced, names: {kind: Challenge, plural: challenges}, versions: [{name: v1alpha2, served: true, storage: true}, {name: v1beta1, served: true, storage: false}], conversion: {strategy: Webhook, webhook: {clientConfig: {service: {namespace: edge, name: edge-cert-manager-webhook, port: 443, path: /convert}}}}}
  status: {storedVersions: [v1alpha2], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z'}]}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: orders.acme.cert-manager.io, uid: 0127b84d-e086-4183-82f8-8dd8e697e644, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {group: acme.cert-manager.io, scope: Namespaced, names: {kind: Order, plural: orders}, versions: [{name: v1alpha2, served: true, storage: true}, {name: v1beta1, served: true, storage: false}], conversion: {strategy: Webhook, webhook: {clientConfig: {service: {namespace: edge, name: edge-cert-manager-webhook, port: 443, path: /convert}}}}}
  status: {storedVersions: [v1alpha2], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z'}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: edge, uid: 27a26713-585a-49cc-baaa-ee667a2f0c8d, creationTimestamp: '2026-04-22T12:00:00Z', deletionTimestamp: '2026-06-01T05:00:00Z'}
  spec: {finalizers: [kubernetes]}
  status: {phase: Terminating, conditions: [{type: NamespaceDeletionDiscoveryFailure, status: 'False', lastTransitionTime: '2026-06-01T05:00:06Z', reason: ResourcesDiscovered}, {type: NamespaceDeletionContentFailure, status: 'True', lastTransitionTime: '2026-06-01T05:00:06Z', reason: ContentDeletionFailed, message: 'Failed to delete all resource types, 1 remaining: conversion webhook for acme.cert-manager.io/v1alpha2, Kind=Challenge failed: Post https://edge-cert-manager-webhook.edge.svc:443/convert?timeout=30s: service "edge-cert-manager-webhook" not found'}, {type: NamespaceContentRemaining, status: 'False', lastTransitionTime: '2026-06-01T05:00:06Z', reason: ContentRemoved}, {type: NamespaceFinalizersRemaining, status: 'False', lastTransitionTime: '2026-06-01T05:00:06Z', reason: ContentHasNoFinalizers}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: web, uid: ff1d090d-bb0a-4f4f-8411-081c125774d2, creationTimestamp: '2026-03-03T12:00:00Z'}
  status: {phase: Active}
