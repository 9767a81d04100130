# source: https://github.com/NVIDIA/k8s-device-plugin/issues/1431
# story: An unattended driver upgrade left the old kernel module loaded; every GPU container of the node fails in the prestart hook until it is rebooted.
# expect: runtime-broken Node/gpu-1
# mention: mismatch | driver
# quiet: container-start-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: gpu-1, uid: b3cef40c-e9b5-4a7e-bbe7-a096c543aa7e, creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/hostname: gpu-1, kubernetes.io/os: linux}}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: '15Gi', pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-05-02T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:59:12Z'}]
    nodeInfo: {kubeletVersion: v1.33.4, containerRuntimeVersion: 'containerd://1.7.27', operatingSystem: linux, architecture: amd64}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: nvidia-device-plugin, namespace: kube-system, uid: '9e18fe7f-39dd-4e27-92ac-8be771dab52b', creationTimestamp: '2026-05-23T12:00:00Z', generation: 1}
  spec:
    selector: {matchLabels: {app: nvidia-device-plugin}}
    template: {metadata: {labels: {app: nvidia-device-plugin}}, spec: {containers: [{name: nvidia-device-plugin, image: 'registry.example.com/nvidia-device-plugin:4.0.3'}], runtimeClassName: nvidia}}
  status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberReady: 0, numberAvailable: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: nvidia-device-plugin-ss56h
    namespace: kube-system
    uid: '24b6b165-dc78-4d97-bb74-7dc308310ba3'
    creationTimestamp: '2026-06-01T11:30:00Z'
    labels: {app: nvidia-device-plugin}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: nvidia-device-plugin, uid: '9e18fe7f-39dd-4e27-92ac-8be771dab52b', controller: true}]
  spec: {containers: [{name: nvidia-device-plugin, image: 'registry.example.com/nvidia-device-plugin:4.0.3'}], runtimeClassName: nvidia, nodeName: gpu-1}
  status:
    phase: Running
    startTime: '2026-06-01T11:30:00Z'
    podIP: '192.0.2.21'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:30:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:30:00Z'}]
    containerStatuses: [{name: nvidia-device-plugin, image: 'registry.example.com/nvidia-device-plugin:4.0.3', ready: false, started: false, restartCount: 10, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=nvidia-device-plugin pod=nvidia-device-plugin-ss56h_kube-system(24b6b165-dc78-4d97-bb74-7dc308310ba3)}}, lastState: {terminated: {exitCode: 128, reason: StartError, message: "failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: error running prestart hook #0: exit status 1, stdout: , stderr: Auto-detected mode as 'legacy'\nnvidia-container-cli: initialization error: nvml error: driver/library version mismatch: unknown", startedAt: '1970-01-01T00:00:00Z', finishedAt: '2026-06-01T11:58:00Z'}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: nvidia-device-plugin-ss56h.18b48d2b29735943, namespace: kube-system, creationTimestamp: '2026-06-01T11:31:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-system, name: nvidia-device-plugin-ss56h, uid: '24b6b165-dc78-4d97-bb74-7dc308310ba3', fieldPath: 'spec.containers{nvidia-device-plugin}'}
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container nvidia-device-plugin in pod nvidia-device-plugin-ss56h_kube-system(24b6b165-dc78-4d97-bb74-7dc308310ba3)
  count: 120
  firstTimestamp: '2026-06-01T11:31:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: gpu-1}
- apiVersion: v1
  kind: Event
  metadata: {name: nvidia-device-plugin-ss56h.18b4745ef256d014, namespace: kube-system, creationTimestamp: '2026-06-01T11:30:12Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-system, name: nvidia-device-plugin-ss56h, uid: '24b6b165-dc78-4d97-bb74-7dc308310ba3', fieldPath: 'spec.containers{nvidia-device-plugin}'}
  type: Warning
  reason: Failed
  message: "Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: error running prestart hook #0: exit status 1, stdout: , stderr: Auto-detected mode as 'legacy'\nnvidia-container-cli: initialization error: nvml error: driver/library version mismatch: unknown"
  count: 5
  firstTimestamp: '2026-06-01T11:30:12Z'
  lastTimestamp: '2026-06-01T11:34:00Z'
  source: {component: kubelet, host: gpu-1}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: dcgm-exporter, namespace: monitoring, uid: '60c5c7fe-f6b9-4e7f-91b9-63f81186c45a', creationTimestamp: '2026-05-23T12:00:00Z', generation: 1}
  spec:
    selector: {matchLabels: {app: dcgm-exporter}}
    template: {metadata: {labels: {app: dcgm-exporter}}, spec: {containers: [{name: dcgm-exporter, image: 'registry.example.com/dcgm-exporter:1.7.2'}], runtimeClassName: nvidia}}
  status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberReady: 0, numberAvailable: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: dcgm-exporter-flz76
    namespace: monitoring
    uid: f0f30a42-f7a2-4c56-8e98-d97568428e80
    creationTimestamp: '2026-06-01T11:30:00Z'
    labels: {app: dcgm-exporter}
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: dcgm-exporter, uid: '60c5c7fe-f6b9-4e7f-91b9-63f81186c45a', controller: true}]
  spec: {containers: [{name: dcgm-exporter, image: 'registry.example.com/dcgm-exporter:1.7.2'}], runtimeClassName: nvidia, nodeName: gpu-1}
  status:
    phase: Running
    startTime: '2026-06-01T11:30:00Z'
    podIP: '192.0.2.22'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:30:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:30:00Z'}]
    containerStatuses: [{name: dcgm-exporter, image: 'registry.example.com/dcgm-exporter:1.7.2', ready: false, started: false, restartCount: 10, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=dcgm-exporter pod=dcgm-exporter-flz76_monitoring(f0f30a42-f7a2-4c56-8e98-d97568428e80)}}, lastState: {terminated: {exitCode: 128, reason: StartError, message: "failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: error running prestart hook #0: exit status 1, stdout: , stderr: Auto-detected mode as 'legacy'\nnvidia-container-cli: initialization error: nvml error: driver/library version mismatch: unknown", startedAt: '1970-01-01T00:00:00Z', finishedAt: '2026-06-01T11:58:00Z'}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: dcgm-exporter-flz76.18b4a833a312a921, namespace: monitoring, creationTimestamp: '2026-06-01T11:31:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: monitoring, name: dcgm-exporter-flz76, uid: f0f30a42-f7a2-4c56-8e98-d97568428e80, fieldPath: 'spec.containers{dcgm-exporter}'}
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container dcgm-exporter in pod dcgm-exporter-flz76_monitoring(f0f30a42-f7a2-4c56-8e98-d97568428e80)
  count: 120
  firstTimestamp: '2026-06-01T11:31:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: gpu-1}
- apiVersion: v1
  kind: Event
  metadata: {name: dcgm-exporter-flz76.18b4deb929e2a298, namespace: monitoring, creationTimestamp: '2026-06-01T11:30:12Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: monitoring, name: dcgm-exporter-flz76, uid: f0f30a42-f7a2-4c56-8e98-d97568428e80, fieldPath: 'spec.containers{dcgm-exporter}'}
  type: Warning
  reason: Failed
  message: "Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: error running prestart hook #0: exit status 1, stdout: , stderr: Auto-detected mode as 'legacy'\nnvidia-container-cli: initialization error: nvml error: driver/library version mismatch: unknown"
  count: 5
  firstTimestamp: '2026-06-01T11:30:12Z'
  lastTimestamp: '2026-06-01T11:34:00Z'
  source: {component: kubelet, host: gpu-1}
