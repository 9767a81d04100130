# source: https://github.com/kubernetes/kubernetes/issues/107403
# story: Docker was switched to the systemd cgroup driver under a running kubelet that uses cgroupfs, so no sandbox starts on that node.
# expect: cgroup-driver-mismatch Node/node02
# mention: systemd
# quiet: runtime-broken, pod-network-broken
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: node01, uid: d2a2211a-d18d-4330-a5c2-22e85057f7f5, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.20.15, containerRuntimeVersion: 'docker://19.3.15', osImage: CentOS Linux 7 (Core), kernelVersion: 3.10.0-1160.119.1.el7.x86_64, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: node02, uid: 0badf67c-7feb-4d73-b61a-4313d518c457, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.20.15, containerRuntimeVersion: 'docker://19.3.15', osImage: CentOS Linux 7 (Core), kernelVersion: 3.10.0-1160.119.1.el7.x86_64, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: cart, namespace: shop, uid: a745c720-1b01-41cb-85c7-304c5b287a26, creationTimestamp: '2026-06-01T11:10:00Z', generation: 1}
  spec: {replicas: 2, selector: {matchLabels: {app: cart}}, template: {metadata: {labels: {app: cart}}, spec: {containers: [{name: cart, image: 'registry.example.com/cart:1.7.1'}]}}}
  status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: cart-0
    namespace: shop
    uid: b4eb54d5-7489-4abd-9be0-97178a79d5e8
    creationTimestamp: '2026-06-01T11:10:00Z'
    labels: {app: cart}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: cart, uid: a745c720-1b01-41cb-85c7-304c5b287a26, controller: true}]
  spec: {nodeName: node01, containers: [{name: cart, image: 'registry.example.com/cart:1.7.1'}]}
  status:
    phase: Running
    startTime: '2026-06-01T11:10:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:10:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:10:00Z'}]
    containerStatuses: [{name: cart, image: 'registry.example.com/cart:1.7.1', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:10:06Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: cart-1
    namespace: shop
    uid: 8e42a997-a947-4537-9fa7-c724a5179140
    creationTimestamp: '2026-06-01T11:11:00Z'
    labels: {app: cart}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: cart, uid: a745c720-1b01-41cb-85c7-304c5b287a26, controller: true}]
  spec: {nodeName: node02, containers: [{name: cart, image: 'registry.example.com/cart:1.7.1'}]}
  status:
    phase: Pending
    startTime: '2026-06-01T11:11:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:11:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:11:00Z'}]
    containerStatuses: [{name: cart, image: 'registry.example.com/cart:1.7.1', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: v1
  kind: Pod
  metadata: {name: shell, namespace: tools, uid: 2997f33b-938c-4c77-bf40-7150df8e9b30, creationTimestamp: '2026-06-01T11:29:00Z'}
  spec: {nodeName: node02, containers: [{name: shell, image: 'registry.example.com/shell:5.7.6'}]}
  status:
    phase: Pending
    startTime: '2026-06-01T11:29:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:29:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:29:00Z'}]
    containerStatuses: [{name: shell, image: 'registry.example.com/shell:5.7.6', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: cart-1.18b4f092cedfeaa6, namespace: shop, creationTimestamp: '2026-06-01T11:11:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: shop, name: cart-1, uid: 8e42a997-a947-4537-9fa7-c724a5179140}
  type: Warning
  reason: FailedCreatePodSandBox
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create a sandbox for pod "cart-1": Error response from daemon: cgroup-parent for systemd cgroup should be a valid slice named as "xxx.slice"'
  count: 120
  firstTimestamp: '2026-06-01T11:11:06Z'
  lastTimestamp: '2026-06-01T11:57:00Z'
  source: {component: kubelet, host: node02}
- apiVersion: v1
  kind: Event
  metadata: {name: shell.18b4f18e425ad3de, namespace: tools, creationTimestamp: '2026-06-01T11:29:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: tools, name: shell, uid: 2997f33b-938c-4c77-bf40-7150df8e9b30}
  type: Warning
  reason: FailedCreatePodSandBox
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create a sandbox for pod "shell": Error response from daemon: cgroup-parent for systemd cgroup should be a valid slice named as "xxx.slice"'
  count: 120
  firstTimestamp: '2026-06-01T11:29:06Z'
  lastTimestamp: '2026-06-01T11:57:00Z'
  source: {component: kubelet, host: node02}
