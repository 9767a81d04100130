# source: https://github.com/containerd/containerd/issues/10755
# story: The runtime waits for ever for one container to die; the node is healthy and runs the replacement.
# expect: pod-stuck-terminating Pod/voice/gateway-k9kh48s8j-mvqwz
# quiet: prestop-hook-failed, finalizer-stuck
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 8b427b02-9bcf-4b31-b679-129045f67cf1, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.30.3, containerRuntimeVersion: 'containerd://1.7.18'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: gateway, namespace: voice, uid: d34e1f81-2a3a-4eab-bdf6-20418839b198, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: gateway}}, template: {metadata: {labels: {app: gateway}}, spec: {containers: [{name: gateway, image: 'registry.example.com/gateway:4.1'}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: gateway-k9kh48s8j, namespace: voice, uid: 885bc33d-c5f8-4669-b18b-56c7f814cd4d, creationTimestamp: '2026-05-02T12:00:00Z', labels: {app: gateway, pod-template-hash: k9kh48s8j}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: gateway, uid: d34e1f81-2a3a-4eab-bdf6-20418839b198, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: gateway, pod-template-hash: k9kh48s8j}}}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: gateway-k9kh48s8j-mvqwz, namespace: voice, uid: ffb7d2ef-a8c8-48b4-8839-addd9582d5c2, creationTimestamp: '2026-05-30T12:00:00Z', labels: {app: gateway, pod-template-hash: k9kh48s8j}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: gateway-k9kh48s8j, uid: 885bc33d-c5f8-4669-b18b-56c7f814cd4d, controller: true, blockOwnerDeletion: true}], deletionTimestamp: '2026-06-01T10:25:30Z', deletionGracePeriodSeconds: 30}
  spec: {containers: [{name: gateway, image: 'registry.example.com/gateway:4.1'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-05-30T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-30T12:00:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:25:30Z', reason: ContainersNotReady}], containerStatuses: [{name: gateway, ready: false, restartCount: 0, state: {running: {startedAt: '2026-05-30T12:00:06Z'}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: gateway-k9kh48s8j-74f78, namespace: voice, uid: 2d8f9cf6-fece-449e-a674-9694768795be, creationTimestamp: '2026-06-01T10:25:00Z', labels: {app: gateway, pod-template-hash: k9kh48s8j}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: gateway-k9kh48s8j, uid: 885bc33d-c5f8-4669-b18b-56c7f814cd4d, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: gateway, image: 'registry.example.com/gateway:4.1'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-06-01T10:25:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:25:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:25:06Z'}], containerStatuses: [{name: gateway, ready: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T10:25:06Z'}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: gateway-k9kh48s8j-mvqwz.18b4ee54a56c4bcd, namespace: voice, uid: 017ae4f0-c74a-42fe-be79-d6588d6d2ec8, creationTimestamp: '2026-06-01T10:30:00Z'}
  type: Warning
  reason: FailedKillPod
  involvedObject: {apiVersion: v1, kind: Pod, namespace: voice, name: gateway-k9kh48s8j-mvqwz, uid: ffb7d2ef-a8c8-48b4-8839-addd9582d5c2}
  message: 'error killing pod: [failed to "KillContainer" for "gateway" with KillContainerError: "rpc error: code = DeadlineExceeded desc = an error occurs during waiting for container \"632edbeb6a8bf8423fbd5ba585f587075659a2bfd0a15dcfd75ac9e8de846cc7\" to be killed: wait container \"632edbeb6a8bf8423fbd5ba585f587075659a2bfd0a15dcfd75ac9e8de846cc7\": context deadline exceeded", failed to "KillPodSandbox" for "ffb7d2ef-a8c8-48b4-8839-addd9582d5c2" with KillPodSandboxError: "rpc error: code = DeadlineExceeded desc = context deadline exceeded"]'
  count: 20
  firstTimestamp: '2026-06-01T10:30:00Z'
  lastTimestamp: '2026-06-01T11:58:00Z'
  source: {component: kubelet, host: n1}
