# source: https://github.com/kubernetes/kubernetes/issues/73397
# story: Ready nodes carry conditions for which True is good, and one that no kubelet has updated since an upgrade.
# expect: healthy
# quiet: node-not-ready, node-pressure, pod-network-broken, runtime-broken
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: old-1, uid: 2e2f98c5-62d7-4bd3-a164-edde105cf13d, creationTimestamp: '2023-12-14T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions:
    - {type: OutOfDisk, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2024-07-01T12:00:00Z'}
    - {type: NetworkUnavailable, status: 'False', reason: WeaveIsUp, message: Weave pod has set this, lastTransitionTime: '2026-05-23T12:00:00Z'}
    - {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-05-23T12:00:00Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}
    nodeInfo: {kubeletVersion: v1.20.15, containerRuntimeVersion: 'docker://19.3.15', osImage: CentOS Linux 7 (Core), kernelVersion: 3.10.0-1160.119.1.el7.x86_64, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: old-2, uid: f306913e-0f99-49ed-9797-e51507ce898a, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions:
    - {type: EtcdIsVoter, status: 'True', reason: MemberNotLearner, message: Node is a voting member of the etcd cluster, lastTransitionTime: '2026-05-02T12:00:00Z'}
    - {type: ContainerRuntimeReady, status: 'True', reason: ContainerRuntimeIsReady, lastTransitionTime: '2026-05-02T12:00:00Z'}
    - {type: SysctlChanged, status: 'True', reason: NodeSysctlChange, lastTransitionTime: '2026-05-02T12:00:00Z'}
    - {type: KernelDeadlock, status: 'False', reason: KernelHasNoDeadlock, lastTransitionTime: '2026-05-02T12:00:00Z'}
    - {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}
    nodeInfo: {kubeletVersion: v1.20.15, containerRuntimeVersion: 'docker://19.3.15', osImage: CentOS Linux 7 (Core), kernelVersion: 3.10.0-1160.119.1.el7.x86_64, architecture: amd64}
- apiVersion: v1
  kind: Pod
  metadata: {name: site, namespace: web, uid: 604defe0-70e1-4c3f-ae21-a5330833d9be, creationTimestamp: '2026-05-27T12:00:00Z'}
  spec: {nodeName: old-1, containers: [{name: site, image: 'registry.example.com/site:4.4.5'}]}
  status:
    phase: Running
    startTime: '2026-05-27T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-27T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-27T12:00:00Z'}]
    containerStatuses: [{name: site, image: 'registry.example.com/site:4.4.5', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-27T12:00:06Z'}}}]
