# source: none; follows a report from a KubeEdge node on Ubuntu 22.04
# story: the kubelet uses the systemd cgroup driver and containerd does not; the containerd version is a coincidence
# expect: cgroup-driver-mismatch Node/edge-1
# mention: SystemdCgroup
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: edge-1
    uid: d434ca72-bc52-576f-a707-d79040dd76d1
    creationTimestamp: '2026-05-12T12:00:00Z'
    labels:
      kubernetes.io/hostname: edge-1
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
      kubeletVersion: v1.27.7-kubeedge-v1.16.1
      containerRuntimeVersion: containerd://1.6.31
      osImage: Ubuntu 22.04.4 LTS
      kernelVersion: 6.5.0-26-generic
      architecture: amd64
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    name: master-1
    uid: 7a160c67-30f4-538e-af16-3c08d5e45fc3
    creationTimestamp: '2026-05-12T12:00:00Z'
    labels:
      kubernetes.io/hostname: master-1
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
      kubeletVersion: v1.28.9
      containerRuntimeVersion: containerd://1.7.2
      osImage: Ubuntu 22.04.4 LTS
      kernelVersion: 6.5.0-27-generic
      architecture: amd64
      operatingSystem: linux
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: cilium
    uid: 60bd1da0-16ff-5202-b0fe-9aa1ae791aa0
    creationTimestamp: '2026-05-12T12:00:00Z'
    namespace: kube-system
    labels:
      app: cilium
  spec:
    selector:
      matchLabels:
        app: cilium
    template:
      metadata:
        labels:
          app: cilium
      spec:
        containers:
        - name: cilium
          image: registry.example.com/cilium:1.4
        hostNetwork: true
  status:
    desiredNumberScheduled: 2
    currentNumberScheduled: 2
    numberMisscheduled: 0
    numberReady: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: cilium-b7w4e
    uid: c644af59-d8c1-507f-91cf-a911aeb38947
    creationTimestamp: '2026-06-01T11:20:00Z'
    namespace: kube-system
    labels:
      app: cilium
    ownerReferences:
    - apiVersion: apps/v1
      kind: DaemonSet
      controller: true
      blockOwnerDeletion: true
      name: cilium
      uid: 60bd1da0-16ff-5202-b0fe-9aa1ae791aa0
  spec:
    containers:
    - name: cilium
      image: registry.example.com/cilium:1.4
    hostNetwork: true
    nodeName: edge-1
    restartPolicy: Always
  status:
    phase: Running
    startTime: '2026-06-01T11:20:00Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-06-01T11:20:00Z'
    - type: ContainersReady
      status: 'False'
      lastTransitionTime: '2026-06-01T11:58:50Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-06-01T11:58:50Z'
    containerStatuses:
    - name: cilium
      image: registry.example.com/cilium:1.4
      imageID: ''
      ready: false
      restartCount: 8
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container=cilium
      lastState:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: '2026-06-01T11:57:30Z'
          finishedAt: '2026-06-01T11:58:50Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: cilium-k6d2l
    uid: ba36a441-2360-5e19-9375-fc9e7491b456
    creationTimestamp: '2026-05-28T12:00:00Z'
    namespace: kube-system
    labels:
      app: cilium
    ownerReferences:
    - apiVersion: apps/v1
      kind: DaemonSet
      controller: true
      blockOwnerDeletion: true
      name: cilium
      uid: 60bd1da0-16ff-5202-b0fe-9aa1ae791aa0
  spec:
    containers:
    - name: cilium
      image: registry.example.com/cilium:1.4
    hostNetwork: true
    nodeName: master-1
    restartPolicy: Always
  status:
    phase: Running
    startTime: '2026-05-28T12:00:00Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-05-28T12:00:00Z'
    - type: ContainersReady
      status: 'True'
      lastTransitionTime: '2026-05-28T12:00:00Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-05-28T12:00:00Z'
    containerStatuses:
    - name: cilium
      image: registry.example.com/cilium:1.4
      imageID: ''
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-05-28T12:00:00Z'
      lastState: {}
