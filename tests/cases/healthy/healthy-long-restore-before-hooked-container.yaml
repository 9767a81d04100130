# source: none
# story: An init container has been restoring a backup for 25 minutes; the main container has a postStart hook, but has not been started yet.
# expect: healthy
# quiet: rollout-stalled, poststart-hook-hung
apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: columns
    namespace: warehouse
    uid: 28f37cfa-8c7e-42d8-a6a1-b8ed9418d1d1
    creationTimestamp: '2026-06-01T11:35:00Z'
    labels: {app: columns}
    generation: 1
  spec:
    replicas: 1
    serviceName: columns
    podManagementPolicy: OrderedReady
    updateStrategy: {type: RollingUpdate}
    selector:
      matchLabels: {app: columns}
    template:
      metadata:
        labels: {app: columns}
      spec:
        containers:
        - name: db
          image: registry.example.com/apps/db:2.3.4
          ports:
          - {name: http, containerPort: 8080, protocol: TCP}
          resources:
            requests: {cpu: 100m, memory: 128Mi}
          lifecycle:
            postStart:
              exec:
                command: [/scripts/register.sh]
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
        initContainers:
        - name: restore
          image: registry.example.com/apps/restore:5.13.0
          resources:
            requests: {cpu: 100m, memory: 128Mi}
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 0, availableReplicas: 0, currentReplicas: 1, updatedReplicas: 1,
    currentRevision: columns-gkcg4vfvbw, updateRevision: columns-gkcg4vfvbw}
- apiVersion: v1
  kind: Pod
  metadata:
    name: columns-0
    namespace: warehouse
    uid: cd5732e5-8b2d-4f0c-bf9d-8e29ddef5261
    creationTimestamp: '2026-06-01T11:35:00Z'
    labels: {app: columns, controller-revision-hash: columns-gkcg4vfvbw, statefulset.kubernetes.io/pod-name: columns-0}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: columns, uid: 28f37cfa-8c7e-42d8-a6a1-b8ed9418d1d1, controller: true,
      blockOwnerDeletion: true}
  spec:
    containers:
    - name: db
      image: registry.example.com/apps/db:2.3.4
      ports:
      - {name: http, containerPort: 8080, protocol: TCP}
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      lifecycle:
        postStart:
          exec:
            command: [/scripts/register.sh]
    restartPolicy: Always
    terminationGracePeriodSeconds: 30
    initContainers:
    - name: restore
      image: registry.example.com/apps/restore:5.13.0
      resources:
        requests: {cpu: 100m, memory: 128Mi}
    nodeName: ol-worker-1
  status:
    phase: Pending
    hostIP: 192.0.2.11
    podIP: 198.51.100.21
    startTime: '2026-06-01T11:35:00Z'
    qosClass: Burstable
    conditions:
    - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-06-01T11:35:02Z'}
    - {type: Initialized, status: 'False', lastTransitionTime: '2026-06-01T11:35:00Z', reason: ContainersNotInitialized, message: 'containers
        with incomplete status: [restore]'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:35:00Z', reason: ContainersNotReady, message: 'containers
        with unready status: [db]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:35:00Z', reason: ContainersNotReady, message: 'containers
        with unready status: [db]'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    containerStatuses:
    - name: db
      image: registry.example.com/apps/db:2.3.4
      imageID: ''
      ready: false
      started: false
      restartCount: 0
      state:
        waiting: {reason: PodInitializing}
    initContainerStatuses:
    - name: restore
      image: registry.example.com/apps/restore:5.13.0
      imageID: registry.example.com/apps/restore@sha256:648171798693d27d067e08d13b9623b4c0451f490ad8ae284e455d9bbb1c6989
      ready: false
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-06-01T11:35:05Z'}
      containerID: cri-o://b2fe5e9c6730bf87feb891f618764b4bb9ecbb82ba038b53124c445ce170c59e
- apiVersion: v1
  kind: Service
  metadata: {name: columns, namespace: warehouse, uid: 5c9e37c6-ba78-4e8f-86d4-31dee0614e94, creationTimestamp: '2026-06-01T11:35:00Z'}
  spec:
    type: ClusterIP
    clusterIP: None
    selector: {app: columns}
    ports:
    - {name: http, port: 80, targetPort: http, protocol: TCP}
  status:
    loadBalancer: {}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: columns-mxfvd
    namespace: warehouse
    uid: 17a1b679-cb79-471d-be58-06aeb0cfda6e
    creationTimestamp: '2026-06-01T11:35:00Z'
    labels: {kubernetes.io/service-name: columns}
    ownerReferences:
    - {apiVersion: v1, kind: Service, name: columns, uid: 5c9e37c6-ba78-4e8f-86d4-31dee0614e94, controller: true, blockOwnerDeletion: true}
  addressType: IPv4
  endpoints:
  - addresses: [198.51.100.21]
    conditions: {ready: false, serving: false, terminating: false}
    nodeName: ol-worker-1
    targetRef: {kind: Pod, namespace: warehouse, name: columns-0, uid: cd5732e5-8b2d-4f0c-bf9d-8e29ddef5261}
  ports:
  - {name: http, port: 8080, protocol: TCP}
- apiVersion: v1
  kind: Event
  metadata: {name: columns-0.18b4709678f64c36, namespace: warehouse, uid: 6568150a-1acc-4fbf-b1d9-f5b6763eee9f, creationTimestamp: '2026-06-01T11:35:04Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: columns-0, uid: cd5732e5-8b2d-4f0c-bf9d-8e29ddef5261, namespace: warehouse,
    fieldPath: 'spec.initContainers{restore}'}
  type: Normal
  reason: Created
  message: 'Created container: restore'
  count: 1
  firstTimestamp: '2026-06-01T11:35:04Z'
  lastTimestamp: '2026-06-01T11:35:04Z'
  source: {component: kubelet, host: ol-worker-1}
- apiVersion: v1
  kind: Event
  metadata: {name: columns-0.18b43ca204d7a28c, namespace: warehouse, uid: 3bc0d4fb-41d1-4982-8be6-3a6245ca8f9c, creationTimestamp: '2026-06-01T11:35:05Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: columns-0, uid: cd5732e5-8b2d-4f0c-bf9d-8e29ddef5261, namespace: warehouse,
    fieldPath: 'spec.initContainers{restore}'}
  type: Normal
  reason: Started
  message: Started container restore
  count: 1
  firstTimestamp: '2026-06-01T11:35:05Z'
  lastTimestamp: '2026-06-01T11:35:05Z'
  source: {component: kubelet, host: ol-worker-1}
