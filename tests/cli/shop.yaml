# Two faults: DaemonSet logging/shipper declares a socket as a file, and Deployment shop/web lacks its ConfigMap.
# Each value that a snapshot must leave out has the word hunter2 in it.
apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-05-04T08:00:00Z"
    name: logging
    resourceVersion: '4100'
    uid: 5ba5e985-7ccb-5ad4-9791-05e5eba60975
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-05-04T08:00:00Z"
    name: shop
    resourceVersion: '4100'
    uid: 30846e87-3aec-5776-a010-b686693520f9
  status:
    phase: Active
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-05-04T08:00:00Z"
    name: node-1
    resourceVersion: '4100'
    uid: f3659dda-1f34-5e4c-be07-76459854fe39
  status:
    conditions:
    - lastHeartbeatTime: "2026-06-01T12:00:00Z"
      lastTransitionTime: "2026-05-04T08:00:00Z"
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.33.5
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-05-04T08:00:00Z"
    name: node-2
    resourceVersion: '4100'
    uid: 4717c469-3d80-5748-856b-d0664e21846f
  status:
    conditions:
    - lastHeartbeatTime: "2026-06-01T12:00:00Z"
      lastTransitionTime: "2026-05-04T08:00:00Z"
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.34.3
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      meta.helm.sh/release-name: shipper
      meta.helm.sh/release-namespace: logging
    creationTimestamp: "2026-05-04T08:00:00Z"
    name: shipper
    namespace: logging
    resourceVersion: '4100'
    uid: 6faf33e9-778f-5acb-ab31-18823832bfeb
  spec:
    selector:
      matchLabels:
        app: shipper
    template:
      metadata:
        labels:
          app: shipper
      spec:
        containers:
        - name: shipper
  status:
    currentNumberScheduled: 2
    desiredNumberScheduled: 2
    numberReady: 1
    updatedNumberScheduled: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-05-04T08:00:00Z"
    labels:
      app: shipper
    name: shipper-b4n9q
    namespace: logging
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: shipper
      uid: 6faf33e9-778f-5acb-ab31-18823832bfeb
    resourceVersion: '4100'
    uid: a07fee5d-edd3-5ce2-bd29-4a4d6b974099
  spec:
    containers:
    - image: registry.example.com/shipper:3.2
      name: shipper
      volumeMounts:
      - mountPath: /runtime
        name: runtime
    nodeName: node-1
    volumes:
    - hostPath:
        path: /run/containerd/containerd.sock
        type: File
      name: runtime
  status:
    conditions:
    - lastTransitionTime: "2026-05-04T08:00:00Z"
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: "2026-05-04T08:00:00Z"
      status: 'True'
      type: Ready
    containerStatuses:
    - name: shipper
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-05-04T08:00:00Z"
    phase: Running
    startTime: "2026-05-04T08:00:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-06-01T11:35:00Z"
    labels:
      app: shipper
    name: shipper-x7k2p
    namespace: logging
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: shipper
      uid: 6faf33e9-778f-5acb-ab31-18823832bfeb
    resourceVersion: '4100'
    uid: b96be223-46e1-574a-8fa6-bc1105e5b3f4
  spec:
    containers:
    - image: registry.example.com/shipper:3.2
      name: shipper
      volumeMounts:
      - mountPath: /runtime
        name: runtime
    nodeName: node-2
    volumes:
    - hostPath:
        path: /run/containerd/containerd.sock
        type: File
      name: runtime
  status:
    conditions:
    - lastTransitionTime: "2026-06-01T11:35:00Z"
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: "2026-06-01T11:35:00Z"
      status: 'False'
      type: Ready
    containerStatuses:
    - name: shipper
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
    startTime: "2026-06-01T11:35:00Z"
