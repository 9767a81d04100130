# source: https://github.com/kubernetes-sigs/kind/issues/1002
# story: A pod mounts Docker's socket, which a containerd node does not have; it still runs on the Docker node.
# expect: hostpath-check-failed DaemonSet/ci/image-cleaner
# mention: /var/run/docker.sock
# quiet: mount-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: old-1, uid: 09f59958-3db0-4ba3-bdda-7fa89589e429, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.23.17, containerRuntimeVersion: 'docker://20.10.23'}}
- apiVersion: v1
  kind: Node
  metadata: {name: new-1, uid: 74d5a08d-c502-4733-a820-e8beb12d3a17, creationTimestamp: '2026-06-01T09:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T09:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.24.17, containerRuntimeVersion: 'containerd://1.6.28'}}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: image-cleaner, namespace: ci, uid: 24e57084-dda7-4452-90f6-cd9c07480075, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {selector: {matchLabels: {app: image-cleaner}}, template: {metadata: {labels: {app: image-cleaner}}, spec: {containers: [{name: cleaner, image: 'registry.example.com/cleaner:4.1', volumeMounts: [{name: docker-sock, mountPath: /var/run/docker.sock}]}], volumes: [{name: docker-sock, hostPath: {path: /var/run/docker.sock, type: Socket}}]}}}
  status: {desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2, numberReady: 1, numberAvailable: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: image-cleaner-49kvg, namespace: ci, uid: 6de426c9-d69c-4324-9b7b-db1cd2463470, creationTimestamp: '2026-05-12T12:00:00Z', labels: {app: image-cleaner}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: image-cleaner, uid: 24e57084-dda7-4452-90f6-cd9c07480075, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: cleaner, image: 'registry.example.com/cleaner:4.1', volumeMounts: [{name: docker-sock, mountPath: /var/run/docker.sock}]}], volumes: [{name: docker-sock, hostPath: {path: /var/run/docker.sock, type: Socket}}], nodeName: old-1}
  status: {phase: Running, startTime: '2026-05-12T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:06Z'}], containerStatuses: [{name: cleaner, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-12T12:00:06Z'}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: image-cleaner-pj999, namespace: ci, uid: 4433ce3c-02b2-43b6-9e8d-846f193d43bd, creationTimestamp: '2026-06-01T09:01:00Z', labels: {app: image-cleaner}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: image-cleaner, uid: 24e57084-dda7-4452-90f6-cd9c07480075, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: cleaner, image: 'registry.example.com/cleaner:4.1', volumeMounts: [{name: docker-sock, mountPath: /var/run/docker.sock}]}], volumes: [{name: docker-sock, hostPath: {path: /var/run/docker.sock, type: Socket}}], nodeName: new-1}
  status: {phase: Pending, startTime: '2026-06-01T09:01:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T09:01:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T09:01:00Z', reason: ContainersNotReady}], containerStatuses: [{name: cleaner, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: image-cleaner-pj999.18b4e979546ec88a, namespace: ci, uid: 7306e60e-1840-48de-a7c1-291ef95bd110, creationTimestamp: '2026-06-01T09:01:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: ci, name: image-cleaner-pj999, uid: 4433ce3c-02b2-43b6-9e8d-846f193d43bd}
  message: 'MountVolume.SetUp failed for volume "docker-sock" : hostPath type check failed: /var/run/docker.sock is not a socket file'
  count: 97
  firstTimestamp: '2026-06-01T09:01:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: new-1}
- apiVersion: v1
  kind: Event
  metadata: {name: image-cleaner-pj999.18b4e995433a2721, namespace: ci, uid: 69ea45d0-566b-4353-ac80-f891347e4e03, creationTimestamp: '2026-06-01T09:03:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: ci, name: image-cleaner-pj999, uid: 4433ce3c-02b2-43b6-9e8d-846f193d43bd}
  message: 'Unable to attach or mount volumes: unmounted volumes=[docker-sock], unattached volumes=[docker-sock]: timed out waiting for the condition'
  count: 78
  firstTimestamp: '2026-06-01T09:03:00Z'
  lastTimestamp: '2026-06-01T11:59:30Z'
  source: {component: kubelet, host: new-1}
