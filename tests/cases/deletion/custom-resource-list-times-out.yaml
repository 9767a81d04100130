# source: none; derived from Kubernetes' documented behaviour
# story: One custom resource has so many objects that every list of it times out, and a namespace waits on it; the other kind in its group is fine.
# expect: resource-unlistable CustomResourceDefinition/findings.scan.example.com
# quiet: conversion-webhook-down, namespace-stuck
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 869a1ff5-8ebe-4925-9dc7-a03494f22525, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.29.8, containerRuntimeVersion: 'containerd://1.7.20'}}
- apiVersion: v1
  kind: Pod
  metadata: {name: site, namespace: web, uid: 19c8c3c0-67ec-4a2a-a0e5-33d54772ba26, creationTimestamp: '2026-05-29T12:00:00Z'}
  spec: {containers: [{name: site, image: 'registry.example.com/site:5.6'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-05-29T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-29T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-29T12:00:06Z'}], containerStatuses: [{name: site, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-29T12:00:06Z'}}}]}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: audits.scan.example.com, uid: 57129415-ed29-4690-9c38-f6d36f9fccc8, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {group: scan.example.com, scope: Namespaced, names: {kind: Audit, plural: audits}, versions: [{name: v1, served: true, storage: true}], conversion: {strategy: None}}
  status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z'}]}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: findings.scan.example.com, uid: dafa9f78-5725-4c05-8782-0dfea25ee98f, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {group: scan.example.com, scope: Namespaced, names: {kind: Finding, plural: findings}, versions: [{name: v1, served: true, storage: true}], conversion: {strategy: None}}
  status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z'}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: nightly, uid: 5599e1d7-eac6-4d04-87b2-25a6f9177a7e, creationTimestamp: '2026-04-22T12:00:00Z', deletionTimestamp: '2026-06-01T03:00:00Z'}
  spec: {finalizers: [kubernetes]}
  status: {phase: Terminating, conditions: [{type: NamespaceDeletionDiscoveryFailure, status: 'False', lastTransitionTime: '2026-06-01T03:00:06Z', reason: ResourcesDiscovered}, {type: NamespaceDeletionContentFailure, status: 'True', lastTransitionTime: '2026-06-01T03:00:06Z', reason: ContentDeletionFailed, message: 'Failed to delete all resource types, 1 remaining: the server was unable to return a response in the time allotted, but may still be processing the request (get findings.scan.example.com)'}, {type: NamespaceContentRemaining, status: 'False', lastTransitionTime: '2026-06-01T03:00:06Z', reason: ContentRemoved}, {type: NamespaceFinalizersRemaining, status: 'False', lastTransitionTime: '2026-06-01T03:00:06Z', reason: ContentHasNoFinalizers}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: web, uid: 2208c745-5217-44a1-82cd-06a212ce2f68, creationTimestamp: '2026-03-03T12:00:00Z'}
  status: {phase: Active}
