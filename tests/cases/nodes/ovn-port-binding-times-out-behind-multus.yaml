# source: https://github.com/okd-project/okd/issues/1109
# story: After a node restart OVN never binds new ports there; the cause is at the end of a long CRI-O and Multus message.
# expect: pod-network-broken Node/okd-2
# mention: OVS | ovn
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: okd-1, uid: '982c1aec-3b94-4a32-a580-ae6185d48133', creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/hostname: okd-1, kubernetes.io/os: linux}}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: '15Gi', pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-05-02T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:59:12Z'}]
    nodeInfo: {kubeletVersion: v1.22.1, containerRuntimeVersion: 'cri-o://1.22.1', operatingSystem: linux, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: okd-2, uid: '901d5720-6d87-495c-ae39-05993f338f02', creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/hostname: okd-2, kubernetes.io/os: linux}}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: '15Gi', pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-05-02T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:59:12Z'}]
    nodeInfo: {kubeletVersion: v1.22.1, containerRuntimeVersion: 'cri-o://1.22.1', operatingSystem: linux, architecture: amd64}
- apiVersion: v1
  kind: Pod
  metadata: {name: fresh, namespace: shop, uid: '2dd31a2d-03d3-495d-a9ff-359a7a323352', creationTimestamp: '2026-06-01T11:51:00Z'}
  spec: {containers: [{name: fresh, image: 'registry.example.com/fresh:5.9.1'}], nodeName: okd-1}
  status:
    phase: Running
    startTime: '2026-06-01T11:51:00Z'
    podIP: '192.0.2.21'
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:51:12Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:51:00Z'}]
    containerStatuses: [{name: fresh, image: 'registry.example.com/fresh:5.9.1', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:51:06Z'}}}]
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: portal, namespace: console, uid: '778143cf-db94-4a35-84e5-c3553af5ff68', creationTimestamp: '2026-05-23T12:00:00Z', generation: 1}
  spec: {replicas: 1, selector: {matchLabels: {app: portal}}, template: {metadata: {labels: {app: portal}}, spec: {containers: [{name: portal, image: 'registry.example.com/portal:2.0.5'}]}}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: portal-0
    namespace: console
    uid: '634c9b8b-6cbf-4412-aa3b-7911f0bc09fb'
    creationTimestamp: '2026-06-01T11:25:00Z'
    labels: {app: portal}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: portal, uid: '778143cf-db94-4a35-84e5-c3553af5ff68', controller: true}]
  spec: {containers: [{name: portal, image: 'registry.example.com/portal:2.0.5'}], nodeName: okd-2}
  status:
    phase: Pending
    startTime: '2026-06-01T11:25:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:25:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:25:00Z'}]
    containerStatuses: [{name: portal, image: 'registry.example.com/portal:2.0.5', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: v1
  kind: Pod
  metadata: {name: migrate, namespace: shop, uid: cb29750e-9809-454e-a6b1-a51b5d7c5487, creationTimestamp: '2026-06-01T11:38:00Z'}
  spec: {containers: [{name: migrate, image: 'registry.example.com/migrate:3.2.9'}], nodeName: okd-2}
  status:
    phase: Pending
    startTime: '2026-06-01T11:38:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:38:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:38:00Z'}]
    containerStatuses: [{name: migrate, image: 'registry.example.com/migrate:3.2.9', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: portal-0.18b4bc6ae7647932, namespace: console, creationTimestamp: '2026-06-01T11:29:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: console, name: portal-0, uid: '634c9b8b-6cbf-4412-aa3b-7911f0bc09fb'}
  type: Warning
  reason: FailedCreatePodSandBox
  message: "(combined from similar events): Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create pod network sandbox k8s_portal-0_console_634c9b8b-6cbf-4412-aa3b-7911f0bc09fb_0(2ad0f59eafbec83ad0c631c603042610afb1fdf689ff509c1e1bcf481bfe01fe): error adding pod console_portal-0 to CNI network \"multus-cni-network\": [console/portal-0/634c9b8b-6cbf-4412-aa3b-7911f0bc09fb:ovn-kubernetes]: error adding container to network \"ovn-kubernetes\": CNI request failed with status 400: '[console/portal-0 2ad0f59eafbec83ad0c631c603042610afb1fdf689ff509c1e1bcf481bfe01fe] [console/portal-0 2ad0f59eafbec83ad0c631c603042610afb1fdf689ff509c1e1bcf481bfe01fe] failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed) for 0a:58:c0:00:02:4d [192.0.2.77/24]\n'"
  count: 70
  firstTimestamp: '2026-06-01T11:29:00Z'
  lastTimestamp: '2026-06-01T11:58:30Z'
  source: {component: kubelet, host: okd-2}
- apiVersion: v1
  kind: Event
  metadata: {name: migrate.18b4f6ae08ffe9bd, namespace: shop, creationTimestamp: '2026-06-01T11:42:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: shop, name: migrate, uid: cb29750e-9809-454e-a6b1-a51b5d7c5487}
  type: Warning
  reason: FailedCreatePodSandBox
  message: "(combined from similar events): Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create pod network sandbox k8s_migrate_shop_cb29750e-9809-454e-a6b1-a51b5d7c5487_0(3126c6a78e2a459f04e2732beab4d5392d6daf239384aceb34ea1a4c1d4ff4d6): error adding pod shop_migrate to CNI network \"multus-cni-network\": [shop/migrate/cb29750e-9809-454e-a6b1-a51b5d7c5487:ovn-kubernetes]: error adding container to network \"ovn-kubernetes\": CNI request failed with status 400: '[shop/migrate 3126c6a78e2a459f04e2732beab4d5392d6daf239384aceb34ea1a4c1d4ff4d6] [shop/migrate 3126c6a78e2a459f04e2732beab4d5392d6daf239384aceb34ea1a4c1d4ff4d6] failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed) for 0a:58:c0:00:02:4d [192.0.2.77/24]\n'"
  count: 44
  firstTimestamp: '2026-06-01T11:42:00Z'
  lastTimestamp: '2026-06-01T11:58:30Z'
  source: {component: kubelet, host: okd-2}
