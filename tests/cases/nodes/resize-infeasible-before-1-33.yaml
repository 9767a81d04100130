# source: none
# story: A resize asks for more CPUs than the node has, on a version that says so in status.resize.
# expect: resize-stuck Pod/shop/api
# mention: infeasible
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
  metadata: {name: api, namespace: shop, creationTimestamp: "2026-06-01T11:20:00Z"}
  spec: {nodeName: worker-1, containers: [{name: app, image: "shop/api:1", resources: {requests: {cpu: "64"}}}]}
  status:
    phase: Running
    startTime: "2026-06-01T11:20:00Z"
    conditions: [{type: Ready, status: "True"}]
    containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {startedAt: "2026-06-01T11:20:05Z"}}, resources: {requests: {cpu: "500m"}}}]
    resize: Infeasible