- apiVersion: v1
  kind: Event
  metadata:
    name: cilium-b7w4e.6c338f2a63c95f38
    uid: 049a587a-3e38-581b-a95e-1ab7bbf9ed56
    creationTimestamp: '2026-06-01T11:21:00Z'
    namespace: kube-system
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cilium-b7w4e
    namespace: kube-system
    uid: c644af59-d8c1-507f-91cf-a911aeb38947
  reason: SandboxChanged
  type: Normal
  count: 9
  firstTimestamp: '2026-06-01T11:21:00Z'
  lastTimestamp: '2026-06-01T11:58:51Z'
  source:
    component: kubelet
    host: edge-1
  message: Pod sandbox changed, it will be killed and re-created.
- apiVersion: v1
  kind: Event
  metadata:
    name: cilium-b7w4e.564b4525439553ca
    uid: 48a4337e-1da7-5c05-a004-193d2ebf1c23
    creationTimestamp: '2026-06-01T11:21:00Z'
    namespace: kube-system
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cilium-b7w4e
    namespace: kube-system
    uid: c644af59-d8c1-507f-91cf-a911aeb38947
  reason: Killing
  type: Normal
  count: 9
  firstTimestamp: '2026-06-01T11:21:00Z'
  lastTimestamp: '2026-06-01T11:58:49Z'
  source:
    component: kubelet
    host: edge-1
  message: Stopping container cilium
- apiVersion: v1
  kind: Event
  metadata:
    name: cilium-b7w4e.11ac405cf114580c
    uid: 40380d40-8154-5744-b024-c296b6582a19
    creationTimestamp: '2026-06-01T11:23:00Z'
    namespace: kube-system
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cilium-b7w4e
    namespace: kube-system
    uid: c644af59-d8c1-507f-91cf-a911aeb38947
  reason: BackOff
  type: Warning
  count: 60
  firstTimestamp: '2026-06-01T11:23:00Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  source:
    component: kubelet
    host: edge-1
  message: Back-off restarting failed container cilium
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: kube-proxy
    uid: ec69a2e1-5a26-5d71-8fd7-e71f4fc7eaac
    creationTimestamp: '2026-05-12T12:00:00Z'
    namespace: kube-system
    labels:
      app: kube-proxy
  spec:
    selector:
      matchLabels:
        app: kube-proxy
    template:
      metadata:
        labels:
          app: kube-proxy
      spec:
        containers:
        - name: kube-proxy
          image: registry.example.com/kube-proxy:1.4
        hostNetwork: true
  status:
    desiredNumberScheduled: 2
    currentNumberScheduled: 2
    numberMisscheduled: 0
    numberReady: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: kube-proxy-b7w4e
    uid: 94ff0b3d-52cf-5b5e-8a0e-8ab9702c3add
    creationTimestamp: '2026-06-01T11:20:00Z'
    namespace: kube-system
    labels:
      app: kube-proxy
    ownerReferences:
    - apiVersion: apps/v1
      kind: DaemonSet
      controller: true
      blockOwnerDeletion: true
      name: kube-proxy
      uid: ec69a2e1-5a26-5d71-8fd7-e71f4fc7eaac
  spec:
    containers:
    - name: kube-proxy
      image: registry.example.com/kube-proxy:1.4
    hostNetwork: true
    nodeName: edge-1
    restartPolicy: Always
  status:
    phase: Running
    startTime: '2026-06-01T11:20:00Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-06-01T11:20:00Z'
    - type: ContainersReady
      status: 'False'
      lastTransitionTime: '2026-06-01T11:58:50Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-06-01T11:58:50Z'
    containerStatuses:
    - name: kube-proxy
      image: registry.example.com/kube-proxy:1.4
      imageID: ''
      ready: false
      restartCount: 8
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container=kube-proxy
      lastState:
        terminated:
          exitCode: 2
          reason: Error
          startedAt: '2026-06-01T11:57:30Z'
          finishedAt: '2026-06-01T11:58:50Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: kube-proxy-k6d2l
    uid: 85ea4bd8-0a26-5ae9-a27b-8747e0df57e0
    creationTimestamp: '2026-05-28T12:00:00Z'
    namespace: kube-system
    labels:
      app: kube-proxy
    ownerReferences:
    - apiVersion: apps/v1
      kind: DaemonSet
      controller: true
      blockOwnerDeletion: true
      name: kube-proxy
      uid: ec69a2e1-5a26-5d71-8fd7-e71f4fc7eaac
  spec:
    containers:
    - name: kube-proxy
      image: registry.example.com/kube-proxy:1.4
    hostNetwork: true
    nodeName: master-1
    restartPolicy: Always
  status:
    phase: Running
    startTime: '2026-05-28T12:00:00Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-05-28T12:00:00Z'
    - type: ContainersReady
      status: 'True'
      lastTransitionTime: '2026-05-28T12:00:00Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-05-28T12:00:00Z'
    containerStatuses:
    - name: kube-proxy
      image: registry.example.com/kube-proxy:1.4
      imageID: ''
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-05-28T12:00:00Z'
      lastState: {}
