# source: https://github.com/kubernetes/kubernetes/issues/110177
# story: On a new one-node cluster with cgroup v2, containerd lacks SystemdCgroup = true; static pods lose their sandboxes and exit cleanly again and again.
# expect: cgroup-driver-mismatch Node/solo
# mention: SystemdCgroup
# quiet: container-crashing, node-restart-storm
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: solo, uid: 422057fe-7bbc-4f0f-b787-025d3e6b3fbb, creationTimestamp: '2026-06-01T11:05:00Z', labels: {node-role.kubernetes.io/control-plane: ''}}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-06-01T11:05:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.28.15, containerRuntimeVersion: 'containerd://1.7.22', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-139-generic, architecture: amd64}
- apiVersion: v1
  kind: Pod
  metadata:
    name: etcd-solo
    namespace: kube-system
    uid: 773789ab-61e2-4f4b-80e5-bdbebabc0015
    creationTimestamp: '2026-06-01T11:06:00Z'
    labels: {component: etcd, tier: control-plane}
    ownerReferences: [{apiVersion: v1, kind: Node, name: solo, uid: 422057fe-7bbc-4f0f-b787-025d3e6b3fbb, controller: true}]
    annotations: {kubernetes.io/config.mirror: daa40265f9d2a2ffb82bb7519a6135a9}
  spec: {nodeName: solo, hostNetwork: true, priorityClassName: system-node-critical, containers: [{name: etcd, image: 'registry.example.com/etcd:3.5.15-0'}]}
  status:
    phase: Running
    startTime: '2026-06-01T11:06:00Z'
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:02Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:06:00Z'}]
    containerStatuses:
    - name: etcd
      image: 'registry.example.com/etcd:3.5.15-0'
      ready: true
      started: true
      restartCount: 11
      state: {running: {startedAt: '2026-06-01T11:58:00Z'}}
      lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-06-01T11:51:00Z', finishedAt: '2026-06-01T11:53:00Z'}}
- apiVersion: v1
  kind: Pod
  metadata:
    name: kube-scheduler-solo
    namespace: kube-system
    uid: 631efa86-9c43-4419-9735-0002b02da3ac
    creationTimestamp: '2026-06-01T11:06:00Z'
    labels: {component: kube-scheduler, tier: control-plane}
    ownerReferences: [{apiVersion: v1, kind: Node, name: solo, uid: 422057fe-7bbc-4f0f-b787-025d3e6b3fbb, controller: true}]
    annotations: {kubernetes.io/config.mirror: ad09b0fe2870ecc77ba1b029526cf980}
  spec: {nodeName: solo, hostNetwork: true, priorityClassName: system-node-critical, containers: [{name: kube-scheduler, image: 'registry.example.com/kube-scheduler:v1.28.15'}]}
  status:
    phase: Running
    startTime: '2026-06-01T11:06:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:57:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:06:00Z'}]
    containerStatuses:
    - name: kube-scheduler
      image: 'registry.example.com/kube-scheduler:v1.28.15'
      ready: false
      started: false
      restartCount: 12
      state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=kube-scheduler pod=kube-scheduler-solo_kube-system(631efa86-9c43-4419-9735-0002b02da3ac)}}
      lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-06-01T11:55:30Z', finishedAt: '2026-06-01T11:57:00Z'}}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: kube-proxy, namespace: kube-system, uid: 64b67918-2782-4a0c-8342-f67d8a7413cd, creationTimestamp: '2026-06-01T11:06:00Z', generation: 1}
  spec:
    selector: {matchLabels: {app: kube-proxy}}
    template: {metadata: {labels: {app: kube-proxy}}, spec: {containers: [{name: kube-proxy, image: 'registry.example.com/kube-proxy:4.1.2'}], hostNetwork: true}}
  status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberReady: 0, numberAvailable: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: kube-proxy-nn7cl
    namespace: kube-system
    uid: 9ea7b74a-dcc6-4b41-b284-0df1d6902641
    creationTimestamp: '2026-06-01T11:06:00Z'
    labels: {app: kube-proxy}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: kube-proxy, uid: 64b67918-2782-4a0c-8342-f67d8a7413cd, controller: true}]
  spec: {nodeName: solo, containers: [{name: kube-proxy, image: 'registry.example.com/kube-proxy:4.1.2'}], hostNetwork: true}
  status:
    phase: Running
    startTime: '2026-06-01T11:06:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:58:42Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:06:00Z'}]
    containerStatuses:
    - name: kube-proxy
      image: 'registry.example.com/kube-proxy:4.1.2'
      ready: false
      started: false
      restartCount: 10
      state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=kube-proxy pod=kube-proxy-nn7cl_kube-system(9ea7b74a-dcc6-4b41-b284-0df1d6902641)}}
      lastState: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-06-01T11:57:24Z', finishedAt: '2026-06-01T11:58:42Z'}}
