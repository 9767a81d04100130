# source: https://github.com/NVIDIA/gpu-operator/issues/730
# story: The RuntimeClass exists, but the GPU node's containerd has no handler of that name.
# expect: runtime-broken Node/gpu-1
# mention: nvidia
# quiet: pod-network-broken, container-start-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: gpu-1, uid: 9e933d72-8a86-4177-9f7e-760c76f71d27, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.30.9, containerRuntimeVersion: 'containerd://1.7.24', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-139-generic, architecture: amd64}
- apiVersion: node.k8s.io/v1
  kind: RuntimeClass
  metadata: {name: nvidia, uid: c6e4680e-9eae-4652-b88a-9e174b4f938d, creationTimestamp: '2026-05-25T12:00:00Z'}
  handler: nvidia
- apiVersion: v1
  kind: Pod
  metadata: {name: operator, namespace: gpu-operator, uid: d4f1edbd-9ec0-4756-9b9e-251e0c783a9b, creationTimestamp: '2026-05-25T12:00:00Z'}
  spec: {nodeName: gpu-1, containers: [{name: operator, image: 'registry.example.com/operator:2.6.1'}]}
  status:
    phase: Running
    startTime: '2026-05-25T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-25T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-25T12:00:00Z'}]
    containerStatuses: [{name: operator, image: 'registry.example.com/operator:2.6.1', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-25T12:00:06Z'}}}]
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: device-plugin, namespace: gpu-operator, uid: 7c7f54e9-dfed-487a-a7d3-7660eaf7a9ba, creationTimestamp: '2026-06-01T10:45:00Z', generation: 1}
  spec:
    selector: {matchLabels: {app: device-plugin}}
    template:
      metadata: {labels: {app: device-plugin}}
      spec:
        initContainers: [{name: toolkit-validation, image: 'registry.example.com/toolkit-validation:2.11.1'}]
        containers: [{name: device-plugin, image: 'registry.example.com/device-plugin:1.3.3'}]
        runtimeClassName: nvidia
  status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberReady: 0, numberAvailable: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: device-plugin-47t6m
    namespace: gpu-operator
    uid: c5c85418-eb30-4a63-9ae2-52a0128c0d8f
    creationTimestamp: '2026-06-01T10:45:00Z'
    labels: {app: device-plugin}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: device-plugin, uid: 7c7f54e9-dfed-487a-a7d3-7660eaf7a9ba, controller: true}]
  spec:
    nodeName: gpu-1
    initContainers: [{name: toolkit-validation, image: 'registry.example.com/toolkit-validation:2.11.1'}]
    containers: [{name: device-plugin, image: 'registry.example.com/device-plugin:1.3.3'}]
    runtimeClassName: nvidia
  status:
    phase: Pending
    startTime: '2026-06-01T10:45:00Z'
    conditions:
    - {type: Initialized, status: 'False', reason: ContainersNotInitialized, lastTransitionTime: '2026-06-01T10:45:00Z'}
    - {type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T10:45:00Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:45:00Z'}
    initContainerStatuses: [{name: toolkit-validation, image: 'registry.example.com/toolkit-validation:2.11.1', ready: false, started: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}]
    containerStatuses: [{name: device-plugin, image: 'registry.example.com/device-plugin:1.3.3', ready: false, started: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: device-plugin-47t6m.18b4ef27aacb9a87, namespace: gpu-operator, creationTimestamp: '2026-06-01T10:45:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: gpu-operator, name: device-plugin-47t6m, uid: c5c85418-eb30-4a63-9ae2-52a0128c0d8f}
  type: Warning
  reason: FailedCreatePodSandBox
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox runtime: no runtime for "nvidia" is configured'
  count: 330
  firstTimestamp: '2026-06-01T10:45:06Z'
  lastTimestamp: '2026-06-01T11:55:12Z'
  source: {component: kubelet, host: gpu-1}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: dcgm-exporter, namespace: gpu-operator, uid: 5d77cf6c-5d47-4425-90f7-429748df2d6b, creationTimestamp: '2026-06-01T10:45:00Z', generation: 1}
  spec:
    selector: {matchLabels: {app: dcgm-exporter}}
    template:
      metadata: {labels: {app: dcgm-exporter}}
      spec:
        initContainers: [{name: toolkit-validation, image: 'registry.example.com/toolkit-validation:1.6.1'}]
        containers: [{name: dcgm-exporter, image: 'registry.example.com/dcgm-exporter:2.5.4'}]
        runtimeClassName: nvidia
  status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberReady: 0, numberAvailable: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: dcgm-exporter-f9c6n
    namespace: gpu-operator
    uid: 5d0ee8e1-dfc4-4b68-a414-548eb2a2a636
    creationTimestamp: '2026-06-01T10:45:00Z'
    labels: {app: dcgm-exporter}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: dcgm-exporter, uid: 5d77cf6c-5d47-4425-90f7-429748df2d6b, controller: true}]
  spec:
    nodeName: gpu-1
    initContainers: [{name: toolkit-validation, image: 'registry.example.com/toolkit-validation:1.6.1'}]
    containers: [{name: dcgm-exporter, image: 'registry.example.com/dcgm-exporter:2.5.4'}]
    runtimeClassName: nvidia
  status:
    phase: Pending
    startTime: '2026-06-01T10:45:00Z'
    conditions:
    - {type: Initialized, status: 'False', reason: ContainersNotInitialized, lastTransitionTime: '2026-06-01T10:45:00Z'}
    - {type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T10:45:00Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:45:00Z'}
    initContainerStatuses: [{name: toolkit-validation, image: 'registry.example.com/toolkit-validation:1.6.1', ready: false, started: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}]
    containerStatuses: [{name: dcgm-exporter, image: 'registry.example.com/dcgm-exporter:2.5.4', ready: false, started: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: dcgm-exporter-f9c6n.18b4ef279e7723cc, namespace: gpu-operator, creationTimestamp: '2026-06-01T10:45:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: gpu-operator, name: dcgm-exporter-f9c6n, uid: 5d0ee8e1-dfc4-4b68-a414-548eb2a2a636}
  type: Warning
  reason: FailedCreatePodSandBox
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox runtime: no runtime for "nvidia" is configured'
  count: 330
  firstTimestamp: '2026-06-01T10:45:06Z'
  lastTimestamp: '2026-06-01T11:55:12Z'
  source: {component: kubelet, host: gpu-1}
