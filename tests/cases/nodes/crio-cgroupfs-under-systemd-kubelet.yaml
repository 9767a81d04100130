# source: https://github.com/nestybox/sysbox/issues/893
# story: An installer left CRI-O on cgroupfs on two nodes whose kubelets use systemd; setting cgroup_manager to systemd fixed it.
# expect: cgroup-driver-mismatch Node/build-a
# mention: cgroup_manager | crio | cri-o
# quiet: runtime-broken
apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: runner, namespace: ci, uid: 396c33c5-4e84-4777-85da-757ff567b4f4, creationTimestamp: '2026-06-01T11:34:00Z', generation: 1}
  spec: {selector: {matchLabels: {app: runner}}, template: {metadata: {labels: {app: runner}}, spec: {containers: [{name: runner, image: 'registry.example.com/runner:3.9.5'}]}}}
  status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2, numberReady: 0, numberAvailable: 0}
- apiVersion: v1
  kind: Node
  metadata: {name: build-b, uid: 22b9e0ec-2153-43e6-907d-92a66f5c2659, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.28.15, containerRuntimeVersion: 'cri-o://1.28.11', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-139-generic, architecture: amd64}
- apiVersion: v1
  kind: Pod
  metadata:
    name: runner-zfsrp
    namespace: ci
    uid: e4ae2118-118b-4f68-bc78-8e9f2e179663
    creationTimestamp: '2026-06-01T11:34:00Z'
    labels: {app: runner}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: runner, uid: 396c33c5-4e84-4777-85da-757ff567b4f4, controller: true}]
  spec: {nodeName: build-b, containers: [{name: runner, image: 'registry.example.com/runner:3.9.5'}]}
  status:
    phase: Pending
    startTime: '2026-06-01T11:34:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:34:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:34:00Z'}]
    containerStatuses: [{name: runner, image: 'registry.example.com/runner:3.9.5', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: runner-zfsrp.18b4f1d451017706, namespace: ci, creationTimestamp: '2026-06-01T11:34:06Z'}
  regarding: {apiVersion: v1, kind: Pod, namespace: ci, name: runner-zfsrp, uid: e4ae2118-118b-4f68-bc78-8e9f2e179663}
  type: Warning
  reason: FailedCreatePodSandBox
  note: 'Failed to create pod sandbox: rpc error: code = Unknown desc = cri-o configured with cgroupfs cgroup manager, but received systemd slice as parent: /kubepods.slice/kubepods-besteffort.slice/kubepods-besteffort-pode4ae2118_118b_4f68_bc78_8e9f2e179663.slice'
  eventTime: null
  deprecatedCount: 115
  deprecatedFirstTimestamp: '2026-06-01T11:34:06Z'
  deprecatedLastTimestamp: '2026-06-01T11:59:00Z'
  deprecatedSource: {component: kubelet, host: build-b}
- apiVersion: v1
  kind: Node
  metadata: {name: build-a, uid: faa172f6-dcae-4d4d-aa4d-975ecf06dec3, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.28.15, containerRuntimeVersion: 'cri-o://1.28.11', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-139-generic, architecture: amd64}
- apiVersion: v1
  kind: Pod
  metadata:
    name: runner-n8jtn
    namespace: ci
    uid: 41526f54-7ab2-408b-ad53-0ef9b05b9e14
    creationTimestamp: '2026-06-01T11:34:00Z'
    labels: {app: runner}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: runner, uid: 396c33c5-4e84-4777-85da-757ff567b4f4, controller: true}]
  spec: {nodeName: build-a, containers: [{name: runner, image: 'registry.example.com/runner:3.9.5'}]}
  status:
    phase: Pending
    startTime: '2026-06-01T11:34:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:34:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:34:00Z'}]
    containerStatuses: [{name: runner, image: 'registry.example.com/runner:3.9.5', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: runner-n8jtn.18b4f1d4459df31c, namespace: ci, creationTimestamp: '2026-06-01T11:34:06Z'}
  regarding: {apiVersion: v1, kind: Pod, namespace: ci, name: runner-n8jtn, uid: 41526f54-7ab2-408b-ad53-0ef9b05b9e14}
  type: Warning
  reason: FailedCreatePodSandBox
  note: 'Failed to create pod sandbox: rpc error: code = Unknown desc = cri-o configured with cgroupfs cgroup manager, but received systemd slice as parent: /kubepods.slice/kubepods-besteffort.slice/kubepods-besteffort-pod41526f54_7ab2_408b_ad53_0ef9b05b9e14.slice'
  eventTime: null
  deprecatedCount: 115
  deprecatedFirstTimestamp: '2026-06-01T11:34:06Z'
  deprecatedLastTimestamp: '2026-06-01T11:59:00Z'
  deprecatedSource: {component: kubelet, host: build-a}