- apiVersion: v1
  kind: Event
  metadata:
    name: kube-proxy-b7w4e.6c338f2a63c95f38
    uid: 2b64b828-6d3c-508a-8445-49c15df250a1
    creationTimestamp: '2026-06-01T11:21:00Z'
    namespace: kube-system
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-proxy-b7w4e
    namespace: kube-system
    uid: 94ff0b3d-52cf-5b5e-8a0e-8ab9702c3add
  reason: SandboxChanged
  type: Normal
  count: 9
  firstTimestamp: '2026-06-01T11:21:00Z'
  lastTimestamp: '2026-06-01T11:58:51Z'
  source:
    component: kubelet
    host: edge-1
  message: Pod sandbox changed, it will be killed and re-created.
- apiVersion: v1
  kind: Event
  metadata:
    name: kube-proxy-b7w4e.b17881f339e05fd4
    uid: c641b8d8-02c7-5d03-9120-54734dc00520
    creationTimestamp: '2026-06-01T11:21:00Z'
    namespace: kube-system
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-proxy-b7w4e
    namespace: kube-system
    uid: 94ff0b3d-52cf-5b5e-8a0e-8ab9702c3add
  reason: Killing
  type: Normal
  count: 9
  firstTimestamp: '2026-06-01T11:21:00Z'
  lastTimestamp: '2026-06-01T11:58:49Z'
  source:
    component: kubelet
    host: edge-1
  message: Stopping container kube-proxy
- apiVersion: v1
  kind: Event
  metadata:
    name: kube-proxy-b7w4e.f42ba4ce4eba5f39
    uid: 166d8235-9fb5-5592-88ed-f3ca3b0d0616
    creationTimestamp: '2026-06-01T11:23:00Z'
    namespace: kube-system
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-proxy-b7w4e
    namespace: kube-system
    uid: 94ff0b3d-52cf-5b5e-8a0e-8ab9702c3add
  reason: BackOff
  type: Warning
  count: 60
  firstTimestamp: '2026-06-01T11:23:00Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  source:
    component: kubelet
    host: edge-1
  message: Back-off restarting failed container kube-proxy
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: mosquitto
    uid: 4f4c25b1-cb74-59fa-bbcf-6667f3a118d2
    creationTimestamp: '2026-05-12T12:00:00Z'
    namespace: kubeedge
    labels:
      app: mosquitto
  spec:
    selector:
      matchLabels:
        app: mosquitto
    template:
      metadata:
        labels:
          app: mosquitto
      spec:
        containers:
        - name: mosquitto
          image: registry.example.com/mosquitto:1.4
        hostNetwork: true
  status:
    desiredNumberScheduled: 2
    currentNumberScheduled: 2
    numberMisscheduled: 0
    numberReady: 2
