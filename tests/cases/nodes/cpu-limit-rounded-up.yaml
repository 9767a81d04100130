# source: none
# story: The systemd driver rounds a limit of 4096m up to 4100m, past the pod's own quota. No resize is involved.
# expect: cpu-quota-rejected Pod/shop/api
# mention: multiple of 10m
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
  spec: {nodeName: worker-1, containers: [{name: app, image: "shop/api:1", resources: {limits: {cpu: "4096m"}}}]}
  status:
    phase: Running
    startTime: "2026-06-01T11:20:00Z"
    conditions: [{type: Ready, status: "False"}]
    containerStatuses: [{name: app, ready: false, restartCount: 11, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 128, reason: StartError, startedAt: "1970-01-01T00:00:00Z", finishedAt: "2026-06-01T11:58:00Z", message: "failed to create containerd task: OCI runtime create failed: error setting cgroup config for procHooks process: failed to write \"410000\": write /sys/fs/cgroup/cpu,cpuacct/kubepods.slice/app/cpu.cfs_quota_us: invalid argument: unknown"}}}]
