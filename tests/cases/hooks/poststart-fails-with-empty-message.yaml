# source: https://github.com/kubernetes/kubernetes/issues/54671
# story: a postStart hook fails and the kubelet's event has no message
# expect: poststart-hook-failed Deployment/shop/billing
# mention: /opt/start-service.sh
# mention: kubelet
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-1
    uid: d0568174-7382-5d9d-be78-ca87ba0b3383
    creationTimestamp: '2026-05-12T12:00:00Z'
    labels:
      kubernetes.io/hostname: worker-1
  spec: {}
  status:
    conditions:
    - type: Ready
      status: 'True'
      reason: KubeletReady
      lastHeartbeatTime: '2026-06-01T11:59:40Z'
      lastTransitionTime: '2026-05-27T12:00:00Z'
    allocatable:
      cpu: '4'
      memory: 8Gi
      pods: '110'
    nodeInfo:
      kubeletVersion: v1.7.8
      containerRuntimeVersion: docker://1.12.6
      osImage: CentOS Linux 7 (Core)
      kernelVersion: 4.13.9-1.el7.elrepo.x86_64
      architecture: amd64
      operatingSystem: linux
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: billing
    uid: 23dfe155-5ba9-5f6d-961b-2502cc9e0bc5
    creationTimestamp: '2026-05-12T12:00:00Z'
    namespace: shop
    labels:
      app: billing
  spec:
    selector:
      matchLabels:
        app: billing
    template:
      metadata:
        labels:
          app: billing
      spec:
        containers:
        - name: billing
          image: registry.example.com/billing:1.4
          lifecycle:
            postStart:
              exec:
                command:
                - /opt/start-service.sh
    replicas: 2
  status:
    replicas: 2
    readyReplicas: 0
    availableReplicas: 0
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: billing-6d8f
    uid: 5360e2f3-f788-54a6-81c2-0cb077ccf936
    creationTimestamp: '2026-05-12T12:00:00Z'
    namespace: shop
    labels:
      app: billing
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      controller: true
      blockOwnerDeletion: true
      name: billing
      uid: 23dfe155-5ba9-5f6d-961b-2502cc9e0bc5
  spec:
    selector:
      matchLabels:
        app: billing
    template:
      metadata:
        labels:
          app: billing
      spec:
        containers:
        - name: billing
          image: registry.example.com/billing:1.4
          lifecycle:
            postStart:
              exec:
                command:
                - /opt/start-service.sh
    replicas: 2
  status:
    replicas: 2
    readyReplicas: 0
    availableReplicas: 0
- apiVersion: v1
  kind: Pod
  metadata:
    name: billing-6d8f-k2x7p
    uid: 244fb8cf-a357-50cb-acc5-8d60c91512b4
    creationTimestamp: '2026-06-01T11:25:00Z'
    namespace: shop
    labels:
      app: billing
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      controller: true
      blockOwnerDeletion: true
      name: billing-6d8f
      uid: 5360e2f3-f788-54a6-81c2-0cb077ccf936
  spec:
    containers:
    - name: billing
      image: registry.example.com/billing:1.4
      lifecycle:
        postStart:
          exec:
            command:
            - /opt/start-service.sh
    nodeName: worker-1
    restartPolicy: Always
  status:
    phase: Running
    startTime: '2026-06-01T11:25:00Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-06-01T11:25:00Z'
    - type: ContainersReady
      status: 'False'
      lastTransitionTime: '2026-06-01T11:59:00Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-06-01T11:59:00Z'
    containerStatuses:
    - name: billing
      image: registry.example.com/billing:1.4
      imageID: ''
      ready: false
      restartCount: 9
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container=billing
      lastState:
        terminated:
          exitCode: 137
          reason: Error
          startedAt: '2026-06-01T11:58:29Z'
          finishedAt: '2026-06-01T11:59:00Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: billing-6d8f-k2x7p.5e62b4fee74b5e21
    uid: 17f3bc68-d858-53d9-b700-2e95f40b9956
    creationTimestamp: '2026-06-01T11:25:00Z'
    namespace: shop
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: billing-6d8f-k2x7p
    namespace: shop
    uid: 244fb8cf-a357-50cb-acc5-8d60c91512b4
  reason: FailedPostStartHook
  type: Warning
  count: 10
  firstTimestamp: '2026-06-01T11:25:00Z'
  lastTimestamp: '2026-06-01T11:58:29Z'
  source:
    component: kubelet
    host: worker-1
- apiVersion: v1
  kind: Event
  metadata:
    name: billing-6d8f-k2x7p.352a942ee2675b49
    uid: ab6f40c3-e078-5edb-92af-bbd5ae6affa7
    creationTimestamp: '2026-06-01T11:27:00Z'
    namespace: shop
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: billing-6d8f-k2x7p
    namespace: shop
    uid: 244fb8cf-a357-50cb-acc5-8d60c91512b4
  reason: BackOff
  type: Warning
  count: 120
  firstTimestamp: '2026-06-01T11:27:00Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  source:
    component: kubelet
    host: worker-1
  message: Back-off restarting failed container
- apiVersion: v1
  kind: Pod
  metadata:
    name: billing-6d8f-w9m4c
    uid: d00440bb-7fbe-568e-bbb7-637ac9095ea1
    creationTimestamp: '2026-06-01T11:25:00Z'
    namespace: shop
    labels:
      app: billing
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      controller: true
      blockOwnerDeletion: true
      name: billing-6d8f
      uid: 5360e2f3-f788-54a6-81c2-0cb077ccf936
  spec:
    containers:
    - name: billing
      image: registry.example.com/billing:1.4
      lifecycle:
        postStart:
          exec:
            command:
            - /opt/start-service.sh
    nodeName: worker-1
    restartPolicy: Always
  status:
    phase: Running
    startTime: '2026-06-01T11:25:00Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-06-01T11:25:00Z'
    - type: ContainersReady
      status: 'False'
      lastTransitionTime: '2026-06-01T11:59:00Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-06-01T11:59:00Z'
    containerStatuses:
    - name: billing
      image: registry.example.com/billing:1.4
      imageID: ''
      ready: false
      restartCount: 9
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container=billing
      lastState:
        terminated:
          exitCode: 137
          reason: Error
          startedAt: '2026-06-01T11:58:29Z'
          finishedAt: '2026-06-01T11:59:00Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: billing-6d8f-w9m4c.5e62b4fee74b5e21
    uid: 94adf53c-6f2b-5595-a347-23bb62f11d24
    creationTimestamp: '2026-06-01T11:25:00Z'
    namespace: shop
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: billing-6d8f-w9m4c
    namespace: shop
    uid: d00440bb-7fbe-568e-bbb7-637ac9095ea1
  reason: FailedPostStartHook
  type: Warning
  count: 10
  firstTimestamp: '2026-06-01T11:25:00Z'
  lastTimestamp: '2026-06-01T11:58:29Z'
  source:
    component: kubelet
    host: worker-1
- apiVersion: v1
  kind: Event
  metadata:
    name: billing-6d8f-w9m4c.352a942ee2675b49
    uid: b5bb34ea-be2a-5f6f-9169-252006038001
    creationTimestamp: '2026-06-01T11:27:00Z'
    namespace: shop
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: billing-6d8f-w9m4c
    namespace: shop
    uid: d00440bb-7fbe-568e-bbb7-637ac9095ea1
  reason: BackOff
  type: Warning
  count: 120
  firstTimestamp: '2026-06-01T11:27:00Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  source:
    component: kubelet
    host: worker-1
  message: Back-off restarting failed container
