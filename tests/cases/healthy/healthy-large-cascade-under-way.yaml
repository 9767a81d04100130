# source: none
# story: Thousands of old Jobs were deleted a moment ago. The collector has reached the pod of one, and not yet that of the next.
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
- apiVersion: batch/v1
  kind: Job
  metadata: {name: kept, namespace: shop, creationTimestamp: "2026-03-03T12:00:00Z"}
  spec: {}
  status: {succeeded: 1, conditions: [{type: Complete, status: "True"}]}
- apiVersion: v1
  kind: Pod
  metadata:
    name: report-1
    namespace: shop
    creationTimestamp: "2026-03-03T12:00:00Z"
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: report-1, uid: uid-report-1, controller: true}]
    deletionTimestamp: "2026-06-01T11:59:59Z"
    deletionGracePeriodSeconds: 0
  spec: {nodeName: worker-1, containers: [{name: app, image: "shop/report-1:1"}]}
  status:
    phase: Succeeded
    startTime: "2026-03-03T12:00:00Z"
    conditions: [{type: Ready, status: "False"}]
    containerStatuses: [{name: app, ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-03-03T12:00:00Z", finishedAt: "2026-03-03T12:00:00Z"}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: report-2
    namespace: shop
    creationTimestamp: "2026-03-03T12:00:00Z"
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: report-2, uid: uid-report-2, controller: true}]
  spec: {nodeName: worker-1, containers: [{name: app, image: "shop/report-2:1"}]}
  status:
    phase: Succeeded
    startTime: "2026-03-03T12:00:00Z"
    conditions: [{type: Ready, status: "False"}]
    containerStatuses: [{name: app, ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-03-03T12:00:00Z", finishedAt: "2026-03-03T12:00:00Z"}}}]
