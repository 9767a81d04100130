# source: https://github.com/projectcalico/calico/issues/8379
# story: The API server refuses the credentials of one node's Calico plugin; calico-node looks Ready, and failed sandboxes are re-created without end.
# expect: pod-network-broken Node/rack-2
# mention: calico
# quiet: cgroup-driver-mismatch, node-restart-storm
apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: calico-node, namespace: calico-system, uid: f67dc238-6dd7-4692-9284-c3d6a8877bd8, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec:
    selector: {matchLabels: {app: calico-node}}
    template: {metadata: {labels: {app: calico-node}}, spec: {containers: [{name: calico-node, image: 'registry.example.com/calico-node:1.1.0'}], hostNetwork: true}}
  status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2, numberReady: 2, numberAvailable: 2}
- apiVersion: v1
  kind: Node
  metadata: {name: rack-1, uid: 6b536530-f067-4513-bb3d-e638e3f09457, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions:
    - {type: NetworkUnavailable, status: 'False', reason: CalicoIsUp, message: Calico is running on this node, lastTransitionTime: '2026-05-20T12:00:00Z'}
    - {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}
    nodeInfo: {kubeletVersion: v1.28.15, containerRuntimeVersion: 'containerd://1.7.22', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-139-generic, architecture: amd64}
- apiVersion: v1
  kind: Pod
  metadata:
    name: calico-node-v4brr
    namespace: calico-system
    uid: 672caff1-7f9f-4d43-84a9-8ce0f073285b
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: calico-node}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: calico-node, uid: f67dc238-6dd7-4692-9284-c3d6a8877bd8, controller: true}]
  spec: {nodeName: rack-1, containers: [{name: calico-node, image: 'registry.example.com/calico-node:1.1.0'}], hostNetwork: true}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: calico-node, image: 'registry.example.com/calico-node:1.1.0', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: v1
  kind: Node
  metadata: {name: rack-2, uid: 9067c6ba-8ac8-419e-86a1-42e2b738e0bb, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions:
    - {type: NetworkUnavailable, status: 'False', reason: CalicoIsUp, message: Calico is running on this node, lastTransitionTime: '2026-05-20T12:00:00Z'}
    - {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}
    nodeInfo: {kubeletVersion: v1.28.15, containerRuntimeVersion: 'containerd://1.7.22', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-139-generic, architecture: amd64}
- apiVersion: v1
  kind: Pod
  metadata:
    name: calico-node-5nzzz
    namespace: calico-system
    uid: 2ddce725-5c05-4796-9a24-8bf01d61f79c
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: calico-node}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: calico-node, uid: f67dc238-6dd7-4692-9284-c3d6a8877bd8, controller: true}]
  spec: {nodeName: rack-2, containers: [{name: calico-node, image: 'registry.example.com/calico-node:1.1.0'}], hostNetwork: true}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: calico-node, image: 'registry.example.com/calico-node:1.1.0', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: mysql, namespace: wiki, uid: 7eb558a6-a397-42d0-b6c0-0f7c5b01bc55, creationTimestamp: '2026-06-01T11:38:00Z', generation: 1}
  spec: {replicas: 1, selector: {matchLabels: {app: mysql}}, template: {metadata: {labels: {app: mysql}}, spec: {containers: [{name: mysql, image: 'registry.example.com/mysql:2.11.3'}]}}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: mysql-0
    namespace: wiki
    uid: 75ee96e3-72c1-43dd-8c80-5a4ff4a28cf5
    creationTimestamp: '2026-06-01T11:38:00Z'
    labels: {app: mysql}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: mysql, uid: 7eb558a6-a397-42d0-b6c0-0f7c5b01bc55, controller: true}]
  spec: {nodeName: rack-2, containers: [{name: mysql, image: 'registry.example.com/mysql:2.11.3'}]}
  status:
    phase: Pending
    startTime: '2026-06-01T11:38:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:38:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:38:00Z'}]
    containerStatuses: [{name: mysql, image: 'registry.example.com/mysql:2.11.3', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: v1
  kind: Pod
  metadata: {name: dnsutils, namespace: default, uid: 0a0eae0b-2620-4f28-8262-b02c2d43e776, creationTimestamp: '2026-06-01T11:46:00Z'}
  spec: {nodeName: rack-2, containers: [{name: dnsutils, image: 'registry.example.com/dnsutils:2.1.6'}]}
  status:
    phase: Pending
    startTime: '2026-06-01T11:46:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:46:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:46:00Z'}]
    containerStatuses: [{name: dnsutils, image: 'registry.example.com/dnsutils:2.1.6', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: mysql-0.18b4f20b731bcc13, namespace: wiki, creationTimestamp: '2026-06-01T11:38:03Z'}
  regarding: {apiVersion: v1, kind: Pod, namespace: wiki, name: mysql-0, uid: 75ee96e3-72c1-43dd-8c80-5a4ff4a28cf5}
  type: Warning
  reason: FailedCreatePodSandBox
  note: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "6dd311f13232b059f71747fd5afdb77224b1876fa30d52b85c61ca285e2efecc": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized'
  eventTime: null
  deprecatedCount: 1
  deprecatedFirstTimestamp: '2026-06-01T11:38:03Z'
  deprecatedLastTimestamp: '2026-06-01T11:38:03Z'
  deprecatedSource: {component: kubelet, host: rack-2}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: mysql-0.18b4f20c0bfe00de, namespace: wiki, creationTimestamp: '2026-06-01T11:38:06Z'}
  regarding: {apiVersion: v1, kind: Pod, namespace: wiki, name: mysql-0, uid: 75ee96e3-72c1-43dd-8c80-5a4ff4a28cf5}
  type: Normal
  reason: SandboxChanged
  note: 'Pod sandbox changed, it will be killed and re-created.'
  eventTime: null
  deprecatedCount: 88
  deprecatedFirstTimestamp: '2026-06-01T11:38:06Z'
  deprecatedLastTimestamp: '2026-06-01T11:58:00Z'
  deprecatedSource: {component: kubelet, host: rack-2}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: dnsutils.18b4f27b3bce7289, namespace: default, creationTimestamp: '2026-06-01T11:46:03Z'}
  regarding: {apiVersion: v1, kind: Pod, namespace: default, name: dnsutils, uid: 0a0eae0b-2620-4f28-8262-b02c2d43e776}
  type: Warning
  reason: FailedCreatePodSandBox
  note: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "8ecadde9b21299b9e5e9f64b5dcd5107b12e08a6c2d19177fe598f11f8ad3384": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized'
  eventTime: null
  deprecatedCount: 1
  deprecatedFirstTimestamp: '2026-06-01T11:46:03Z'
  deprecatedLastTimestamp: '2026-06-01T11:46:03Z'
  deprecatedSource: {component: kubelet, host: rack-2}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: dnsutils.18b4f27bd5cbb11f, namespace: default, creationTimestamp: '2026-06-01T11:46:06Z'}
  regarding: {apiVersion: v1, kind: Pod, namespace: default, name: dnsutils, uid: 0a0eae0b-2620-4f28-8262-b02c2d43e776}
  type: Normal
  reason: SandboxChanged
  note: 'Pod sandbox changed, it will be killed and re-created.'
  eventTime: null
  deprecatedCount: 56
  deprecatedFirstTimestamp: '2026-06-01T11:46:06Z'
  deprecatedLastTimestamp: '2026-06-01T11:58:00Z'
  deprecatedSource: {component: kubelet, host: rack-2}
