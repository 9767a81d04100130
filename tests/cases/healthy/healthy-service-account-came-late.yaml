# source: none; derived from Kubernetes' documented behaviour
# story: A StatefulSet was applied a moment before its ServiceAccount; the refusals are still in the Events, and the pod runs.
# expect: healthy
# quiet: pod-create-rejected
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: app-1, uid: d286aa21-f9f7-4c29-891c-27a28722d916, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.5, containerRuntimeVersion: 'containerd://1.7.27', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: agent, namespace: vault, uid: aee40162-4fe4-476b-aef4-3a718660b34a, creationTimestamp: '2026-06-01T11:54:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {app: agent}}
    template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: agent, image: 'registry.example.com/agent:3.5.0'}], serviceAccountName: agent}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: agent-0
    namespace: vault
    uid: d39a43bb-fa93-46a9-8cbb-2f0f0f225735
    creationTimestamp: '2026-06-01T11:54:42Z'
    labels: {app: agent}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: agent, uid: aee40162-4fe4-476b-aef4-3a718660b34a, controller: true}]
  spec: {nodeName: app-1, containers: [{name: agent, image: 'registry.example.com/agent:3.5.0'}], serviceAccountName: agent}
  status:
    phase: Running
    startTime: '2026-06-01T11:54:42Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:54:50Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:54:42Z'}]
    containerStatuses: [{name: agent, image: 'registry.example.com/agent:3.5.0', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:54:48Z'}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: agent.18b4f2ea1bd01956, namespace: vault, creationTimestamp: '2026-06-01T11:54:00Z'}
  involvedObject: {apiVersion: apps/v1, kind: StatefulSet, namespace: vault, name: agent, uid: aee40162-4fe4-476b-aef4-3a718660b34a}
  type: Warning
  reason: FailedCreate
  message: 'create Pod agent-0 in StatefulSet agent failed error: pods "agent-0" is forbidden: error looking up service account vault/agent: serviceaccount "agent" not found'
  count: 13
  firstTimestamp: '2026-06-01T11:54:00Z'
  lastTimestamp: '2026-06-01T11:54:21Z'
  source: {component: statefulset-controller}
