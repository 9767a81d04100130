# source: https://github.com/kubernetes/kubernetes/issues/72462
# story: Flannel never got past its init container (here its registry does not resolve), so subnet.env was not written and DNS has no sandbox; the image is the thing to fix.
# expect: image-pull-failed DaemonSet/kube-flannel/kube-flannel-ds
# mention: mirror.example.com
# quiet: pod-network-broken, rollout-stalled
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: edge-1, uid: 77e29e94-5f40-486a-9c40-43aa9bf602db, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.30.9, containerRuntimeVersion: 'containerd://1.7.24', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-139-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: kube-flannel-ds, namespace: kube-flannel, uid: fd54ccf0-a4ec-4c15-b6d3-04667910eef4, creationTimestamp: '2026-06-01T11:16:00Z', generation: 1}
  spec:
    selector: {matchLabels: {app: kube-flannel-ds}}
    template:
      metadata: {labels: {app: kube-flannel-ds}}
      spec:
        initContainers: [{name: install-cni, image: 'mirror.example.com/flannel/flannel:v0.26.7'}]
        containers: [{name: kube-flannel, image: 'mirror.example.com/flannel/flannel:v0.26.7'}]
        hostNetwork: true
        priorityClassName: system-node-critical
  status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberReady: 0, numberAvailable: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: kube-flannel-ds-gxjxr
    namespace: kube-flannel
    uid: e700dff5-3ab4-4a69-97eb-d579d9373c48
    creationTimestamp: '2026-06-01T11:16:00Z'
    labels: {app: kube-flannel-ds}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: kube-flannel-ds, uid: fd54ccf0-a4ec-4c15-b6d3-04667910eef4, controller: true}]
  spec:
    nodeName: edge-1
    initContainers: [{name: install-cni, image: 'mirror.example.com/flannel/flannel:v0.26.7'}]
    containers: [{name: kube-flannel, image: 'mirror.example.com/flannel/flannel:v0.26.7'}]
    hostNetwork: true
    priorityClassName: system-node-critical
  status:
    phase: Pending
    startTime: '2026-06-01T11:16:00Z'
    conditions:
    - {type: Initialized, status: 'False', reason: ContainersNotInitialized, lastTransitionTime: '2026-06-01T11:16:00Z'}
    - {type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:16:00Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:16:00Z'}
    initContainerStatuses:
    - {name: install-cni, image: 'mirror.example.com/flannel/flannel:v0.26.7', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "mirror.example.com/flannel/flannel:v0.26.7"'}}}
    containerStatuses: [{name: kube-flannel, image: 'mirror.example.com/flannel/flannel:v0.26.7', ready: false, started: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: kube-flannel-ds-gxjxr.18b4f0d8b0de45ed, namespace: kube-flannel, creationTimestamp: '2026-06-01T11:16:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-flannel, name: kube-flannel-ds-gxjxr, uid: e700dff5-3ab4-4a69-97eb-d579d9373c48, fieldPath: 'spec.initContainers{install-cni}'}
  type: Warning
  reason: Failed
  message: 'Failed to pull image "mirror.example.com/flannel/flannel:v0.26.7": failed to pull and unpack image "mirror.example.com/flannel/flannel:v0.26.7": failed to resolve reference "mirror.example.com/flannel/flannel:v0.26.7": failed to do request: Head "https://mirror.example.com/v2/flannel/flannel/manifests/v0.26.7": dial tcp: lookup mirror.example.com on 192.0.2.53:53: no such host'
  count: 4
  firstTimestamp: '2026-06-01T11:16:06Z'
  lastTimestamp: '2026-06-01T11:19:00Z'
  source: {component: kubelet, host: edge-1}
- apiVersion: v1
  kind: Event
  metadata: {name: kube-flannel-ds-gxjxr.18b4f0da438220a4, namespace: kube-flannel, creationTimestamp: '2026-06-01T11:16:12Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-flannel, name: kube-flannel-ds-gxjxr, uid: e700dff5-3ab4-4a69-97eb-d579d9373c48, fieldPath: 'spec.initContainers{install-cni}'}
  type: Normal
  reason: BackOff
  message: 'Back-off pulling image "mirror.example.com/flannel/flannel:v0.26.7"'
  count: 176
  firstTimestamp: '2026-06-01T11:16:12Z'
  lastTimestamp: '2026-06-01T11:58:00Z'
  source: {component: kubelet, host: edge-1}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: coredns, namespace: kube-system, uid: e6e0d5a0-5758-416c-914c-42e1e95c4ef9, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
  spec: {replicas: 1, selector: {matchLabels: {app: coredns}}, template: {metadata: {labels: {app: coredns}}, spec: {containers: [{name: coredns, image: 'registry.example.com/coredns:1.5.1'}]}}}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-06-01T11:20:00Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-05-20T12:00:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: coredns-7dcdf99b8d
    namespace: kube-system
    uid: 290e8367-fd0f-4a42-8af0-2513b85d2484
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: coredns, pod-template-hash: 7dcdf99b8d}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: coredns, uid: e6e0d5a0-5758-416c-914c-42e1e95c4ef9, controller: true}]
  spec: {selector: {matchLabels: {app: coredns, pod-template-hash: 7dcdf99b8d}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: coredns-7dcdf99b8d-r8lfz
    namespace: kube-system
    uid: e926e163-d9e1-45e9-87ca-0cb33456b866
    creationTimestamp: '2026-06-01T11:20:00Z'
    labels: {app: coredns, pod-template-hash: 7dcdf99b8d}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: coredns-7dcdf99b8d, uid: 290e8367-fd0f-4a42-8af0-2513b85d2484, controller: true}]
  spec: {nodeName: edge-1, containers: [{name: coredns, image: 'registry.example.com/coredns:1.5.1'}]}
  status:
    phase: Pending
    startTime: '2026-06-01T11:20:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:20:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:20:00Z'}]
    containerStatuses: [{name: coredns, image: 'registry.example.com/coredns:1.5.1', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: coredns-7dcdf99b8d-r8lfz.18b4f12b1b6f91f7, namespace: kube-system, creationTimestamp: '2026-06-01T11:22:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-system, name: coredns-7dcdf99b8d-r8lfz, uid: e926e163-d9e1-45e9-87ca-0cb33456b866}
  type: Warning
  reason: FailedCreatePodSandBox
  message: '(combined from similar events): Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "1432772894bd25404a815f1ea97e11e642ec17b5ae01111ec675805a3f6bf0bc": plugin type="flannel" failed (add): loadFlannelSubnetEnv failed: open /run/flannel/subnet.env: no such file or directory'
  count: 160
  firstTimestamp: '2026-06-01T11:22:00Z'
  lastTimestamp: '2026-06-01T11:57:00Z'
  source: {component: kubelet, host: edge-1}