- apiVersion: v1
  count: 17
  firstTimestamp: "2026-06-01T11:35:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: shipper-x7k2p
    namespace: logging
    uid: b96be223-46e1-574a-8fa6-bc1105e5b3f4
  kind: Event
  lastTimestamp: "2026-06-01T11:59:10Z"
  message: 'MountVolume.SetUp failed for volume "runtime" : hostPath type check failed: /run/containerd/containerd.sock is not a file'
  metadata:
    creationTimestamp: "2026-06-01T11:35:00Z"
    name: shipper-x7k2p.1
    namespace: logging
    resourceVersion: '4100'
    uid: 4faf0aae-4e56-5cce-9047-a4ffbffd3fb9
  reason: FailedMount
  type: Warning
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      example.com/remark: hunter2-annotation
    creationTimestamp: "2026-06-01T11:20:00Z"
    name: web
    namespace: shop
    resourceVersion: '4100'
    uid: 751c7d32-1646-5b61-b512-bd93c71903be
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - env:
          - name: DATABASE
            value: hunter2-env
          name: web
  status:
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2026-06-01T11:20:00Z"
    labels:
      app: web
      pod-template-hash: 7c9d5b6f48
    name: web-7c9d5b6f48
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: web
      uid: 751c7d32-1646-5b61-b512-bd93c71903be
    resourceVersion: '4100'
    uid: 334661f1-857c-549c-8476-65d7fd79a276
  spec:
    replicas: 2
  status:
    replicas: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-06-01T11:20:00Z"
    labels:
      app: web
      pod-template-hash: 7c9d5b6f48
    name: web-7c9d5b6f48-5jq8w
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: web-7c9d5b6f48
      uid: 334661f1-857c-549c-8476-65d7fd79a276
    resourceVersion: '4100'
    uid: 90003aae-eee3-52c8-9da5-3db1fad9086f
  spec:
    containers:
    - args:
      - --salt
      - hunter2-argument
      env:
      - name: DATABASE
        value: hunter2-env
      image: registry.example.com/web:1.8
      name: web
      volumeMounts:
      - mountPath: /etc/web
        name: settings
    nodeName: node-1
    volumes:
    - configMap:
        name: web-settings
      name: settings
  status:
    conditions:
    - lastTransitionTime: "2026-06-01T11:20:00Z"
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: "2026-06-01T11:20:00Z"
      status: 'False'
      type: Ready
    containerStatuses:
    - name: web
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
    startTime: "2026-06-01T11:20:00Z"
- apiVersion: v1
  count: 17
  firstTimestamp: "2026-06-01T11:20:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-7c9d5b6f48-5jq8w
    namespace: shop
    uid: 90003aae-eee3-52c8-9da5-3db1fad9086f
  kind: Event
  lastTimestamp: "2026-06-01T11:59:10Z"
  message: 'MountVolume.SetUp failed for volume "settings" : configmap "web-settings" not found'
  metadata:
    creationTimestamp: "2026-06-01T11:20:00Z"
    name: web-7c9d5b6f48-5jq8w.1
    namespace: shop
    resourceVersion: '4100'
    uid: fe1a7978-9fb1-58ac-86d9-7f503800be42
  reason: FailedMount
  type: Warning
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-06-01T11:20:00Z"
    labels:
      app: web
      pod-template-hash: 7c9d5b6f48
    name: web-7c9d5b6f48-tz6mc
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: web-7c9d5b6f48
      uid: 334661f1-857c-549c-8476-65d7fd79a276
    resourceVersion: '4100'
    uid: 2b3f2fea-d7a2-5992-9e27-668a14167c3f
  spec:
    containers:
    - args:
      - --salt
      - hunter2-argument
      env:
      - name: DATABASE
        value: hunter2-env
      image: registry.example.com/web:1.8
      name: web
      volumeMounts:
      - mountPath: /etc/web
        name: settings
    nodeName: node-2
    volumes:
    - configMap:
        name: web-settings
      name: settings
  status:
    conditions:
    - lastTransitionTime: "2026-06-01T11:20:00Z"
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: "2026-06-01T11:20:00Z"
      status: 'False'
      type: Ready
    containerStatuses:
    - name: web
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
    startTime: "2026-06-01T11:20:00Z"
- apiVersion: v1
  count: 17
  firstTimestamp: "2026-06-01T11:20:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-7c9d5b6f48-tz6mc
    namespace: shop
    uid: 2b3f2fea-d7a2-5992-9e27-668a14167c3f
  kind: Event
  lastTimestamp: "2026-06-01T11:59:10Z"
  message: 'MountVolume.SetUp failed for volume "settings" : configmap "web-settings" not found'
  metadata:
    creationTimestamp: "2026-06-01T11:20:00Z"
    name: web-7c9d5b6f48-tz6mc.1
    namespace: shop
    resourceVersion: '4100'
    uid: d7afd653-a019-5fe5-bd5c-2b48bd7f001a
  reason: FailedMount
  type: Warning
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-06-01T11:20:00Z"
    name: web
    namespace: shop
    resourceVersion: '4100'
    uid: aa4563e5-683b-59e5-9e5a-91ee6d3893a0
  spec:
    ports:
    - port: 80
    selector:
      app: web
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints: null
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-06-01T11:20:00Z"
    labels:
      kubernetes.io/service-name: web
    name: web-d2f7h
    namespace: shop
    resourceVersion: '4100'
    uid: 5ce64ae1-3e7e-54a6-97c6-971f08b13ef8
- apiVersion: v1
  kind: Secret
  metadata:
    creationTimestamp: "2026-05-04T08:00:00Z"
    name: database
    namespace: shop
    resourceVersion: '4100'
    uid: fa179045-b5ca-5caa-a345-7f504a841d19
  stringData:
    url: hunter2-secret
kind: List
metadata:
  resourceVersion: ''
