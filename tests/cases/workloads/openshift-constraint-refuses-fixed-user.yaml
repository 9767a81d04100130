# source: https://github.com/pulp/pulp-operator/issues/1319
# story: The pod asks for user and group 999, outside the namespace's range; the list of providers buries that.
# expect: pod-create-rejected StatefulSet/pulp/database
# mention: security context constraint | SCC
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: b44cb310-f39d-48de-86b5-faf4df5f2a96, creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux}}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: '15Gi', pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-05-02T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:59:12Z'}]
    nodeInfo: {kubeletVersion: v1.29.6, containerRuntimeVersion: 'cri-o://1.29.5', operatingSystem: linux, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: database, namespace: pulp, uid: '39b44cdb-7c64-4dfb-b2c4-2c0c65b715d5', creationTimestamp: '2026-06-01T11:24:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {app: database}}
    template: {metadata: {labels: {app: database}}, spec: {containers: [{name: database, image: 'registry.example.com/database:2.6.2', securityContext: {runAsUser: 999}}], securityContext: {fsGroup: 999}}}
  status: {observedGeneration: 1, replicas: 0, updatedReplicas: 0, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Event
  metadata: {name: database.18b459c98abd4855, namespace: pulp, creationTimestamp: '2026-06-01T11:24:00Z'}
  involvedObject: {apiVersion: apps/v1, kind: StatefulSet, namespace: pulp, name: database, uid: '39b44cdb-7c64-4dfb-b2c4-2c0c65b715d5'}
  type: Warning
  reason: FailedCreate
  message: 'create Pod database-0 in StatefulSet database failed error: pods "database-0" is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable by user or serviceaccount, provider restricted-v2: .spec.securityContext.fsGroup: Invalid value: []int64{999}: 999 is not an allowed group, provider restricted-v2: .containers[0].runAsUser: Invalid value: 999: must be in the ranges: [1000680000, 1000689999], provider "restricted": Forbidden: not usable by user or serviceaccount, provider "nonroot-v2": Forbidden: not usable by user or serviceaccount]'
  count: 19
  firstTimestamp: '2026-06-01T11:24:00Z'
  lastTimestamp: '2026-06-01T11:56:00Z'
  source: {component: statefulset-controller}
- apiVersion: v1
  kind: Pod
  metadata: {name: redis, namespace: pulp, uid: '15e60cd1-b61a-44e6-aa16-dabf07efba1d', creationTimestamp: '2026-05-23T12:00:00Z'}
  spec: {containers: [{name: redis, image: 'registry.example.com/redis:1.0.0'}], nodeName: worker-1}
  status:
    phase: Running
    startTime: '2026-05-23T12:00:00Z'
    podIP: '192.0.2.21'
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-23T12:00:12Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-23T12:00:00Z'}]
    containerStatuses: [{name: redis, image: 'registry.example.com/redis:1.0.0', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-23T12:00:06Z'}}}]
