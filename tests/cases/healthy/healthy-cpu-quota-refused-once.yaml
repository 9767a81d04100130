# source: https://github.com/kubernetes/kubernetes/issues/72878
# story: The kernel refused a CPU quota once, and the restart succeeded.
# expect: healthy
# quiet: cpu-quota-rejected, container-start-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: app-1, uid: d82ec3c8-2885-4bdf-aa69-9e52c82294ca, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.20.15, containerRuntimeVersion: 'docker://19.3.15', osImage: CentOS Linux 7 (Core), kernelVersion: 3.10.0-1160.119.1.el7.x86_64, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: api, namespace: web, uid: 2a2cf2d2-457c-4e99-9a9a-efe90897cbcf, creationTimestamp: '2026-06-01T11:48:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {app: api}}
    template: {metadata: {labels: {app: api}}, spec: {containers: [{name: api, image: 'registry.example.com/api:2.0.3', resources: {requests: {cpu: 200m}, limits: {cpu: 200m}}}]}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: api-0
    namespace: web
    uid: 4fa24f15-4de9-4f23-ae84-a1598bead94d
    creationTimestamp: '2026-06-01T11:48:00Z'
    labels: {app: api}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: api, uid: 2a2cf2d2-457c-4e99-9a9a-efe90897cbcf, controller: true}]
  spec: {nodeName: app-1, containers: [{name: api, image: 'registry.example.com/api:2.0.3', resources: {requests: {cpu: 200m}, limits: {cpu: 200m}}}]}
  status:
    phase: Running
    startTime: '2026-06-01T11:48:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:48:14Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:48:00Z'}]
    containerStatuses:
    - name: api
      image: 'registry.example.com/api:2.0.3'
      ready: true
      started: true
      restartCount: 1
      state: {running: {startedAt: '2026-06-01T11:48:12Z'}}
      lastState:
        terminated: {exitCode: 128, reason: ContainerCannotRun, message: 'OCI runtime create failed: container_linux.go:349: starting container process caused "process_linux.go:449: container init caused \"process_linux.go:415: setting cgroup config for procHooks process caused \\\"failed to write 20000 to cpu.cfs_quota_us: invalid argument\\\"\"": unknown', startedAt: '2026-06-01T11:48:06Z', finishedAt: '2026-06-01T11:48:06Z'}
- apiVersion: v1
  kind: Event
  metadata: {name: api-0.18b4f297be478560, namespace: web, creationTimestamp: '2026-06-01T11:48:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: web, name: api-0, uid: 4fa24f15-4de9-4f23-ae84-a1598bead94d, fieldPath: 'spec.containers{api}'}
  type: Warning
  reason: Failed
  message: 'Error: failed to start container "api": Error response from daemon: OCI runtime create failed: container_linux.go:349: starting container process caused "process_linux.go:449: container init caused \"process_linux.go:415: setting cgroup config for procHooks process caused \\\"failed to write 20000 to cpu.cfs_quota_us: invalid argument\\\"\"": unknown'
  count: 1
  firstTimestamp: '2026-06-01T11:48:06Z'
  lastTimestamp: '2026-06-01T11:48:06Z'
  source: {component: kubelet, host: app-1}
