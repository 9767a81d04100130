# source: https://github.com/opencontainers/runc/issues/4982
# story: With the systemd driver a 4096m limit is rounded up for the container but not for its pod, so the kernel refuses it; a multiple of 10m avoids it. Nothing was resized.
# expect: cpu-quota-rejected Deployment/media/transcode
# mention: 4096m | 4100m | 10m
# quiet: container-start-failed, container-crashing, resize-stuck, rollout-stalled
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: render-1, uid: 7850ebb5-f960-4142-8aae-ca431ba23f0f, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: 15890m, memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.29.15-eks-473151a, containerRuntimeVersion: 'containerd://1.7.27', osImage: Amazon Linux 2, kernelVersion: 5.10.236-228.935.amzn2.x86_64, architecture: amd64}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: transcode, namespace: media, uid: 2b2d6ba7-9cc0-4d58-a6f7-041ea0e88fc1, creationTimestamp: '2026-06-01T11:25:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
  spec:
    replicas: 2
    selector: {matchLabels: {app: transcode}}
    template:
      metadata: {labels: {app: transcode}}
      spec: {containers: [{name: transcode, image: 'registry.example.com/transcode:2.10.1', resources: {requests: {cpu: 4096m, memory: 2Gi}, limits: {cpu: 4096m, memory: 2Gi}}}]}
  status:
    observedGeneration: 1
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-06-01T11:25:00Z'}
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "transcode-95bcb576c8" has timed out progressing., lastTransitionTime: '2026-06-01T11:35:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: transcode-95bcb576c8
    namespace: media
    uid: c2088825-c2eb-47fa-b2f6-b8d62edb36b5
    creationTimestamp: '2026-06-01T11:25:00Z'
    labels: {app: transcode, pod-template-hash: 95bcb576c8}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: transcode, uid: 2b2d6ba7-9cc0-4d58-a6f7-041ea0e88fc1, controller: true}]
  spec: {selector: {matchLabels: {app: transcode, pod-template-hash: 95bcb576c8}}, replicas: 2}
  status: {replicas: 2, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: transcode-95bcb576c8-z2fvx
    namespace: media
    uid: ac5b653e-bd87-49cf-a3c0-1f8359886c62
    creationTimestamp: '2026-06-01T11:25:00Z'
    labels: {app: transcode, pod-template-hash: 95bcb576c8}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: transcode-95bcb576c8, uid: c2088825-c2eb-47fa-b2f6-b8d62edb36b5, controller: true}]
  spec: {nodeName: render-1, containers: [{name: transcode, image: 'registry.example.com/transcode:2.10.1', resources: {requests: {cpu: 4096m, memory: 2Gi}, limits: {cpu: 4096m, memory: 2Gi}}}]}
  status:
    phase: Running
    startTime: '2026-06-01T11:25:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:25:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:25:00Z'}]
    containerStatuses: [{name: transcode, image: 'registry.example.com/transcode:2.10.1', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:25:06Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: transcode-95bcb576c8-zwrwx
    namespace: media
    uid: 809e8c10-4bff-4382-bb2e-97b27303af1d
    creationTimestamp: '2026-06-01T11:25:00Z'
    labels: {app: transcode, pod-template-hash: 95bcb576c8}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: transcode-95bcb576c8, uid: c2088825-c2eb-47fa-b2f6-b8d62edb36b5, controller: true}]
  spec: {nodeName: render-1, containers: [{name: transcode, image: 'registry.example.com/transcode:2.10.1', resources: {requests: {cpu: 4096m, memory: 2Gi}, limits: {cpu: 4096m, memory: 2Gi}}}]}
  status:
    phase: Running
    startTime: '2026-06-01T11:25:00Z'
    podIP: 192.0.2.102
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:25:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:25:00Z'}]
    containerStatuses:
    - name: transcode
      image: 'registry.example.com/transcode:2.10.1'
      ready: false
      started: false
      restartCount: 11
      state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=transcode pod=transcode-95bcb576c8-zwrwx_media(809e8c10-4bff-4382-bb2e-97b27303af1d)}}
      lastState:
        terminated: {exitCode: 128, reason: StartError, message: 'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: error setting cgroup config for procHooks process: failed to write "410000": write /sys/fs/cgroup/cpu,cpuacct/kubepods.slice/kubepods-pod809e8c10_4bff_4382_bb2e_97b27303af1d.slice/cri-containerd-transcode.scope/cpu.cfs_quota_us: invalid argument: unknown', startedAt: '1970-01-01T00:00:00Z', finishedAt: '2026-06-01T11:57:00Z'}
- apiVersion: v1
  kind: Event
  metadata: {name: transcode-95bcb576c8-zwrwx.18b4f1567d849a85, namespace: media, creationTimestamp: '2026-06-01T11:25:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: media, name: transcode-95bcb576c8-zwrwx, uid: 809e8c10-4bff-4382-bb2e-97b27303af1d, fieldPath: 'spec.containers{transcode}'}
  type: Warning
  reason: Failed
  message: 'Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: error setting cgroup config for procHooks process: failed to write "410000": write /sys/fs/cgroup/cpu,cpuacct/kubepods.slice/kubepods-pod809e8c10_4bff_4382_bb2e_97b27303af1d.slice/cri-containerd-transcode.scope/cpu.cfs_quota_us: invalid argument: unknown'
  count: 5
  firstTimestamp: '2026-06-01T11:25:06Z'
  lastTimestamp: '2026-06-01T11:27:00Z'
  source: {component: kubelet, host: render-1}
- apiVersion: v1
  kind: Event
  metadata: {name: transcode-95bcb576c8-zwrwx.18b4f159300a60e0, namespace: media, creationTimestamp: '2026-06-01T11:25:18Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: media, name: transcode-95bcb576c8-zwrwx, uid: 809e8c10-4bff-4382-bb2e-97b27303af1d, fieldPath: 'spec.containers{transcode}'}
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container transcode in pod transcode-95bcb576c8-zwrwx_media(809e8c10-4bff-4382-bb2e-97b27303af1d)
  count: 150
  firstTimestamp: '2026-06-01T11:25:18Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: render-1}
