# source: none; derived from Kubernetes' documented behaviour
# story: Something on one node kills the processes of unrelated workloads, whose twins elsewhere are steady. Its runtime reports its cgroup driver, and no sandbox changes.
# expect: node-restart-storm Node/blade-2
# quiet: cgroup-driver-mismatch, container-crashing, container-oom-killed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: blade-1, uid: cf9589a5-c958-4676-9042-fb82250c12f8, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.35.2, containerRuntimeVersion: 'containerd://2.2.1', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: blade-2, uid: d653aff2-ee97-4aea-856e-fd3a80c0b2ae, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.35.2, containerRuntimeVersion: 'containerd://2.2.1', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: shipper, namespace: logs, uid: 21fb9f5a-e312-47fc-a1b3-5656c22f882f, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec: {selector: {matchLabels: {app: shipper}}, template: {metadata: {labels: {app: shipper}}, spec: {containers: [{name: shipper, image: 'registry.example.com/shipper:1.11.1'}]}}}
  status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2, numberReady: 1, numberAvailable: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: shipper-257bb
    namespace: logs
    uid: 71531fe2-b4ec-4d8f-8b73-e114110164ee
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: shipper}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: shipper, uid: 21fb9f5a-e312-47fc-a1b3-5656c22f882f, controller: true}]
  spec: {nodeName: blade-1, containers: [{name: shipper, image: 'registry.example.com/shipper:1.11.1'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: shipper, image: 'registry.example.com/shipper:1.11.1', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: shipper-dkhsx
    namespace: logs
    uid: fa31c4af-da20-4e00-bdb1-6c42e01d077c
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: shipper}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: shipper, uid: 21fb9f5a-e312-47fc-a1b3-5656c22f882f, controller: true}]
  spec: {nodeName: blade-2, containers: [{name: shipper, image: 'registry.example.com/shipper:1.11.1'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.102
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:59:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses:
    - name: shipper
      image: 'registry.example.com/shipper:1.11.1'
      ready: false
      started: false
      restartCount: 14
      state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=shipper pod=shipper-dkhsx_logs(fa31c4af-da20-4e00-bdb1-6c42e01d077c)}}
      lastState: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-06-01T11:55:00Z', finishedAt: '2026-06-01T11:59:00Z'}}
- apiVersion: v1
  kind: Event
  metadata: {name: shipper-dkhsx.18b4ed3d585a627d, namespace: logs, creationTimestamp: '2026-06-01T10:10:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: logs, name: shipper-dkhsx, uid: fa31c4af-da20-4e00-bdb1-6c42e01d077c, fieldPath: 'spec.containers{shipper}'}
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container shipper in pod shipper-dkhsx_logs(fa31c4af-da20-4e00-bdb1-6c42e01d077c)
  count: 260
  firstTimestamp: '2026-06-01T10:10:00Z'
  lastTimestamp: '2026-06-01T11:59:30Z'
  source: {component: kubelet, host: blade-2}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: exporter, namespace: metrics, uid: d3a71450-7aa8-4cbb-aef2-ee80cfc85d75, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec: {selector: {matchLabels: {app: exporter}}, template: {metadata: {labels: {app: exporter}}, spec: {containers: [{name: exporter, image: 'registry.example.com/exporter:2.6.3'}]}}}
  status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2, numberReady: 1, numberAvailable: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: exporter-45zvb
    namespace: metrics
    uid: bff4942b-dbd3-4ed3-aacc-30c5a37002cb
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: exporter}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: exporter, uid: d3a71450-7aa8-4cbb-aef2-ee80cfc85d75, controller: true}]
  spec: {nodeName: blade-1, containers: [{name: exporter, image: 'registry.example.com/exporter:2.6.3'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.103
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: exporter, image: 'registry.example.com/exporter:2.6.3', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: exporter-kvrfd
    namespace: metrics
    uid: 052ae36b-448c-4f86-908a-716cb90f6acc
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: exporter}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: exporter, uid: d3a71450-7aa8-4cbb-aef2-ee80cfc85d75, controller: true}]
  spec: {nodeName: blade-2, containers: [{name: exporter, image: 'registry.example.com/exporter:2.6.3'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.104
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:58:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses:
    - name: exporter
      image: 'registry.example.com/exporter:2.6.3'
      ready: false
      started: false
      restartCount: 15
      state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=exporter pod=exporter-kvrfd_metrics(052ae36b-448c-4f86-908a-716cb90f6acc)}}
      lastState: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-06-01T11:54:00Z', finishedAt: '2026-06-01T11:58:00Z'}}
- apiVersion: v1
  kind: Event
  metadata: {name: exporter-kvrfd.18b4ed3d3f71e426, namespace: metrics, creationTimestamp: '2026-06-01T10:10:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: metrics, name: exporter-kvrfd, uid: 052ae36b-448c-4f86-908a-716cb90f6acc, fieldPath: 'spec.containers{exporter}'}
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container exporter in pod exporter-kvrfd_metrics(052ae36b-448c-4f86-908a-716cb90f6acc)
  count: 260
  firstTimestamp: '2026-06-01T10:10:00Z'
  lastTimestamp: '2026-06-01T11:58:30Z'
  source: {component: kubelet, host: blade-2}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: cache, namespace: dns, uid: 65d321e5-4d15-43a9-a887-a9d7c8aa63d7, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec: {selector: {matchLabels: {app: cache}}, template: {metadata: {labels: {app: cache}}, spec: {containers: [{name: cache, image: 'registry.example.com/cache:4.1.6'}]}}}
  status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2, numberReady: 1, numberAvailable: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: cache-4xxrp
    namespace: dns
    uid: 79f9ca22-b24d-4a92-8941-bd8e9230098b
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: cache}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: cache, uid: 65d321e5-4d15-43a9-a887-a9d7c8aa63d7, controller: true}]
  spec: {nodeName: blade-1, containers: [{name: cache, image: 'registry.example.com/cache:4.1.6'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.105
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: cache, image: 'registry.example.com/cache:4.1.6', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: cache-ds9q6
    namespace: dns
    uid: 14e8c1a5-b54c-454a-baef-759093f12964
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: cache}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: cache, uid: 65d321e5-4d15-43a9-a887-a9d7c8aa63d7, controller: true}]
  spec: {nodeName: blade-2, containers: [{name: cache, image: 'registry.example.com/cache:4.1.6'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.106
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:57:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses:
    - name: cache
      image: 'registry.example.com/cache:4.1.6'
      ready: false
      started: false
      restartCount: 16
      state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=cache pod=cache-ds9q6_dns(14e8c1a5-b54c-454a-baef-759093f12964)}}
      lastState: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-06-01T11:53:00Z', finishedAt: '2026-06-01T11:57:00Z'}}
- apiVersion: v1
  kind: Event
  metadata: {name: cache-ds9q6.18b4ed3d5b920844, namespace: dns, creationTimestamp: '2026-06-01T10:10:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: dns, name: cache-ds9q6, uid: 14e8c1a5-b54c-454a-baef-759093f12964, fieldPath: 'spec.containers{cache}'}
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container cache in pod cache-ds9q6_dns(14e8c1a5-b54c-454a-baef-759093f12964)
  count: 260
  firstTimestamp: '2026-06-01T10:10:00Z'
  lastTimestamp: '2026-06-01T11:57:30Z'
  source: {component: kubelet, host: blade-2}
