# source: https://github.com/cri-o/cri-o/issues/5282
# story: Anonymous pulls used up the registry's allowance; one node had the image already.
# expect: image-pull-failed DaemonSet/logging/forwarder
# mention: rate limit | rate-limit | toomanyrequests
apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: forwarder, namespace: logging, uid: 99f5aa33-e046-4d25-a198-83a97214783b, creationTimestamp: '2026-06-01T11:39:00Z', generation: 1}
  spec: {selector: {matchLabels: {app: forwarder}}, template: {metadata: {labels: {app: forwarder}}, spec: {containers: [{name: forwarder, image: 'hub.example.com/acme/forwarder:3.2.0'}]}}}
  status: {observedGeneration: 1, desiredNumberScheduled: 3, currentNumberScheduled: 3, updatedNumberScheduled: 3, numberReady: 1, numberAvailable: 1}
- apiVersion: v1
  kind: Node
  metadata: {name: compute-a, uid: 4c284b65-300c-44ba-94d8-c0abe4f6c6d8, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.29.14, containerRuntimeVersion: 'cri-o://1.29.13', osImage: Rocky Linux 9.5 (Blue Onyx), kernelVersion: 5.14.0-503.40.1.el9_5.x86_64, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: compute-b, uid: 9290738a-4862-4ba2-b6bf-f59379cd7f9e, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.29.14, containerRuntimeVersion: 'cri-o://1.29.13', osImage: Rocky Linux 9.5 (Blue Onyx), kernelVersion: 5.14.0-503.40.1.el9_5.x86_64, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: compute-c, uid: 3da00789-817d-4946-abc9-ac28dac30677, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.29.14, containerRuntimeVersion: 'cri-o://1.29.13', osImage: Rocky Linux 9.5 (Blue Onyx), kernelVersion: 5.14.0-503.40.1.el9_5.x86_64, architecture: amd64}
- apiVersion: v1
  kind: Pod
  metadata:
    name: forwarder-tdmbr
    namespace: logging
    uid: bcffefcd-139c-4f69-a25d-507f48001b9e
    creationTimestamp: '2026-06-01T11:39:00Z'
    labels: {app: forwarder}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: forwarder, uid: 99f5aa33-e046-4d25-a198-83a97214783b, controller: true}]
  spec: {nodeName: compute-a, containers: [{name: forwarder, image: 'hub.example.com/acme/forwarder:3.2.0'}]}
  status:
    phase: Running
    startTime: '2026-06-01T11:39:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:39:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:39:00Z'}]
    containerStatuses: [{name: forwarder, image: 'hub.example.com/acme/forwarder:3.2.0', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:39:06Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: forwarder-bfhkr
    namespace: logging
    uid: e9d2ee49-1729-4245-b71d-5b594273974f
    creationTimestamp: '2026-06-01T11:39:00Z'
    labels: {app: forwarder}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: forwarder, uid: 99f5aa33-e046-4d25-a198-83a97214783b, controller: true}]
  spec: {nodeName: compute-b, containers: [{name: forwarder, image: 'hub.example.com/acme/forwarder:3.2.0'}]}
  status:
    phase: Pending
    startTime: '2026-06-01T11:39:00Z'
    podIP: 192.0.2.102
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:39:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:39:00Z'}]
    containerStatuses:
    - {name: forwarder, image: 'hub.example.com/acme/forwarder:3.2.0', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "hub.example.com/acme/forwarder:3.2.0"'}}}
- apiVersion: v1
  kind: Event
  metadata: {name: forwarder-bfhkr.18b4f219fdc491ff, namespace: logging, creationTimestamp: '2026-06-01T11:39:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: logging, name: forwarder-bfhkr, uid: e9d2ee49-1729-4245-b71d-5b594273974f, fieldPath: 'spec.containers{forwarder}'}
  type: Warning
  reason: Failed
  message: 'Failed to pull image "hub.example.com/acme/forwarder:3.2.0": reading manifest 3.2.0 in hub.example.com/acme/forwarder: toomanyrequests: You have reached your pull rate limit. You may increase the limit by authenticating and upgrading: https://hub.example.com/increase-rate-limit'
  count: 4
  firstTimestamp: '2026-06-01T11:39:06Z'
  lastTimestamp: '2026-06-01T11:42:00Z'
  source: {component: kubelet, host: compute-b}
- apiVersion: v1
  kind: Event
  metadata: {name: forwarder-bfhkr.18b4f21b839ac82f, namespace: logging, creationTimestamp: '2026-06-01T11:39:12Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: logging, name: forwarder-bfhkr, uid: e9d2ee49-1729-4245-b71d-5b594273974f, fieldPath: 'spec.containers{forwarder}'}
  type: Normal
  reason: BackOff
  message: 'Back-off pulling image "hub.example.com/acme/forwarder:3.2.0"'
  count: 84
  firstTimestamp: '2026-06-01T11:39:12Z'
  lastTimestamp: '2026-06-01T11:58:00Z'
  source: {component: kubelet, host: compute-b}
- apiVersion: v1
  kind: Pod
  metadata:
    name: forwarder-l2rx5
    namespace: logging
    uid: 5734bb82-7ef8-41c6-b45d-2d7fe9b1e216
    creationTimestamp: '2026-06-01T11:39:00Z'
    labels: {app: forwarder}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: forwarder, uid: 99f5aa33-e046-4d25-a198-83a97214783b, controller: true}]
  spec: {nodeName: compute-c, containers: [{name: forwarder, image: 'hub.example.com/acme/forwarder:3.2.0'}]}
  status:
    phase: Pending
    startTime: '2026-06-01T11:39:00Z'
    podIP: 192.0.2.103
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:39:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:39:00Z'}]
    containerStatuses:
    - {name: forwarder, image: 'hub.example.com/acme/forwarder:3.2.0', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "hub.example.com/acme/forwarder:3.2.0"'}}}
- apiVersion: v1
  kind: Event
  metadata: {name: forwarder-l2rx5.18b4f21a189f00d5, namespace: logging, creationTimestamp: '2026-06-01T11:39:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: logging, name: forwarder-l2rx5, uid: 5734bb82-7ef8-41c6-b45d-2d7fe9b1e216, fieldPath: 'spec.containers{forwarder}'}
  type: Warning
  reason: Failed
  message: 'Failed to pull image "hub.example.com/acme/forwarder:3.2.0": reading manifest 3.2.0 in hub.example.com/acme/forwarder: toomanyrequests: You have reached your pull rate limit. You may increase the limit by authenticating and upgrading: https://hub.example.com/increase-rate-limit'
  count: 4
  firstTimestamp: '2026-06-01T11:39:06Z'
  lastTimestamp: '2026-06-01T11:42:00Z'
  source: {component: kubelet, host: compute-c}
- apiVersion: v1
  kind: Event
  metadata: {name: forwarder-l2rx5.18b4f21b7d9e9bf4, namespace: logging, creationTimestamp: '2026-06-01T11:39:12Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: logging, name: forwarder-l2rx5, uid: 5734bb82-7ef8-41c6-b45d-2d7fe9b1e216, fieldPath: 'spec.containers{forwarder}'}
  type: Normal
  reason: BackOff
  message: 'Back-off pulling image "hub.example.com/acme/forwarder:3.2.0"'
  count: 84
  firstTimestamp: '2026-06-01T11:39:12Z'
  lastTimestamp: '2026-06-01T11:58:00Z'
  source: {component: kubelet, host: compute-c}
