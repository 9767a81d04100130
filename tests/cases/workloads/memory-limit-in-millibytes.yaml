# source: https://github.com/hail-is/hail/issues/8165
# story: A memory limit of 3500m means four bytes, so the sandbox of this one pod is killed as it starts; the node runs newer pods well.
# expect: container-oom-killed Pod/notebooks/worker
# mention: 3500m
# quiet: runtime-broken, pod-network-broken, cgroup-driver-mismatch
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: nb-1, uid: 56d44c74-bc89-4f6b-81e7-f5603f4a3dd6, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.20.15, containerRuntimeVersion: 'docker://19.3.15', osImage: CentOS Linux 7 (Core), kernelVersion: 3.10.0-1160.119.1.el7.x86_64, architecture: amd64}
- apiVersion: v1
  kind: Pod
  metadata: {name: worker, namespace: notebooks, uid: ecbaacc8-49bc-41e0-9a11-acf764a54a3c, creationTimestamp: '2026-06-01T11:44:00Z'}
  spec: {nodeName: nb-1, containers: [{name: worker, image: 'registry.example.com/worker:3.8.2', resources: {requests: {memory: 3500m}, limits: {memory: 3500m}}}]}
  status:
    phase: Pending
    startTime: '2026-06-01T11:44:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:44:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:44:00Z'}]
    containerStatuses: [{name: worker, image: 'registry.example.com/worker:3.8.2', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: v1
  kind: Pod
  metadata: {name: proxy, namespace: notebooks, uid: 81bb73d3-136d-4258-b716-b81b0bcdbe8e, creationTimestamp: '2026-06-01T11:54:00Z'}
  spec: {nodeName: nb-1, containers: [{name: proxy, image: 'registry.example.com/proxy:4.11.6'}]}
  status:
    phase: Running
    startTime: '2026-06-01T11:54:00Z'
    podIP: 192.0.2.102
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:54:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:54:00Z'}]
    containerStatuses: [{name: proxy, image: 'registry.example.com/proxy:4.11.6', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:54:06Z'}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: worker.18b4f25ff8b8a62d, namespace: notebooks, creationTimestamp: '2026-06-01T11:44:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: notebooks, name: worker, uid: ecbaacc8-49bc-41e0-9a11-acf764a54a3c}
  type: Warning
  reason: FailedCreatePodSandBox
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to start sandbox container for pod "worker": Error response from daemon: OCI runtime create failed: container_linux.go:345: starting container process caused "process_linux.go:303: getting the final child''s pid from pipe caused \"read init-p: connection reset by peer\"": unknown'
  count: 610
  firstTimestamp: '2026-06-01T11:44:06Z'
  lastTimestamp: '2026-06-01T11:59:06Z'
  source: {component: kubelet, host: nb-1}
- apiVersion: v1
  kind: Event
  metadata: {name: worker.18b4f25feea0355f, namespace: notebooks, creationTimestamp: '2026-06-01T11:44:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: notebooks, name: worker, uid: ecbaacc8-49bc-41e0-9a11-acf764a54a3c}
  type: Normal
  reason: SandboxChanged
  message: 'Pod sandbox changed, it will be killed and re-created.'
  count: 420
  firstTimestamp: '2026-06-01T11:44:06Z'
  lastTimestamp: '2026-06-01T11:54:06Z'
  source: {component: kubelet, host: nb-1}
