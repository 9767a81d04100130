# source: https://github.com/kubernetes/kubelet/issues/22
# source: https://github.com/NVIDIA/nvidia-container-toolkit/issues/9
# story: The node's runc and libseccomp do not fit CRI-O's profile, so no sandbox starts, with or without host networking.
# expect: runtime-broken Node/worker-1
# mention: seccomp
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: '5879642c-8d5b-4ae2-80f0-7f6ab947e02c', creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux}}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: '15Gi', pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-05-02T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:59:12Z'}]
    nodeInfo: {kubeletVersion: v1.20.6, containerRuntimeVersion: 'cri-o://1.20.3', operatingSystem: linux, architecture: amd64}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: kube-proxy, namespace: kube-system, uid: '343c125c-672f-40b9-8f63-bc8566a5cac0', creationTimestamp: '2026-05-23T12:00:00Z', generation: 1}
  spec:
    selector: {matchLabels: {app: kube-proxy}}
    template: {metadata: {labels: {app: kube-proxy}}, spec: {containers: [{name: kube-proxy, image: 'registry.example.com/kube-proxy:3.6.5'}], hostNetwork: true, priorityClassName: system-node-critical}}
  status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberReady: 0, numberAvailable: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: kube-proxy-r5q4x
    namespace: kube-system
    uid: '3ee15ee6-5861-4592-9cf8-d01a78ef1d72'
    creationTimestamp: '2026-06-01T11:28:00Z'
    labels: {app: kube-proxy}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: kube-proxy, uid: '343c125c-672f-40b9-8f63-bc8566a5cac0', controller: true}]
  spec: {containers: [{name: kube-proxy, image: 'registry.example.com/kube-proxy:3.6.5'}], hostNetwork: true, priorityClassName: system-node-critical, nodeName: worker-1}
  status:
    phase: Pending
    startTime: '2026-06-01T11:28:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:28:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:28:00Z'}]
    containerStatuses: [{name: kube-proxy, image: 'registry.example.com/kube-proxy:3.6.5', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: default, uid: '57122808-431a-45c4-b74f-8dce6ae388f3', creationTimestamp: '2026-06-01T11:40:00Z'}
  spec: {containers: [{name: web, image: 'registry.example.com/web:2.7.1'}], nodeName: worker-1}
  status:
    phase: Pending
    startTime: '2026-06-01T11:40:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:40:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:40:00Z'}]
    containerStatuses: [{name: web, image: 'registry.example.com/web:2.7.1', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: kube-proxy-r5q4x.18b478adfd7344fc, namespace: kube-system, creationTimestamp: '2026-06-01T11:28:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-system, name: kube-proxy-r5q4x, uid: '3ee15ee6-5861-4592-9cf8-d01a78ef1d72'}
  type: Warning
  reason: FailedCreatePodSandBox
  message: "Failed to create pod sandbox: rpc error: code = Unknown desc = container create failed: time=\"2026-06-01T11:58:30Z\" level=error msg=\"container_linux.go:370: starting container process caused: error adding seccomp rule for syscall socket: permission denied\"\n"
  count: 128
  firstTimestamp: '2026-06-01T11:28:06Z'
  lastTimestamp: '2026-06-01T11:58:30Z'
  source: {component: kubelet, host: worker-1}
- apiVersion: v1
  kind: Event
  metadata: {name: web.18b47776397f06fc, namespace: default, creationTimestamp: '2026-06-01T11:40:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: default, name: web, uid: '57122808-431a-45c4-b74f-8dce6ae388f3'}
  type: Warning
  reason: FailedCreatePodSandBox
  message: "Failed to create pod sandbox: rpc error: code = Unknown desc = container create failed: time=\"2026-06-01T11:58:30Z\" level=error msg=\"container_linux.go:370: starting container process caused: error adding seccomp rule for syscall socket: permission denied\"\n"
  count: 80
  firstTimestamp: '2026-06-01T11:40:06Z'
  lastTimestamp: '2026-06-01T11:58:30Z'
  source: {component: kubelet, host: worker-1}
