# source: https://github.com/kubernetes/kubernetes/issues/30042
# story: The first container's hook never returns, so both containers read ContainerCreating; every Event has expired, and the pods mount nothing.
# expect: poststart-hook-hung Deployment/pay/billing
# mention: postStart
# quiet: mount-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 986d599e-a435-4b61-8d6b-82261095a61e, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.25.16, containerRuntimeVersion: 'containerd://1.6.28'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: billing, namespace: pay, uid: e0a7c8bd-40f7-436e-a92c-4b9345eeb66a, creationTimestamp: '2026-06-01T07:00:00Z'}
  spec: {replicas: 2, selector: {matchLabels: {app: billing}}, template: {metadata: {labels: {app: billing}}, spec: {containers: [{name: proxy, image: 'registry.example.com/proxy:5.8', lifecycle: {postStart: {exec: {command: [/usr/lib/mesh/await]}}}}, {name: billing, image: 'registry.example.com/billing:2.9'}]}}}
  status: {replicas: 2, updatedReplicas: 2, readyReplicas: 0, availableReplicas: 0}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: billing-8mzpd7ck5, namespace: pay, uid: 5674ecd9-80f2-4399-8ab5-af3886a7338e, creationTimestamp: '2026-06-01T07:00:00Z', labels: {app: billing, pod-template-hash: 8mzpd7ck5}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: billing, uid: e0a7c8bd-40f7-436e-a92c-4b9345eeb66a, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 2, selector: {matchLabels: {app: billing, pod-template-hash: 8mzpd7ck5}}}
  status: {replicas: 2, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: billing-8mzpd7ck5-bczr7, namespace: pay, uid: 4b88490f-a186-44eb-8bda-576fd71113c2, creationTimestamp: '2026-06-01T07:00:00Z', labels: {app: billing, pod-template-hash: 8mzpd7ck5}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: billing-8mzpd7ck5, uid: 5674ecd9-80f2-4399-8ab5-af3886a7338e, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: proxy, image: 'registry.example.com/proxy:5.8', lifecycle: {postStart: {exec: {command: [/usr/lib/mesh/await]}}}}, {name: billing, image: 'registry.example.com/billing:2.9'}], nodeName: n1}
  status: {phase: Pending, startTime: '2026-06-01T07:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T07:00:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T07:00:00Z', reason: ContainersNotReady}], containerStatuses: [{name: proxy, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}, {name: billing, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: billing-8mzpd7ck5-mshgx, namespace: pay, uid: 99404572-5bbe-4549-b86c-b0c3cd7bb412, creationTimestamp: '2026-06-01T07:00:00Z', labels: {app: billing, pod-template-hash: 8mzpd7ck5}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: billing-8mzpd7ck5, uid: 5674ecd9-80f2-4399-8ab5-af3886a7338e, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: proxy, image: 'registry.example.com/proxy:5.8', lifecycle: {postStart: {exec: {command: [/usr/lib/mesh/await]}}}}, {name: billing, image: 'registry.example.com/billing:2.9'}], nodeName: n1}
  status: {phase: Pending, startTime: '2026-06-01T07:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T07:00:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T07:00:00Z', reason: ContainersNotReady}], containerStatuses: [{name: proxy, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}, {name: billing, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