- apiVersion: v1
  kind: Pod
  metadata:
    name: mosquitto-b7w4e
    uid: f1a476d7-dd40-575a-91bd-e951fc1a739e
    creationTimestamp: '2026-06-01T11:20:00Z'
    namespace: kubeedge
    labels:
      app: mosquitto
    ownerReferences:
    - apiVersion: apps/v1
      kind: DaemonSet
      controller: true
      blockOwnerDeletion: true
      name: mosquitto
      uid: 4f4c25b1-cb74-59fa-bbcf-6667f3a118d2
  spec:
    containers:
    - name: mosquitto
      image: registry.example.com/mosquitto:1.4
    hostNetwork: true
    nodeName: edge-1
    restartPolicy: Always
  status:
    phase: Running
    startTime: '2026-06-01T11:20:00Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-06-01T11:20:00Z'
    - type: ContainersReady
      status: 'True'
      lastTransitionTime: '2026-06-01T11:59:35Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-06-01T11:59:35Z'
    containerStatuses:
    - name: mosquitto
      image: registry.example.com/mosquitto:1.4
      imageID: ''
      ready: true
      restartCount: 8
      state:
        running:
          startedAt: '2026-06-01T11:59:35Z'
      lastState:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: '2026-06-01T11:57:30Z'
          finishedAt: '2026-06-01T11:58:50Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: mosquitto-k6d2l
    uid: 31daefb7-37e6-534c-948f-131d6fd7ba0e
    creationTimestamp: '2026-05-28T12:00:00Z'
    namespace: kubeedge
    labels:
      app: mosquitto
    ownerReferences:
    - apiVersion: apps/v1
      kind: DaemonSet
      controller: true
      blockOwnerDeletion: true
      name: mosquitto
      uid: 4f4c25b1-cb74-59fa-bbcf-6667f3a118d2
  spec:
    containers:
    - name: mosquitto
      image: registry.example.com/mosquitto:1.4
    hostNetwork: true
    nodeName: master-1
    restartPolicy: Always
  status:
    phase: Running
    startTime: '2026-05-28T12:00:00Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-05-28T12:00:00Z'
    - type: ContainersReady
      status: 'True'
      lastTransitionTime: '2026-05-28T12:00:00Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-05-28T12:00:00Z'
    containerStatuses:
    - name: mosquitto
      image: registry.example.com/mosquitto:1.4
      imageID: ''
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-05-28T12:00:00Z'
      lastState: {}
- apiVersion: v1
  kind: Event
  metadata:
    name: mosquitto-b7w4e.6c338f2a63c95f38
    uid: 9f8f4e7b-886a-57a0-be57-4f0e98b3eb9f
    creationTimestamp: '2026-06-01T11:21:00Z'
    namespace: kubeedge
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mosquitto-b7w4e
    namespace: kubeedge
    uid: f1a476d7-dd40-575a-91bd-e951fc1a739e
  reason: SandboxChanged
  type: Normal
  count: 9
  firstTimestamp: '2026-06-01T11:21:00Z'
  lastTimestamp: '2026-06-01T11:58:51Z'
  source:
    component: kubelet
    host: edge-1
  message: Pod sandbox changed, it will be killed and re-created.
- apiVersion: v1
  kind: Event
  metadata:
    name: mosquitto-b7w4e.fb44745b933b51a4
    uid: 5ecec9df-3cc7-56ba-a655-f57a12320290
    creationTimestamp: '2026-06-01T11:21:00Z'
    namespace: kubeedge
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mosquitto-b7w4e
    namespace: kubeedge
    uid: f1a476d7-dd40-575a-91bd-e951fc1a739e
  reason: Killing
  type: Normal
  count: 9
  firstTimestamp: '2026-06-01T11:21:00Z'
  lastTimestamp: '2026-06-01T11:58:49Z'
  source:
    component: kubelet
    host: edge-1
  message: Stopping container mosquitto
- apiVersion: v1
  kind: Event
  metadata:
    name: mosquitto-b7w4e.438baca061fb5ac2
    uid: cbab5a34-9e20-593d-8c1d-37c6e8fa5d3e
    creationTimestamp: '2026-06-01T11:23:00Z'
    namespace: kubeedge
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mosquitto-b7w4e
    namespace: kubeedge
    uid: f1a476d7-dd40-575a-91bd-e951fc1a739e
  reason: BackOff
  type: Warning
  count: 60
  firstTimestamp: '2026-06-01T11:23:00Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  source:
    component: kubelet
    host: edge-1
  message: Back-off restarting failed container mosquitto
