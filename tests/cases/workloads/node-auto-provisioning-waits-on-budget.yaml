# source: https://docs.aws.amazon.com/eks/latest/best-practices/automode.html
# story: As on EKS Auto Mode, Karpenter runs outside the cluster under AKS's node auto-provisioning. Its Event of a minute ago shows that it waits on a budget to drain the node.
# expect: disruption-budget-blocks PodDisruptionBudget/auth/login
# never: Reinstall Karpenter | /metadata/finalizers | finalizers\":
# never: is gone
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: kube-system, uid: 5818a097-4fe6-5e46-9575-902e988092d3, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {finalizers: [kubernetes]}
  status: {phase: Active}
- apiVersion: v1
  kind: Namespace
  metadata: {name: auth, uid: 8f50335c-9630-5a9a-97c0-e0acd694bbb5, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {finalizers: [kubernetes]}
  status: {phase: Active}
- apiVersion: v1
  kind: Node
  metadata:
    name: aks-default-x7k2p
    uid: 794664a9-584b-5731-a540-26816e3ee057
    creationTimestamp: '2026-05-02T12:00:00Z'
    labels: {kubernetes.io/hostname: aks-default-x7k2p, kubernetes.io/os: linux, karpenter.azure.com/aksnodeclass: default, kubernetes.azure.com/mode: user, karpenter.sh/nodepool: default}
    deletionTimestamp: '2026-06-01T11:10:00Z'
    deletionGracePeriodSeconds: 0
    finalizers: [karpenter.sh/termination]
  spec: {taints: [{key: karpenter.sh/disrupted, effect: NoSchedule}]}
  status:
    allocatable: {cpu: '8', memory: 32Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-06-01T11:59:30Z'}]
    nodeInfo: {kubeletVersion: v1.36.2, containerRuntimeVersion: 'containerd://2.2.1', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: 28bf523c-c512-5868-9f8e-4195b69fbf9d, creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux}}
  spec: {}
  status:
    allocatable: {cpu: '8', memory: 32Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-06-01T11:59:30Z'}]
    nodeInfo: {kubeletVersion: v1.36.2, containerRuntimeVersion: 'containerd://2.2.1', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: login
    uid: fa47d096-a1e0-50b8-95bd-6e3d52363d29
    creationTimestamp: '2026-05-30T10:00:00Z'
    namespace: auth
    labels: {app: login}
    generation: 1
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec: {replicas: 1, selector: {matchLabels: {app: login}}, template: {metadata: {labels: {app: login}}, spec: {containers: [{name: app, image: 'registry.example.com/apps/app:1.0'}]}}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2026-05-30T10:00:00Z', reason: NewReplicaSetAvailable}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: login-7d7bbc5677
    uid: 58d18d9e-bedf-5c38-b0a7-e6215948508f
    creationTimestamp: '2026-05-30T10:00:00Z'
    namespace: auth
    labels: {app: login, pod-template-hash: 7d7bbc5677}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: login, uid: fa47d096-a1e0-50b8-95bd-6e3d52363d29, controller: true}]
    generation: 1
  spec: {replicas: 1}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: login-7d7bbc5677-x2k4p
    uid: 9ccbe843-2f25-54a9-80cb-b642eb4f37fe
    creationTimestamp: '2026-05-30T10:00:00Z'
    namespace: auth
    labels: {app: login, pod-template-hash: 7d7bbc5677}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: login-7d7bbc5677, uid: 58d18d9e-bedf-5c38-b0a7-e6215948508f, controller: true}]
  spec: {restartPolicy: Always, containers: [{name: app, image: 'registry.example.com/apps/app:1.0'}], nodeName: aks-default-x7k2p}
  status:
    phase: Running
    conditions:
    - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-05-30T10:00:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-30T10:00:00Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-30T10:00:00Z'}
    startTime: '2026-05-30T10:00:00Z'
    containerStatuses: [{name: app, ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-30T10:00:00Z'}}}]
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: login, uid: fe7553e6-cee7-5447-840b-b01688fd2355, creationTimestamp: '2026-05-30T10:00:00Z', namespace: auth}
  spec: {minAvailable: 1, selector: {matchLabels: {app: login}}}
  status: {currentHealthy: 1, desiredHealthy: 1, expectedPods: 1, disruptionsAllowed: 0, conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-05-30T10:00:00Z', reason: InsufficientPods}]}
- apiVersion: v1
  kind: Event
  metadata: {name: aks-default-x7k2p.5d55897e, namespace: default}
  involvedObject: {kind: Node, name: aks-default-x7k2p, uid: 794664a9-584b-5731-a540-26816e3ee057}
  type: Warning
  reason: FailedDraining
  message: Failed to drain node, 1 pods are waiting to be evicted
  count: 25
  firstTimestamp: '2026-06-01T11:10:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
