# source: https://github.com/k3s-io/helm-controller/issues/250
# story: The entry point of an install Job cannot be found, so each pod fails before it runs and the Job gives up.
# expect: container-start-failed Job/addons/install-proxy
# mention: run-install
# quiet: job-failed, container-crashing
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: box-1, uid: efb14c22-135b-425d-8c4e-e55ed526ab1c, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.30.4+k3s1, containerRuntimeVersion: 'containerd://1.7.20-k3s1', osImage: Debian GNU/Linux 12 (bookworm), kernelVersion: 6.1.0-35-amd64, architecture: amd64}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: install-proxy, namespace: addons, uid: 11b707a1-b3a4-4284-86ff-d15978721e45, creationTimestamp: '2026-06-01T11:40:00Z', generation: 1}
  spec: {backoffLimit: 1, template: {metadata: {labels: {job-name: install-proxy}}, spec: {containers: [{name: helm, image: 'registry.example.com/helm:2.2.6', command: [run-install]}], restartPolicy: Never}}}
  status:
    startTime: '2026-06-01T11:40:00Z'
    failed: 2
    conditions: [{type: Failed, status: 'True', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit, lastTransitionTime: '2026-06-01T11:40:30Z'}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: install-proxy-wl7tp
    namespace: addons
    uid: e0445cae-65cd-4b3b-8fa1-44f4cfe4465f
    creationTimestamp: '2026-06-01T11:40:00Z'
    labels: {job-name: install-proxy}
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: install-proxy, uid: 11b707a1-b3a4-4284-86ff-d15978721e45, controller: true}]
  spec: {nodeName: box-1, containers: [{name: helm, image: 'registry.example.com/helm:2.2.6', command: [run-install]}], restartPolicy: Never}
  status:
    phase: Failed
    startTime: '2026-06-01T11:40:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-06-01T11:40:03Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:40:00Z'}]
    containerStatuses:
    - name: helm
      image: 'registry.example.com/helm:2.2.6'
      ready: false
      started: false
      restartCount: 0
      state:
        terminated: {exitCode: 128, reason: StartError, message: 'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec: "run-install": executable file not found in $PATH: unknown', startedAt: '1970-01-01T00:00:00Z', finishedAt: '2026-06-01T11:40:03Z'}
- apiVersion: v1
  kind: Event
  metadata: {name: install-proxy-wl7tp.18b4f22754905b4c, namespace: addons, creationTimestamp: '2026-06-01T11:40:03Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: addons, name: install-proxy-wl7tp, uid: e0445cae-65cd-4b3b-8fa1-44f4cfe4465f, fieldPath: 'spec.containers{helm}'}
  type: Warning
  reason: Failed
  message: 'Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec: "run-install": executable file not found in $PATH: unknown'
  count: 1
  firstTimestamp: '2026-06-01T11:40:03Z'
  lastTimestamp: '2026-06-01T11:40:03Z'
  source: {component: kubelet, host: box-1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: install-proxy-m5mxm
    namespace: addons
    uid: 938625c2-bde3-495a-aed8-daad8eb866b1
    creationTimestamp: '2026-06-01T11:40:18Z'
    labels: {job-name: install-proxy}
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: install-proxy, uid: 11b707a1-b3a4-4284-86ff-d15978721e45, controller: true}]
  spec: {nodeName: box-1, containers: [{name: helm, image: 'registry.example.com/helm:2.2.6', command: [run-install]}], restartPolicy: Never}
  status:
    phase: Failed
    startTime: '2026-06-01T11:40:18Z'
    podIP: 192.0.2.102
    conditions: [{type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-06-01T11:40:21Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:40:18Z'}]
    containerStatuses:
    - name: helm
      image: 'registry.example.com/helm:2.2.6'
      ready: false
      started: false
      restartCount: 0
      state:
        terminated: {exitCode: 128, reason: StartError, message: 'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec: "run-install": executable file not found in $PATH: unknown', startedAt: '1970-01-01T00:00:00Z', finishedAt: '2026-06-01T11:40:21Z'}
- apiVersion: v1
  kind: Event
  metadata: {name: install-proxy-m5mxm.18b4f22b6db61cea, namespace: addons, creationTimestamp: '2026-06-01T11:40:21Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: addons, name: install-proxy-m5mxm, uid: 938625c2-bde3-495a-aed8-daad8eb866b1, fieldPath: 'spec.containers{helm}'}
  type: Warning
  reason: Failed
  message: 'Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec: "run-install": executable file not found in $PATH: unknown'
  count: 1
  firstTimestamp: '2026-06-01T11:40:21Z'
  lastTimestamp: '2026-06-01T11:40:21Z'
  source: {component: kubelet, host: box-1}
