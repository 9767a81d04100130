# source: none
# story: The runtime was restarted once with its containers. Their new sandboxes waited four minutes for the network, so the Event repeated.
# expect: healthy
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, creationTimestamp: "2026-03-03T12:00:00Z"}
  spec: {}
  status:
    conditions: [{type: Ready, status: "True", reason: KubeletReady, message: "kubelet is posting ready status", lastTransitionTime: "2026-03-03T12:00:00Z"}]
    nodeInfo: {kubeletVersion: v1.30.13, containerRuntimeVersion: "containerd://1.7.27", kernelVersion: "5.15.0-139-generic"}
- apiVersion: v1
  kind: Pod
  metadata: {name: broker, namespace: shop, creationTimestamp: "2026-06-01T11:20:00Z"}
  spec: {nodeName: worker-1, containers: [{name: app, image: "shop/broker:1"}]}
  status:
    phase: Running
    startTime: "2026-06-01T11:20:00Z"
    conditions: [{type: Ready, status: "True"}]
    containerStatuses: [{name: app, ready: true, restartCount: 1, state: {running: {startedAt: "2026-06-01T11:59:10Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-06-01T11:47:00Z", finishedAt: "2026-06-01T11:55:00Z"}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: broker.sandboxchanged, namespace: shop}
  involvedObject: {kind: Pod, name: broker, namespace: shop}
  type: Normal
  reason: SandboxChanged
  message: "Pod sandbox changed, it will be killed and re-created."
  count: 19
  firstTimestamp: "2026-06-01T11:55:05Z"
  lastTimestamp: "2026-06-01T11:59:00Z"
- apiVersion: v1
  kind: Pod
  metadata: {name: dns, namespace: shop, creationTimestamp: "2026-06-01T11:20:00Z"}
  spec: {nodeName: worker-1, containers: [{name: app, image: "shop/dns:1"}]}
  status:
    phase: Running
    startTime: "2026-06-01T11:20:00Z"
    conditions: [{type: Ready, status: "True"}]
    containerStatuses: [{name: app, ready: true, restartCount: 1, state: {running: {startedAt: "2026-06-01T11:59:10Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-06-01T11:47:00Z", finishedAt: "2026-06-01T11:55:00Z"}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: dns.sandboxchanged, namespace: shop}
  involvedObject: {kind: Pod, name: dns, namespace: shop}
  type: Normal
  reason: SandboxChanged
  message: "Pod sandbox changed, it will be killed and re-created."
  count: 19
  firstTimestamp: "2026-06-01T11:55:05Z"
  lastTimestamp: "2026-06-01T11:59:00Z"