- apiVersion: v1
  kind: Event
  metadata: {name: etcd-solo.18b4f05997f464ac, namespace: kube-system, creationTimestamp: '2026-06-01T11:07:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-system, name: etcd-solo, uid: 773789ab-61e2-4f4b-80e5-bdbebabc0015, fieldPath: 'spec.containers{etcd}'}
  type: Normal
  reason: Killing
  message: Stopping container etcd
  count: 11
  firstTimestamp: '2026-06-01T11:07:00Z'
  lastTimestamp: '2026-06-01T11:53:00Z'
  source: {component: kubelet, host: solo}
- apiVersion: v1
  kind: Event
  metadata: {name: etcd-solo.18b4f05b0073e1a6, namespace: kube-system, creationTimestamp: '2026-06-01T11:07:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-system, name: etcd-solo, uid: 773789ab-61e2-4f4b-80e5-bdbebabc0015}
  type: Normal
  reason: SandboxChanged
  message: 'Pod sandbox changed, it will be killed and re-created.'
  count: 11
  firstTimestamp: '2026-06-01T11:07:06Z'
  lastTimestamp: '2026-06-01T11:53:03Z'
  source: {component: kubelet, host: solo}
- apiVersion: v1
  kind: Event
  metadata: {name: kube-scheduler-solo.18b4f059aa96bc11, namespace: kube-system, creationTimestamp: '2026-06-01T11:07:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-system, name: kube-scheduler-solo, uid: 631efa86-9c43-4419-9735-0002b02da3ac, fieldPath: 'spec.containers{kube-scheduler}'}
  type: Normal
  reason: Killing
  message: Stopping container kube-scheduler
  count: 12
  firstTimestamp: '2026-06-01T11:07:00Z'
  lastTimestamp: '2026-06-01T11:57:00Z'
  source: {component: kubelet, host: solo}
- apiVersion: v1
  kind: Event
  metadata: {name: kube-scheduler-solo.18b4f05b042e2899, namespace: kube-system, creationTimestamp: '2026-06-01T11:07:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-system, name: kube-scheduler-solo, uid: 631efa86-9c43-4419-9735-0002b02da3ac}
  type: Normal
  reason: SandboxChanged
  message: 'Pod sandbox changed, it will be killed and re-created.'
  count: 12
  firstTimestamp: '2026-06-01T11:07:06Z'
  lastTimestamp: '2026-06-01T11:57:03Z'
  source: {component: kubelet, host: solo}
- apiVersion: v1
  kind: Event
  metadata: {name: kube-proxy-nn7cl.18b4f059a42841b9, namespace: kube-system, creationTimestamp: '2026-06-01T11:07:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-system, name: kube-proxy-nn7cl, uid: 9ea7b74a-dcc6-4b41-b284-0df1d6902641, fieldPath: 'spec.containers{kube-proxy}'}
  type: Normal
  reason: Killing
  message: Stopping container kube-proxy
  count: 10
  firstTimestamp: '2026-06-01T11:07:00Z'
  lastTimestamp: '2026-06-01T11:58:42Z'
  source: {component: kubelet, host: solo}
- apiVersion: v1
  kind: Event
  metadata: {name: kube-proxy-nn7cl.18b4f05b0fd9a4fc, namespace: kube-system, creationTimestamp: '2026-06-01T11:07:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-system, name: kube-proxy-nn7cl, uid: 9ea7b74a-dcc6-4b41-b284-0df1d6902641}
  type: Normal
  reason: SandboxChanged
  message: 'Pod sandbox changed, it will be killed and re-created.'
  count: 10
  firstTimestamp: '2026-06-01T11:07:06Z'
  lastTimestamp: '2026-06-01T11:58:45Z'
  source: {component: kubelet, host: solo}
