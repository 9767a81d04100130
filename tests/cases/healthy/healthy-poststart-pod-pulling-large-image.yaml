# source: none; a look-alike, derived from Kubernetes' documented behaviour
# story: Two pods with postStart hooks read ContainerCreating: one is still pulling its image, the other is three minutes into a declared five-minute sleep.
# expect: healthy
# quiet: poststart-hook-hung, mount-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: gpu-1, uid: 3edc4567-83ad-4a90-ac84-2ab5b4211756, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.32.4, containerRuntimeVersion: 'containerd://1.7.27'}}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: notebook, namespace: ml, uid: 7a4c5e23-f596-4cac-a143-f12403fbd429, creationTimestamp: '2026-06-01T11:56:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: notebook}}, template: {metadata: {labels: {app: notebook}}, spec: {containers: [{name: notebook, image: 'registry.example.com/notebook:4.5', lifecycle: {postStart: {exec: {command: [/opt/seed.sh]}}}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: notebook-0, namespace: ml, uid: e18d77ec-7c59-49da-aa65-4c577fa70617, creationTimestamp: '2026-06-01T11:56:00Z', labels: {app: notebook}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: notebook, uid: 7a4c5e23-f596-4cac-a143-f12403fbd429, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: notebook, image: 'registry.example.com/notebook:4.5', lifecycle: {postStart: {exec: {command: [/opt/seed.sh]}}}}], nodeName: gpu-1}
  status: {phase: Pending, startTime: '2026-06-01T11:56:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:56:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:56:00Z', reason: ContainersNotReady}], containerStatuses: [{name: notebook, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: warm, namespace: ml, uid: e368adfd-b329-4120-97a1-ccb2613572cf, creationTimestamp: '2026-06-01T11:56:48Z'}
  spec: {containers: [{name: warm, image: 'registry.example.com/warm:3.0', lifecycle: {postStart: {sleep: {seconds: 300}}}}], terminationGracePeriodSeconds: 360, nodeName: gpu-1}
  status: {phase: Pending, startTime: '2026-06-01T11:56:48Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:56:48Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:56:48Z', reason: ContainersNotReady}], containerStatuses: [{name: warm, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: notebook-0.18b4f30772e9cba6, namespace: ml, uid: adeca569-64fb-45a1-9ff7-71712db38992, creationTimestamp: '2026-06-01T11:56:06Z'}
  type: Normal
  reason: Pulling
  involvedObject: {apiVersion: v1, kind: Pod, namespace: ml, name: notebook-0, uid: e18d77ec-7c59-49da-aa65-4c577fa70617, fieldPath: 'spec.containers{notebook}'}
  message: 'Pulling image "registry.example.com/notebook:4.5"'
  count: 1
  firstTimestamp: '2026-06-01T11:56:06Z'
  lastTimestamp: '2026-06-01T11:56:06Z'
  source: {component: kubelet, host: gpu-1}
- apiVersion: v1
  kind: Event
  metadata: {name: warm.18b4f3129fb23b59, namespace: ml, uid: ab501e62-3207-45e0-ba42-aca4d311c9a1, creationTimestamp: '2026-06-01T11:56:54Z'}
  type: Normal
  reason: Started
  involvedObject: {apiVersion: v1, kind: Pod, namespace: ml, name: warm, uid: e368adfd-b329-4120-97a1-ccb2613572cf, fieldPath: 'spec.containers{warm}'}
  message: Started container warm
  count: 1
  firstTimestamp: '2026-06-01T11:56:54Z'
  lastTimestamp: '2026-06-01T11:56:54Z'
  source: {component: kubelet, host: gpu-1}
