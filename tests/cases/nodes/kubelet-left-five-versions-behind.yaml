# source: none; derived from Kubernetes' documented behaviour
# story: The control plane went to 1.33 while a forgotten worker stayed on 1.28, two versions outside the supported skew; the 1.30 worker is within it.
# expect: version-skew Node/store-1
# mention: 1.28
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: cp-1, uid: 277d9892-f9c2-44ef-b09c-d207d996cf6d, creationTimestamp: '2026-04-22T12:00:00Z', labels: {node-role.kubernetes.io/control-plane: ''}}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.33.4, containerRuntimeVersion: 'containerd://2.0.5', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: app-1, uid: 2cb0e464-8e13-4f59-8954-3d28f9dae398, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.30.9, containerRuntimeVersion: 'containerd://1.7.24', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-139-generic, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: store-1, uid: 99c48bf0-ce33-45be-85f8-35ac29226221, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.28.15, containerRuntimeVersion: 'containerd://1.7.22', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-139-generic, architecture: amd64}
- apiVersion: v1
  kind: Pod
  metadata:
    name: kube-apiserver-cp-1
    namespace: kube-system
    uid: f15a7b4e-9a1c-41e2-a9b3-bec95d9ff930
    creationTimestamp: '2026-05-30T12:00:00Z'
    labels: {component: kube-apiserver, tier: control-plane}
    ownerReferences: [{apiVersion: v1, kind: Node, name: cp-1, uid: 277d9892-f9c2-44ef-b09c-d207d996cf6d, controller: true}]
    annotations: {kubernetes.io/config.mirror: c1444ce3b528a1668021cfbb75ea0a45}
  spec: {nodeName: cp-1, hostNetwork: true, priorityClassName: system-node-critical, containers: [{name: kube-apiserver, image: 'registry.example.com/kube-apiserver:v1.33.4'}]}
  status:
    phase: Running
    startTime: '2026-05-30T12:00:00Z'
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-30T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-30T12:00:00Z'}]
    containerStatuses: [{name: kube-apiserver, image: 'registry.example.com/kube-apiserver:v1.33.4', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-30T12:00:06Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata: {name: indexer, namespace: archive, uid: e2563e40-17a7-4f07-a5b3-e105cccb72f4, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {nodeName: store-1, containers: [{name: indexer, image: 'registry.example.com/indexer:5.1.6'}]}
  status:
    phase: Running
    startTime: '2026-05-02T12:00:00Z'
    podIP: 192.0.2.102
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-02T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z'}]
    containerStatuses: [{name: indexer, image: 'registry.example.com/indexer:5.1.6', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-02T12:00:06Z'}}}]
