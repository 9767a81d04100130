# source: https://github.com/coredns/coredns/issues/8071
# story: After a reboot DNS was tried before Flannel had written subnet.env. Every pod restarted once more, and all run now.
# expect: healthy
# quiet: pod-network-broken, cgroup-driver-mismatch, node-restart-storm, container-crashing
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: lab, uid: f8d28e71-3a09-4ace-80db-f51e1decd687, creationTimestamp: '2026-04-22T12:00:00Z', labels: {node-role.kubernetes.io/control-plane: ''}}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-06-01T11:53:00Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.30.9, containerRuntimeVersion: 'containerd://1.7.24', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-139-generic, architecture: amd64}
- apiVersion: v1
  kind: Event
  metadata: {name: lab.18b4f2dc34e6e403, namespace: default, creationTimestamp: '2026-06-01T11:53:00Z'}
  involvedObject: {kind: Node, name: lab, uid: lab}
  type: Warning
  reason: Rebooted
  message: 'Node lab has been rebooted, boot id: c804f33b-0aca-4a95-89af-7708487fc309'
  count: 1
  firstTimestamp: '2026-06-01T11:53:00Z'
  lastTimestamp: '2026-06-01T11:53:00Z'
  source: {component: kubelet, host: lab}
- apiVersion: v1
  kind: Pod
  metadata:
    name: etcd-lab
    namespace: kube-system
    uid: b0a141c7-be63-4109-bdc9-d85d2cd68b90
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {component: etcd, tier: control-plane}
    ownerReferences: [{apiVersion: v1, kind: Node, name: lab, uid: f8d28e71-3a09-4ace-80db-f51e1decd687, controller: true}]
    annotations: {kubernetes.io/config.mirror: e4729864ae23b2a7cc9d020d6c630e34}
  spec: {nodeName: lab, hostNetwork: true, priorityClassName: system-node-critical, containers: [{name: etcd, image: 'registry.example.com/etcd:3.5.15-0'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:53:02Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses:
    - name: etcd
      image: 'registry.example.com/etcd:3.5.15-0'
      ready: true
      started: true
      restartCount: 5
      state: {running: {startedAt: '2026-06-01T11:53:00Z'}}
      lastState: {terminated: {exitCode: 255, reason: Unknown, startedAt: '2026-05-30T12:00:00Z', finishedAt: '2026-06-01T11:52:54Z'}}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: flannel, namespace: kube-flannel, uid: e2dc04f4-f831-4bfa-b9fe-bcf55fc1d2d8, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec: {selector: {matchLabels: {app: flannel}}, template: {metadata: {labels: {app: flannel}}, spec: {containers: [{name: flannel, image: 'registry.example.com/flannel:3.0.2'}], hostNetwork: true}}}
  status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberReady: 1, numberAvailable: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: flannel-ptpjp
    namespace: kube-flannel
    uid: 9f121a25-b4e9-4267-bd9b-d534425d6980
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: flannel}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: flannel, uid: e2dc04f4-f831-4bfa-b9fe-bcf55fc1d2d8, controller: true}]
  spec: {nodeName: lab, containers: [{name: flannel, image: 'registry.example.com/flannel:3.0.2'}], hostNetwork: true}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:53:20Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses:
    - name: flannel
      image: 'registry.example.com/flannel:3.0.2'
      ready: true
      started: true
      restartCount: 5
      state: {running: {startedAt: '2026-06-01T11:53:18Z'}}
      lastState: {terminated: {exitCode: 255, reason: Unknown, startedAt: '2026-05-30T12:00:00Z', finishedAt: '2026-06-01T11:52:54Z'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: coredns, namespace: kube-system, uid: 0e98fbe6-fcee-4c69-81b9-32fa2799eb9c, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
  spec: {replicas: 1, selector: {matchLabels: {app: coredns}}, template: {metadata: {labels: {app: coredns}}, spec: {containers: [{name: coredns, image: 'registry.example.com/coredns:5.2.6'}]}}}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-06-01T11:53:32Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-05-20T12:00:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: coredns-647d795fd5
    namespace: kube-system
    uid: 6b94bc6a-94db-4d3b-8078-ecd9bfc226be
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: coredns, pod-template-hash: 647d795fd5}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: coredns, uid: 0e98fbe6-fcee-4c69-81b9-32fa2799eb9c, controller: true}]
  spec: {selector: {matchLabels: {app: coredns, pod-template-hash: 647d795fd5}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: coredns-647d795fd5-978hj
    namespace: kube-system
    uid: cf990f5f-035e-4b6b-8c3f-b811edbfb42d
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: coredns, pod-template-hash: 647d795fd5}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: coredns-647d795fd5, uid: 6b94bc6a-94db-4d3b-8078-ecd9bfc226be, controller: true}]
  spec: {nodeName: lab, containers: [{name: coredns, image: 'registry.example.com/coredns:5.2.6'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.103
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:53:32Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses:
    - name: coredns
      image: 'registry.example.com/coredns:5.2.6'
      ready: true
      started: true
      restartCount: 5
      state: {running: {startedAt: '2026-06-01T11:53:30Z'}}
      lastState: {terminated: {exitCode: 255, reason: Unknown, startedAt: '2026-05-30T12:00:00Z', finishedAt: '2026-06-01T11:52:54Z'}}
- apiVersion: v1
  kind: Event
  metadata: {name: etcd-lab.18b4f2dc28de7704, namespace: kube-system, creationTimestamp: '2026-06-01T11:53:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-system, name: etcd-lab, uid: b0a141c7-be63-4109-bdc9-d85d2cd68b90}
  type: Normal
  reason: SandboxChanged
  message: 'Pod sandbox changed, it will be killed and re-created.'
  count: 1
  firstTimestamp: '2026-06-01T11:53:00Z'
  lastTimestamp: '2026-06-01T11:53:00Z'
  source: {component: kubelet, host: lab}
- apiVersion: v1
  kind: Event
  metadata: {name: flannel-ptpjp.18b4f2ddbefcbe49, namespace: kube-flannel, creationTimestamp: '2026-06-01T11:53:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-flannel, name: flannel-ptpjp, uid: 9f121a25-b4e9-4267-bd9b-d534425d6980}
  type: Normal
  reason: SandboxChanged
  message: 'Pod sandbox changed, it will be killed and re-created.'
  count: 1
  firstTimestamp: '2026-06-01T11:53:06Z'
  lastTimestamp: '2026-06-01T11:53:06Z'
  source: {component: kubelet, host: lab}
- apiVersion: v1
  kind: Event
  metadata: {name: coredns-647d795fd5-978hj.18b4f2ddc1c52e16, namespace: kube-system, creationTimestamp: '2026-06-01T11:53:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-system, name: coredns-647d795fd5-978hj, uid: cf990f5f-035e-4b6b-8c3f-b811edbfb42d}
  type: Normal
  reason: SandboxChanged
  message: 'Pod sandbox changed, it will be killed and re-created.'
  count: 1
  firstTimestamp: '2026-06-01T11:53:06Z'
  lastTimestamp: '2026-06-01T11:53:06Z'
  source: {component: kubelet, host: lab}
- apiVersion: v1
  kind: Event
  metadata: {name: coredns-647d795fd5-978hj.18b4f2de48e55dc2, namespace: kube-system, creationTimestamp: '2026-06-01T11:53:09Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-system, name: coredns-647d795fd5-978hj, uid: cf990f5f-035e-4b6b-8c3f-b811edbfb42d}
  type: Warning
  reason: FailedCreatePodSandBox
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "9478f39061c4cc3dee6be6b0f7c7eff4a5e6a0f32d9b0a728d463d388e51c44d": plugin type="flannel" failed (add): failed to load flannel ''subnet.env'' file: open /run/flannel/subnet.env: no such file or directory. Check the flannel pod log for this node.'
  count: 1
  firstTimestamp: '2026-06-01T11:53:09Z'
  lastTimestamp: '2026-06-01T11:53:09Z'
  source: {component: kubelet, host: lab}
