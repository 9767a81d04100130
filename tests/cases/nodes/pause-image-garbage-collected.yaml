# source: https://github.com/awslabs/amazon-eks-ami/issues/1597
# story: Image collection removed one node's pause image, and containerd has no credentials to pull it again; the workloads' own images are fine.
# expect: runtime-broken Node/ip-192-0-2-31.example.com
# mention: pause | sandbox image
# quiet: image-pull-failed, pod-network-broken
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: ip-192-0-2-31.example.com, uid: 95b8d2b0-5bd1-499c-b229-ec19e3ebb2be, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.29.15-eks-473151a, containerRuntimeVersion: 'containerd://1.7.27', osImage: Amazon Linux 2, kernelVersion: 5.10.236-228.935.amzn2.x86_64, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: ip-192-0-2-18.example.com, uid: ce4676b7-e5f8-469a-a369-f5664af2eecd, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.29.15-eks-473151a, containerRuntimeVersion: 'containerd://1.7.27', osImage: Amazon Linux 2, kernelVersion: 5.10.236-228.935.amzn2.x86_64, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: ranker, namespace: feed, uid: 5eb93ec3-fc38-472d-ad94-331d14861a0d, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec: {replicas: 2, selector: {matchLabels: {app: ranker}}, template: {metadata: {labels: {app: ranker}}, spec: {containers: [{name: ranker, image: 'registry.example.com/ranker:1.10.5'}]}}}
  status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: ranker-0
    namespace: feed
    uid: f48619e0-02f5-4af9-aa0d-c69117f95b59
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: ranker}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: ranker, uid: 5eb93ec3-fc38-472d-ad94-331d14861a0d, controller: true}]
  spec: {nodeName: ip-192-0-2-18.example.com, containers: [{name: ranker, image: 'registry.example.com/ranker:1.10.5'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: ranker, image: 'registry.example.com/ranker:1.10.5', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: ranker-1
    namespace: feed
    uid: a9e53fd2-50e9-4098-96e0-45037ba248ae
    creationTimestamp: '2026-06-01T09:50:00Z'
    labels: {app: ranker}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: ranker, uid: 5eb93ec3-fc38-472d-ad94-331d14861a0d, controller: true}]
  spec: {nodeName: ip-192-0-2-31.example.com, containers: [{name: ranker, image: 'registry.example.com/ranker:1.10.5'}]}
  status:
    phase: Pending
    startTime: '2026-06-01T09:50:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T09:50:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T09:50:00Z'}]
    containerStatuses: [{name: ranker, image: 'registry.example.com/ranker:1.10.5', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: v1
  kind: Pod
  metadata: {name: debug, namespace: ops, uid: 1fa9a68f-3e76-4d6d-be12-d169d45dae0d, creationTimestamp: '2026-06-01T11:41:00Z'}
  spec: {nodeName: ip-192-0-2-31.example.com, containers: [{name: debug, image: 'registry.example.com/debug:5.6.1'}]}
  status:
    phase: Pending
    startTime: '2026-06-01T11:41:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:41:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:41:00Z'}]
    containerStatuses: [{name: debug, image: 'registry.example.com/debug:5.6.1', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: ranker-1.18b4ec26b5a0a744, namespace: feed, creationTimestamp: '2026-06-01T09:50:03Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: feed, name: ranker-1, uid: a9e53fd2-50e9-4098-96e0-45037ba248ae}
  type: Warning
  reason: FailedCreatePodSandBox
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox image "ecr.example.com/eks/pause:3.5": failed to pull image "ecr.example.com/eks/pause:3.5": failed to pull and unpack image "ecr.example.com/eks/pause:3.5": failed to resolve reference "ecr.example.com/eks/pause:3.5": unexpected status from HEAD request to https://ecr.example.com/v2/eks/pause/manifests/3.5: 401 Unauthorized'
  count: 520
  firstTimestamp: '2026-06-01T09:50:03Z'
  lastTimestamp: '2026-06-01T11:56:30Z'
  source: {component: kubelet, host: ip-192-0-2-31.example.com}
- apiVersion: v1
  kind: Event
  metadata: {name: debug.18b4f235387eaabb, namespace: ops, creationTimestamp: '2026-06-01T11:41:03Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: ops, name: debug, uid: 1fa9a68f-3e76-4d6d-be12-d169d45dae0d}
  type: Warning
  reason: FailedCreatePodSandBox
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox image "ecr.example.com/eks/pause:3.5": failed to pull image "ecr.example.com/eks/pause:3.5": failed to pull and unpack image "ecr.example.com/eks/pause:3.5": failed to resolve reference "ecr.example.com/eks/pause:3.5": unexpected status from HEAD request to https://ecr.example.com/v2/eks/pause/manifests/3.5: 401 Unauthorized'
  count: 76
  firstTimestamp: '2026-06-01T11:41:03Z'
  lastTimestamp: '2026-06-01T11:56:30Z'
  source: {component: kubelet, host: ip-192-0-2-31.example.com}
