# source: https://github.com/cri-o/cri-o/issues/9136
# story: A sidecar's command is not in its image; CRI-O reports that at creation, with no restarts.
# expect: container-start-failed StatefulSet/ops/inspector
# mention: health-agent
# quiet: runtime-broken, container-crashing
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: ops-1, uid: e0ffc4bd-f2ed-47b9-afde-b3452ce15afa, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.29.14, containerRuntimeVersion: 'cri-o://1.29.13', osImage: Rocky Linux 9.5 (Blue Onyx), kernelVersion: 5.14.0-503.40.1.el9_5.x86_64, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: inspector, namespace: ops, uid: 1ce8c392-ac83-4c25-9a91-74369114c0ce, creationTimestamp: '2026-06-01T11:37:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {app: inspector}}
    template:
      metadata: {labels: {app: inspector}}
      spec:
        initContainers: [{name: agent, image: 'registry.example.com/agent:3.3.0', command: [./health-agent], restartPolicy: Always}]
        containers: [{name: inspector, image: 'registry.example.com/inspector:1.1.6'}]
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: inspector-0
    namespace: ops
    uid: 019c52b1-129b-4925-9ac7-8068feb03cc4
    creationTimestamp: '2026-06-01T11:37:00Z'
    labels: {app: inspector}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: inspector, uid: 1ce8c392-ac83-4c25-9a91-74369114c0ce, controller: true}]
  spec:
    nodeName: ops-1
    initContainers: [{name: agent, image: 'registry.example.com/agent:3.3.0', command: [./health-agent], restartPolicy: Always}]
    containers: [{name: inspector, image: 'registry.example.com/inspector:1.1.6'}]
  status:
    phase: Pending
    startTime: '2026-06-01T11:37:00Z'
    podIP: 192.0.2.101
    conditions:
    - {type: Initialized, status: 'False', reason: ContainersNotInitialized, lastTransitionTime: '2026-06-01T11:37:00Z'}
    - {type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:37:00Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:37:00Z'}
    initContainerStatuses:
    - name: agent
      image: 'registry.example.com/agent:3.3.0'
      ready: false
      started: false
      restartCount: 0
      state:
        waiting: {reason: CreateContainerError, message: 'container create failed: time="2026-06-01T11:59:48Z" level=error msg="runc create failed: unable to start container process: error during container init: exec: \"./health-agent\": stat ./health-agent: no such file or directory"

      '}
    containerStatuses: [{name: inspector, image: 'registry.example.com/inspector:1.1.6', ready: false, started: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: inspector-0.18b4f218903872d4, namespace: ops, creationTimestamp: '2026-06-01T11:39:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: ops, name: inspector-0, uid: 019c52b1-129b-4925-9ac7-8068feb03cc4, fieldPath: 'spec.initContainers{agent}'}
  type: Warning
  reason: Failed
  message: '(combined from similar events): Error: container create failed: time="2026-06-01T11:57:00Z" level=error msg="runc create failed: unable to start container process: error during container init: exec: \"./health-agent\": stat ./health-agent: no such file or directory"

    '
  count: 90
  firstTimestamp: '2026-06-01T11:39:00Z'
  lastTimestamp: '2026-06-01T11:57:00Z'
  source: {component: kubelet, host: ops-1}
