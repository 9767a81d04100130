# source: none; follows a report from Kubernetes 1.27.2 with Docker 24
# story: after an in-place resize the kernel refuses the container's new CPU quota
# expect: cpu-quota-rejected Pod/qos/demo
# mention: 800m
# mention: resize
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    uid: 80775e43-97a4-5157-babe-151923c79a09
    creationTimestamp: '2026-05-12T12:00:00Z'
    labels:
      kubernetes.io/hostname: node-1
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
      kubeletVersion: v1.27.2
      containerRuntimeVersion: docker://24.0.1
      osImage: CentOS Linux 7 (Core)
      kernelVersion: 6.3.4-1.el7.elrepo.x86_64
      architecture: amd64
      operatingSystem: linux
- apiVersion: v1
  kind: Pod
  metadata:
    name: demo
    uid: ab6aabbf-d3ad-5823-a665-f7902ad825d5
    creationTimestamp: '2026-06-01T11:30:00Z'
    namespace: qos
  spec:
    containers:
    - name: web
      image: registry.example.com/web:1.4
      resources:
        requests:
          cpu: 800m
          memory: 200Mi
        limits:
          cpu: 800m
          memory: 200Mi
    nodeName: node-1
    restartPolicy: Always
  status:
    phase: Running
    startTime: '2026-06-01T11:30:00Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-06-01T11:30:00Z'
    - type: ContainersReady
      status: 'False'
      lastTransitionTime: '2026-06-01T11:59:20Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-06-01T11:59:20Z'
    containerStatuses:
    - name: web
      image: registry.example.com/web:1.4
      imageID: ''
      ready: false
      restartCount: 8
      state:
        waiting:
          reason: RunContainerError
          message: 'failed to start container "web": Error response from daemon: failed to create task for container: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: error setting cgroup config for procHooks process: failed to write "80000": write /sys/fs/cgroup/cpu,cpuacct/kubepods.slice/kubepods-pod3c1f0b7e_52aa_4c0d_9e41_7d2b6a90f1c3.slice/web/cpu.cfs_quota_us: invalid argument: unknown'
      lastState:
        terminated:
          exitCode: 128
          reason: ContainerCannotRun
          startedAt: '2026-06-01T11:59:20Z'
          finishedAt: '2026-06-01T11:59:20Z'
          message: 'failed to create task for container: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: error setting cgroup config for procHooks process: failed to write "80000": write /sys/fs/cgroup/cpu,cpuacct/kubepods.slice/kubepods-pod3c1f0b7e_52aa_4c0d_9e41_7d2b6a90f1c3.slice/web/cpu.cfs_quota_us: invalid argument: unknown'
    resize: InProgress
    qosClass: Guaranteed
- apiVersion: v1
  kind: Event
  metadata:
    name: demo.945ab8f4fba65211
    uid: b40663b2-ccbd-5482-874c-3c1119022ec9
    creationTimestamp: '2026-06-01T11:35:00Z'
    namespace: qos
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: demo
    namespace: qos
    uid: ab6aabbf-d3ad-5823-a665-f7902ad825d5
  reason: Killing
  type: Normal
  count: 1
  firstTimestamp: '2026-06-01T11:35:00Z'
  lastTimestamp: '2026-06-01T11:35:00Z'
  source:
    component: kubelet
    host: node-1
  message: Container web definition changed, will be restarted
- apiVersion: v1
  kind: Event
  metadata:
    name: demo.77b621ad44755110
    uid: 6141724c-ac06-5415-a5b9-7aa57e52c470
    creationTimestamp: '2026-06-01T11:35:00Z'
    namespace: qos
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: demo
    namespace: qos
    uid: ab6aabbf-d3ad-5823-a665-f7902ad825d5
  reason: Failed
  type: Warning
  count: 8
  firstTimestamp: '2026-06-01T11:35:00Z'
  lastTimestamp: '2026-06-01T11:59:20Z'
  source:
    component: kubelet
    host: node-1
  message: 'Error: failed to start container "web": Error response from daemon: failed to create task for container: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: error setting cgroup config for procHooks process: failed to write "80000": write /sys/fs/cgroup/cpu,cpuacct/kubepods.slice/kubepods-pod3c1f0b7e_52aa_4c0d_9e41_7d2b6a90f1c3.slice/web/cpu.cfs_quota_us: invalid argument: unknown'
