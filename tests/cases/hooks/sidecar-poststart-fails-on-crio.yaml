# source: none; derived from Kubernetes' documented behaviour
# story: A native sidecar's hook fails; the Event is bare, and the killed process exited 0.
# expect: poststart-hook-failed Deployment/shop/search
# mention: agent | register.sh
# quiet: poststart-hook-hung
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 3f4baace-a295-4947-b5bf-67b84b7a9a3d, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.35.1, containerRuntimeVersion: 'cri-o://1.35.0'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: search, namespace: shop, uid: 591bae1a-c4a0-47a8-9c7f-5c2d3d891f47, creationTimestamp: '2026-06-01T11:32:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: search}}, template: {metadata: {labels: {app: search}}, spec: {containers: [{name: app, image: 'registry.example.com/app:2.2'}], initContainers: [{name: agent, image: 'registry.example.com/agent:2.8', restartPolicy: Always, lifecycle: {postStart: {exec: {command: [/opt/register.sh]}}}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: search-d9t8vxddz, namespace: shop, uid: 4e948afb-109b-440c-932b-8f517f25d76b, creationTimestamp: '2026-06-01T11:32:00Z', labels: {app: search, pod-template-hash: d9t8vxddz}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: search, uid: 591bae1a-c4a0-47a8-9c7f-5c2d3d891f47, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: search, pod-template-hash: d9t8vxddz}}}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: search-d9t8vxddz-xqsxc, namespace: shop, uid: af0b3e79-4005-4edc-9421-f541fa3f2c9c, creationTimestamp: '2026-06-01T11:32:00Z', labels: {app: search, pod-template-hash: d9t8vxddz}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: search-d9t8vxddz, uid: 4e948afb-109b-440c-932b-8f517f25d76b, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: app, image: 'registry.example.com/app:2.2'}], initContainers: [{name: agent, image: 'registry.example.com/agent:2.8', restartPolicy: Always, lifecycle: {postStart: {exec: {command: [/opt/register.sh]}}}}], nodeName: n1}
  status: {phase: Pending, startTime: '2026-06-01T11:32:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:32:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:32:00Z', reason: ContainersNotReady}, {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-06-01T11:32:00Z'}, {type: Initialized, status: 'False', lastTransitionTime: '2026-06-01T11:32:00Z', reason: ContainersNotInitialized}], containerStatuses: [{name: app, ready: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}], initContainerStatuses: [{name: agent, ready: false, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=agent pod=search-d9t8vxddz-xqsxc_shop(af0b3e79-4005-4edc-9421-f541fa3f2c9c)}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-06-01T11:57:54Z', finishedAt: '2026-06-01T11:58:00Z'}}}]}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: search-d9t8vxddz-xqsxc.18b4f1b99416541e, namespace: shop, uid: 5dd0e080-710d-4907-9e0c-bb72c8522429, creationTimestamp: '2026-06-01T11:32:12Z'}
  type: Warning
  reason: FailedPostStartHook
  regarding: {apiVersion: v1, kind: Pod, namespace: shop, name: search-d9t8vxddz-xqsxc, uid: af0b3e79-4005-4edc-9421-f541fa3f2c9c, fieldPath: 'spec.initContainers{agent}'}
  note: PostStartHook failed
  eventTime: null
  deprecatedCount: 10
  deprecatedFirstTimestamp: '2026-06-01T11:32:12Z'
  deprecatedLastTimestamp: '2026-06-01T11:58:00Z'
  deprecatedSource: {component: kubelet, host: n1}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: search-d9t8vxddz-xqsxc.18b4f1b990d31698, namespace: shop, uid: 2a29d8d2-8532-4807-a9b7-c0c0406f7846, creationTimestamp: '2026-06-01T11:32:12Z'}
  type: Normal
  reason: Killing
  regarding: {apiVersion: v1, kind: Pod, namespace: shop, name: search-d9t8vxddz-xqsxc, uid: af0b3e79-4005-4edc-9421-f541fa3f2c9c, fieldPath: 'spec.initContainers{agent}'}
  note: FailedPostStartHook
  eventTime: null
  deprecatedCount: 10
  deprecatedFirstTimestamp: '2026-06-01T11:32:12Z'
  deprecatedLastTimestamp: '2026-06-01T11:58:00Z'
  deprecatedSource: {component: kubelet, host: n1}
