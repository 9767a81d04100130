# source: none; derived from Kubernetes' documented behaviour
# story: A pod names a pull secret that does not exist and runs from a public image; its first pull timed out and the second worked.
# expect: healthy
# quiet: image-pull-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: app-1, uid: 6d0ef65d-fa21-4155-834b-3c887fb05728, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.30.9, containerRuntimeVersion: 'containerd://1.7.24', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-139-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: docs, namespace: web, uid: f849ea34-e258-4e9c-a848-78a25bb8e767, creationTimestamp: '2026-06-01T11:40:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {app: docs}}
    template: {metadata: {labels: {app: docs}}, spec: {containers: [{name: docs, image: 'registry.example.com/docs:2.4'}], imagePullSecrets: [{name: regcred}]}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: docs-0
    namespace: web
    uid: 564e274d-1190-493c-b240-23afbfc8df1d
    creationTimestamp: '2026-06-01T11:40:00Z'
    labels: {app: docs}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: docs, uid: f849ea34-e258-4e9c-a848-78a25bb8e767, controller: true}]
  spec: {nodeName: app-1, containers: [{name: docs, image: 'registry.example.com/docs:2.4'}], imagePullSecrets: [{name: regcred}]}
  status:
    phase: Running
    startTime: '2026-06-01T11:40:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:41:02Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:40:00Z'}]
    containerStatuses: [{name: docs, image: 'registry.example.com/docs:2.4', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:41:00Z'}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: docs-0.18b4f226c08425fe, namespace: web, creationTimestamp: '2026-06-01T11:40:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: web, name: docs-0, uid: 564e274d-1190-493c-b240-23afbfc8df1d}
  type: Warning
  reason: FailedToRetrieveImagePullSecret
  message: Unable to retrieve some image pull secrets (regcred); attempting to pull the image may not succeed.
  count: 20
  firstTimestamp: '2026-06-01T11:40:00Z'
  lastTimestamp: '2026-06-01T11:59:30Z'
  source: {component: kubelet, host: app-1}
- apiVersion: v1
  kind: Event
  metadata: {name: docs-0.18b4f22ad355ca74, namespace: web, creationTimestamp: '2026-06-01T11:40:18Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: web, name: docs-0, uid: 564e274d-1190-493c-b240-23afbfc8df1d, fieldPath: 'spec.containers{docs}'}
  type: Warning
  reason: Failed
  message: 'Failed to pull image "registry.example.com/docs:2.4": failed to pull and unpack image "registry.example.com/docs:2.4": failed to resolve reference "registry.example.com/docs:2.4": failed to do request: Head "https://registry.example.com/v2/docs/manifests/2.4": net/http: TLS handshake timeout'
  count: 1
  firstTimestamp: '2026-06-01T11:40:18Z'
  lastTimestamp: '2026-06-01T11:40:18Z'
  source: {component: kubelet, host: app-1}
- apiVersion: v1
  kind: Event
  metadata: {name: docs-0.18b4f22c433614c7, namespace: web, creationTimestamp: '2026-06-01T11:40:24Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: web, name: docs-0, uid: 564e274d-1190-493c-b240-23afbfc8df1d, fieldPath: 'spec.containers{docs}'}
  type: Warning
  reason: Failed
  message: 'Error: ImagePullBackOff'
  count: 1
  firstTimestamp: '2026-06-01T11:40:24Z'
  lastTimestamp: '2026-06-01T11:40:24Z'
  source: {component: kubelet, host: app-1}
