# source: none; the kubelet's usual wording
# story: An init container of both replicas reads a key that the ConfigMap lacks; the dump has no Events.
# expect: config-source-missing ConfigMap/orders/api-settings
# mention: db-host
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 074e48c1-970d-49a0-b930-b2da38a52531, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.31.7, containerRuntimeVersion: 'cri-o://1.31.6'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, namespace: orders, uid: 1f516637-93ab-4bdd-8e60-4cfb68131795, creationTimestamp: '2026-06-01T08:00:00Z'}
  spec: {replicas: 2, selector: {matchLabels: {app: api}}, template: {metadata: {labels: {app: api}}, spec: {containers: [{name: api, image: 'registry.example.com/api:1.7'}], initContainers: [{name: migrate, image: 'registry.example.com/migrate:3.8', env: [{name: DB_HOST, valueFrom: {configMapKeyRef: {name: api-settings, key: db-host}}}]}]}}}
  status: {replicas: 2, updatedReplicas: 2, readyReplicas: 0, availableReplicas: 0}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: api-wdj5kk2wm, namespace: orders, uid: 7ed4d61f-894d-4512-a705-23ec05204b3e, creationTimestamp: '2026-06-01T08:00:00Z', labels: {app: api, pod-template-hash: wdj5kk2wm}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: api, uid: 1f516637-93ab-4bdd-8e60-4cfb68131795, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 2, selector: {matchLabels: {app: api, pod-template-hash: wdj5kk2wm}}}
  status: {replicas: 2, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: api-wdj5kk2wm-4dwq4, namespace: orders, uid: 840ae14a-cb7c-404e-8feb-4866a89dc71d, creationTimestamp: '2026-06-01T08:00:00Z', labels: {app: api, pod-template-hash: wdj5kk2wm}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: api-wdj5kk2wm, uid: 7ed4d61f-894d-4512-a705-23ec05204b3e, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: api, image: 'registry.example.com/api:1.7'}], initContainers: [{name: migrate, image: 'registry.example.com/migrate:3.8', env: [{name: DB_HOST, valueFrom: {configMapKeyRef: {name: api-settings, key: db-host}}}]}], nodeName: n1}
  status: {phase: Pending, startTime: '2026-06-01T08:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T08:00:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T08:00:00Z', reason: ContainersNotReady}, {type: Initialized, status: 'False', lastTransitionTime: '2026-06-01T08:00:00Z', reason: ContainersNotInitialized}], containerStatuses: [{name: api, ready: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}], initContainerStatuses: [{name: migrate, ready: false, restartCount: 0, state: {waiting: {reason: CreateContainerConfigError, message: couldn't find key db-host in ConfigMap orders/api-settings}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: api-wdj5kk2wm-jknmr, namespace: orders, uid: 1d8eac4d-4e8d-492b-b56f-bf46aa4e3eb5, creationTimestamp: '2026-06-01T08:00:00Z', labels: {app: api, pod-template-hash: wdj5kk2wm}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: api-wdj5kk2wm, uid: 7ed4d61f-894d-4512-a705-23ec05204b3e, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: api, image: 'registry.example.com/api:1.7'}], initContainers: [{name: migrate, image: 'registry.example.com/migrate:3.8', env: [{name: DB_HOST, valueFrom: {configMapKeyRef: {name: api-settings, key: db-host}}}]}], nodeName: n1}
  status: {phase: Pending, startTime: '2026-06-01T08:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T08:00:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T08:00:00Z', reason: ContainersNotReady}, {type: Initialized, status: 'False', lastTransitionTime: '2026-06-01T08:00:00Z', reason: ContainersNotInitialized}], containerStatuses: [{name: api, ready: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}], initContainerStatuses: [{name: migrate, ready: false, restartCount: 0, state: {waiting: {reason: CreateContainerConfigError, message: couldn't find key db-host in ConfigMap orders/api-settings}}}]}
