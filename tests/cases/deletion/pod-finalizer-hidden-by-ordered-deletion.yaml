# source: none; derived from Kubernetes' documented behaviour
# story: With ordered deletion all the namespace's conditions read False while a finished pod keeps a finalizer that nothing removes.
# expect: finalizer-stuck Pod/batch-7/render
# mention: example.com/usage-export
# quiet: pod-stuck-terminating, namespace-stuck
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: e94fec32-e5b3-4c62-bc98-c274f2272aa9, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.34.2, containerRuntimeVersion: 'containerd://2.1.4'}}
- apiVersion: v1
  kind: Pod
  metadata: {name: site, namespace: web, uid: c1c34e73-cb2a-4fde-a47b-eeb8ec438b91, creationTimestamp: '2026-05-29T12:00:00Z'}
  spec: {containers: [{name: site, image: 'registry.example.com/site:2.1'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-05-29T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-29T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-29T12:00:06Z'}], containerStatuses: [{name: site, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-29T12:00:06Z'}}}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: batch-7, uid: 6f644acf-631f-4993-a1c4-9106dda41dd6, creationTimestamp: '2026-04-22T12:00:00Z', deletionTimestamp: '2026-06-01T09:00:00Z'}
  spec: {finalizers: [kubernetes]}
  status: {phase: Terminating, conditions: [{type: NamespaceDeletionDiscoveryFailure, status: 'False', lastTransitionTime: '2026-06-01T09:00:06Z', reason: ResourcesDiscovered}, {type: NamespaceDeletionContentFailure, status: 'False', lastTransitionTime: '2026-06-01T09:00:06Z', reason: ContentDeleted}, {type: NamespaceContentRemaining, status: 'False', lastTransitionTime: '2026-06-01T09:00:06Z', reason: ContentRemoved}, {type: NamespaceFinalizersRemaining, status: 'False', lastTransitionTime: '2026-06-01T09:00:06Z', reason: ContentHasNoFinalizers}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: render, namespace: batch-7, uid: c9001e86-b67b-40bd-8b3b-ebc0f459a31d, creationTimestamp: '2026-06-01T06:00:00Z', deletionTimestamp: '2026-06-01T09:00:06Z', deletionGracePeriodSeconds: 0, finalizers: [example.com/usage-export]}
  spec: {containers: [{name: render, image: 'registry.example.com/render:5.7'}], restartPolicy: Never, nodeName: n1}
  status: {phase: Succeeded, startTime: '2026-06-01T06:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T06:00:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T07:00:00Z', reason: PodCompleted}], containerStatuses: [{name: render, ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-06-01T06:00:06Z', finishedAt: '2026-06-01T07:00:00Z'}}}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: web, uid: 9415cd35-cc7d-4b54-8a34-e178f3423fc6, creationTimestamp: '2026-03-03T12:00:00Z'}
  status: {phase: Active}
