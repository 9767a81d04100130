# source: https://github.com/kubernetes/kubernetes/issues/124397
# story: A kubelet restarted eight seconds ago and reports NotReady until its first runtime check.
# expect: healthy
# quiet: runtime-broken, node-not-ready
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: app-1, uid: 853b4ca5-be73-4075-8f71-5a9be7822135, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule, timeAdded: '2026-06-01T11:59:53Z'}, {key: node.kubernetes.io/not-ready, effect: NoExecute, timeAdded: '2026-06-01T11:59:53Z'}]}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions:
    - {type: Ready, status: 'False', reason: KubeletNotReady, message: '[container runtime status check may not have completed yet, PLEG is not healthy: pleg has yet to be successful]', lastTransitionTime: '2026-06-01T11:59:53Z', lastHeartbeatTime: '2026-06-01T11:59:53Z'}
    nodeInfo: {kubeletVersion: v1.30.9, containerRuntimeVersion: 'containerd://1.7.24', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-139-generic, architecture: amd64}
- apiVersion: v1
  kind: Event
  metadata: {name: app-1.18b4f33c51957625, namespace: default, creationTimestamp: '2026-06-01T11:59:52Z'}
  involvedObject: {kind: Node, name: app-1, uid: app-1}
  type: Normal
  reason: Starting
  message: Starting kubelet.
  count: 1
  firstTimestamp: '2026-06-01T11:59:52Z'
  lastTimestamp: '2026-06-01T11:59:52Z'
  source: {component: kubelet, host: app-1}
- apiVersion: v1
  kind: Event
  metadata: {name: app-1.18b4f33c5cf3cb2d, namespace: default, creationTimestamp: '2026-06-01T11:59:53Z'}
  involvedObject: {kind: Node, name: app-1, uid: app-1}
  type: Normal
  reason: NodeNotReady
  message: 'Node app-1 status is now: NodeNotReady'
  count: 1
  firstTimestamp: '2026-06-01T11:59:53Z'
  lastTimestamp: '2026-06-01T11:59:53Z'
  source: {component: kubelet, host: app-1}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: site, namespace: web, uid: 07ae7491-2186-4888-ab26-1db52bf72a02, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec: {replicas: 1, selector: {matchLabels: {app: site}}, template: {metadata: {labels: {app: site}}, spec: {containers: [{name: site, image: 'registry.example.com/site:4.5.6'}]}}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: site-0
    namespace: web
    uid: af6d5a1f-fca5-43db-9ba1-34b9c17cccd5
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: site}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: site, uid: 07ae7491-2186-4888-ab26-1db52bf72a02, controller: true}]
  spec: {nodeName: app-1, containers: [{name: site, image: 'registry.example.com/site:4.5.6'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: site, image: 'registry.example.com/site:4.5.6', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
