# source: https://github.com/aws/amazon-vpc-cni-k8s/issues/1709
# source: https://github.com/kubernetes/kubernetes/issues/131071
# story: The subnet of two nodes has no free address, so new pods of unrelated workloads get no sandbox while old ones run.
# expect: pod-network-broken Node/ip-192-0-2-14.example.com
# mention: address | subnet
# quiet: runtime-broken, rollout-stalled
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: ip-192-0-2-27.example.com, uid: 5f1cca82-dca7-4c73-b430-58c7d1799960, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.31.7-eks-473151a, containerRuntimeVersion: 'containerd://1.7.27', osImage: Amazon Linux 2023.7.20250512, kernelVersion: 6.1.134-152.225.amzn2023.x86_64, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: ip-192-0-2-14.example.com, uid: 81e1a3bc-7331-414f-93d3-58aa4385f238, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.31.7-eks-473151a, containerRuntimeVersion: 'containerd://1.7.27', osImage: Amazon Linux 2023.7.20250512, kernelVersion: 6.1.134-152.225.amzn2023.x86_64, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: queue, namespace: orders, uid: 9b8f56a5-7c10-4575-a3c3-a6d5ccef7104, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec: {replicas: 2, selector: {matchLabels: {app: queue}}, template: {metadata: {labels: {app: queue}}, spec: {containers: [{name: queue, image: 'registry.example.com/queue:1.5.4'}]}}}
  status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: queue-0
    namespace: orders
    uid: 4892fb99-f85c-4bc9-a598-cda303f2a5f4
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: queue}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: queue, uid: 9b8f56a5-7c10-4575-a3c3-a6d5ccef7104, controller: true}]
  spec: {nodeName: ip-192-0-2-14.example.com, containers: [{name: queue, image: 'registry.example.com/queue:1.5.4'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: queue, image: 'registry.example.com/queue:1.5.4', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: queue-1
    namespace: orders
    uid: 32e6b15d-1536-4ef3-aa88-a8a3c5ff0b35
    creationTimestamp: '2026-06-01T11:19:00Z'
    labels: {app: queue}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: queue, uid: 9b8f56a5-7c10-4575-a3c3-a6d5ccef7104, controller: true}]
  spec: {nodeName: ip-192-0-2-27.example.com, containers: [{name: queue, image: 'registry.example.com/queue:1.5.4'}]}
  status:
    phase: Pending
    startTime: '2026-06-01T11:19:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:19:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:19:00Z'}]
    containerStatuses: [{name: queue, image: 'registry.example.com/queue:1.5.4', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: invoices, namespace: billing, uid: 4573acd2-b25e-4e07-95f4-afdf17dc0d67, creationTimestamp: '2026-06-01T11:27:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
  spec: {replicas: 1, selector: {matchLabels: {app: invoices}}, template: {metadata: {labels: {app: invoices}}, spec: {containers: [{name: invoices, image: 'registry.example.com/invoices:5.11.5'}]}}}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-06-01T11:27:00Z'}
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "invoices-f6876c5897" has timed out progressing., lastTransitionTime: '2026-06-01T11:37:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: invoices-f6876c5897
    namespace: billing
    uid: a0d41a53-248f-4c92-939c-39aace0c2280
    creationTimestamp: '2026-06-01T11:27:00Z'
    labels: {app: invoices, pod-template-hash: f6876c5897}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: invoices, uid: 4573acd2-b25e-4e07-95f4-afdf17dc0d67, controller: true}]
  spec: {selector: {matchLabels: {app: invoices, pod-template-hash: f6876c5897}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: invoices-f6876c5897-75tbg
    namespace: billing
    uid: 91de67b4-ea3d-4578-9a58-b33be8e8c538
    creationTimestamp: '2026-06-01T11:27:00Z'
    labels: {app: invoices, pod-template-hash: f6876c5897}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: invoices-f6876c5897, uid: a0d41a53-248f-4c92-939c-39aace0c2280, controller: true}]
  spec: {nodeName: ip-192-0-2-14.example.com, containers: [{name: invoices, image: 'registry.example.com/invoices:5.11.5'}]}
  status:
    phase: Pending
    startTime: '2026-06-01T11:27:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:27:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:27:00Z'}]
    containerStatuses: [{name: invoices, image: 'registry.example.com/invoices:5.11.5', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: queue-1.18b4f11d21eb1111, namespace: orders, creationTimestamp: '2026-06-01T11:21:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: orders, name: queue-1, uid: 32e6b15d-1536-4ef3-aa88-a8a3c5ff0b35}
  type: Warning
  reason: FailedCreatePodSandBox
  message: '(combined from similar events): Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "2906eb1277911c63afba7d67d646ed580ec266d85f65fdd13515eef247d60f9b": plugin type="aws-cni" name="aws-cni" failed (add): add cmd: failed to assign an IP address to container'
  count: 130
  firstTimestamp: '2026-06-01T11:21:00Z'
  lastTimestamp: '2026-06-01T11:56:00Z'
  source: {component: kubelet, host: ip-192-0-2-27.example.com}
- apiVersion: v1
  kind: Event
  metadata: {name: invoices-f6876c5897-75tbg.18b4f18d07613276, namespace: billing, creationTimestamp: '2026-06-01T11:29:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: billing, name: invoices-f6876c5897-75tbg, uid: 91de67b4-ea3d-4578-9a58-b33be8e8c538}
  type: Warning
  reason: FailedCreatePodSandBox
  message: '(combined from similar events): Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "184269b8c5b9609075e7e30c34dbc7e5005648591433864917afc1b4156f40d6": plugin type="aws-cni" name="aws-cni" failed (add): add cmd: failed to assign an IP address to container'
  count: 130
  firstTimestamp: '2026-06-01T11:29:00Z'
  lastTimestamp: '2026-06-01T11:56:00Z'
  source: {component: kubelet, host: ip-192-0-2-14.example.com}
