# source: none; follows a report of an upgrade from Kubernetes 1.17 to 1.19
# story: kubelet 1.19 stopped accepting a socket for hostPath type File
# expect: hostpath-check-failed DaemonSet/platform/api
# mention: /var/run/docker.sock
# mention: Socket
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: control-1
    uid: cd1e85b0-f004-5ae1-897f-1235253ed120
    creationTimestamp: '2026-05-12T12:00:00Z'
    labels:
      kubernetes.io/hostname: control-1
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
      kubeletVersion: v1.19.3
      containerRuntimeVersion: docker://19.3.12
      osImage: CentOS Linux 7 (Core)
      kernelVersion: 3.10.0-1127.el7.x86_64
      architecture: amd64
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    name: control-2
    uid: c0fde2b0-60cb-5a87-ba7e-0f5c8b23b824
    creationTimestamp: '2026-05-12T12:00:00Z'
    labels:
      kubernetes.io/hostname: control-2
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
      kubeletVersion: v1.17.4
      containerRuntimeVersion: docker://19.3.12
      osImage: CentOS Linux 7 (Core)
      kernelVersion: 3.10.0-1127.el7.x86_64
      architecture: amd64
      operatingSystem: linux
- apiVersion: v1
  kind: Node
  metadata:
    name: control-3
    uid: d9fadf5e-b9a0-5618-becb-b46e648605df
    creationTimestamp: '2026-05-12T12:00:00Z'
    labels:
      kubernetes.io/hostname: control-3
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
      kubeletVersion: v1.17.4
      containerRuntimeVersion: docker://19.3.12
      osImage: CentOS Linux 7 (Core)
      kernelVersion: 3.10.0-1127.el7.x86_64
      architecture: amd64
      operatingSystem: linux
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: api
    uid: e2a86f86-2d6d-5776-ac2b-585ca73b7634
    creationTimestamp: '2026-05-12T12:00:00Z'
    namespace: platform
    labels:
      app: api
  spec:
    selector:
      matchLabels:
        app: api
    template:
      metadata:
        labels:
          app: api
      spec:
        containers:
        - name: api
          image: registry.example.com/api:1.4
          volumeMounts:
          - name: docker-socket
            mountPath: /var/run/docker.sock
          - name: certs
            mountPath: /certs
        volumes:
        - name: certs
          hostPath:
            path: /opt/api/certs
            type: Directory
        - name: docker-socket
          hostPath:
            path: /var/run/docker.sock
            type: File
  status:
    desiredNumberScheduled: 3
    currentNumberScheduled: 3
    numberMisscheduled: 0
    numberReady: 2
- apiVersion: v1
  kind: Pod
  metadata:
    name: api-r5t8n
    uid: 6a8461f2-97d5-55e5-95c2-3343d768af62
    creationTimestamp: '2026-05-28T12:00:00Z'
    namespace: platform
    labels:
      app: api
    ownerReferences:
    - apiVersion: apps/v1
      kind: DaemonSet
      controller: true
      blockOwnerDeletion: true
      name: api
      uid: e2a86f86-2d6d-5776-ac2b-585ca73b7634
  spec:
    containers:
    - name: api
      image: registry.example.com/api:1.4
      volumeMounts:
      - name: docker-socket
        mountPath: /var/run/docker.sock
      - name: certs
        mountPath: /certs
    volumes:
    - name: certs
      hostPath:
        path: /opt/api/certs
        type: Directory
    - name: docker-socket
      hostPath:
        path: /var/run/docker.sock
        type: File
    nodeName: control-1
    restartPolicy: Always
  status:
    phase: Pending
    startTime: '2026-05-28T12:00:00Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-05-28T12:00:00Z'
    - type: ContainersReady
      status: 'False'
      lastTransitionTime: '2026-05-28T12:00:00Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-05-28T12:00:00Z'
    containerStatuses:
    - name: api
      image: registry.example.com/api:1.4
      imageID: ''
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
      lastState: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: api-c4v6h
    uid: af4b362e-83d9-5147-9734-1adb2f7e9e50
    creationTimestamp: '2026-05-28T12:00:00Z'
    namespace: platform
    labels:
      app: api
    ownerReferences:
    - apiVersion: apps/v1
      kind: DaemonSet
      controller: true
      blockOwnerDeletion: true
      name: api
      uid: e2a86f86-2d6d-5776-ac2b-585ca73b7634
  spec:
    containers:
    - name: api
      image: registry.example.com/api:1.4
      volumeMounts:
      - name: docker-socket
        mountPath: /var/run/docker.sock
      - name: certs
        mountPath: /certs
    volumes:
    - name: certs
      hostPath:
        path: /opt/api/certs
        type: Directory
    - name: docker-socket
      hostPath:
        path: /var/run/docker.sock
        type: File
    nodeName: control-2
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
    - name: api
      image: registry.example.com/api:1.4
      imageID: ''
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-05-28T12:00:00Z'
      lastState: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: api-z2q9d
    uid: b3ef064a-d250-5def-802f-5bf68ffbb00d
    creationTimestamp: '2026-05-28T12:00:00Z'
    namespace: platform
    labels:
      app: api
    ownerReferences:
    - apiVersion: apps/v1
      kind: DaemonSet
      controller: true
      blockOwnerDeletion: true
      name: api
      uid: e2a86f86-2d6d-5776-ac2b-585ca73b7634
  spec:
    containers:
    - name: api
      image: registry.example.com/api:1.4
      volumeMounts:
      - name: docker-socket
        mountPath: /var/run/docker.sock
      - name: certs
        mountPath: /certs
    volumes:
    - name: certs
      hostPath:
        path: /opt/api/certs
        type: Directory
    - name: docker-socket
      hostPath:
        path: /var/run/docker.sock
        type: File
    nodeName: control-3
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
    - name: api
      image: registry.example.com/api:1.4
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
    name: api-r5t8n.88d3a1e0f78f5d9b
    uid: aa04a903-c5a9-5adb-82e9-20cd04a441ae
    creationTimestamp: '2026-05-28T13:00:00Z'
    namespace: platform
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: api-r5t8n
    namespace: platform
    uid: 6a8461f2-97d5-55e5-95c2-3343d768af62
  reason: FailedMount
  type: Warning
  count: 3543
  firstTimestamp: '2026-05-28T13:00:00Z'
  lastTimestamp: '2026-06-01T11:49:00Z'
  source:
    component: kubelet
    host: control-1
  message: '(combined from similar events): Unable to attach or mount volumes: unmounted volumes=[docker-socket], unattached volumes=[certs docker-socket]: timed out waiting for the condition'
- apiVersion: v1
  kind: Event
  metadata:
    name: api-r5t8n.dba435ea7f8b593f
    uid: 874f4498-94a2-5b81-ae36-22d00a78e90c
    creationTimestamp: '2026-05-28T12:00:00Z'
    namespace: platform
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: api-r5t8n
    namespace: platform
    uid: 6a8461f2-97d5-55e5-95c2-3343d768af62
  reason: FailedMount
  type: Warning
  count: 2889
  firstTimestamp: '2026-05-28T12:00:00Z'
  lastTimestamp: '2026-06-01T11:57:21Z'
  source:
    component: kubelet
    host: control-1
  message: 'MountVolume.SetUp failed for volume "docker-socket" : hostPath type check failed: /var/run/docker.sock is not a file'
