# source: https://github.com/rootsongjc/kubernetes-handbook/issues/218
# story: A whole ConfigMap is mounted on the path of a file in the image, with no subPath; only the container's last state says so.
# expect: mount-path-invalid Deployment/metrics/influxdb
# mention: /etc/config.toml
# mention: subPath
# quiet: hostpath-check-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 4fe4cde0-4199-48ce-b915-b1518ffe0660, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.19.16, containerRuntimeVersion: 'docker://19.3.15'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: influxdb, namespace: metrics, uid: 945cb080-9780-4b67-a5ab-3b691b7da328, creationTimestamp: '2026-06-01T11:28:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: influxdb}}, template: {metadata: {labels: {app: influxdb}}, spec: {containers: [{name: influxdb, image: 'registry.example.com/influxdb:3.7', volumeMounts: [{name: config, mountPath: /etc/config.toml}]}], volumes: [{name: config, configMap: {name: influxdb-config}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: influxdb-mr28hhwb2, namespace: metrics, uid: db7113ee-2f9e-44ed-8444-b59ee7c5c93d, creationTimestamp: '2026-06-01T11:28:00Z', labels: {app: influxdb, pod-template-hash: mr28hhwb2}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: influxdb, uid: 945cb080-9780-4b67-a5ab-3b691b7da328, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: influxdb, pod-template-hash: mr28hhwb2}}}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: influxdb-mr28hhwb2-f27lq, namespace: metrics, uid: 85571c68-3320-41c1-a340-91e10fccd92c, creationTimestamp: '2026-06-01T11:28:00Z', labels: {app: influxdb, pod-template-hash: mr28hhwb2}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: influxdb-mr28hhwb2, uid: db7113ee-2f9e-44ed-8444-b59ee7c5c93d, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: influxdb, image: 'registry.example.com/influxdb:3.7', volumeMounts: [{name: config, mountPath: /etc/config.toml}]}], volumes: [{name: config, configMap: {name: influxdb-config}}], nodeName: n1}
  status: {phase: Running, startTime: '2026-06-01T11:28:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:28:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:28:00Z', reason: ContainersNotReady}], containerStatuses: [{name: influxdb, ready: false, restartCount: 10, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=influxdb pod=influxdb-mr28hhwb2-f27lq_metrics(85571c68-3320-41c1-a340-91e10fccd92c)}}, lastState: {terminated: {exitCode: 128, reason: ContainerCannotRun, startedAt: '2026-06-01T11:57:00Z', finishedAt: '2026-06-01T11:57:00Z', message: 'OCI runtime create failed: container_linux.go:349: starting container process caused "process_linux.go:449: container init caused \"rootfs_linux.go:58: mounting \\\"/var/lib/kubelet/pods/85571c68-3320-41c1-a340-91e10fccd92c/volumes/kubernetes.io~configmap/config\\\" to rootfs \\\"/var/lib/docker/overlay2/b96f1176d6d692e065fa448ed7c99c35414be00ebdfeee6f0bf6ce3689cdb0d2/merged\\\" at \\\"/var/lib/docker/overlay2/b96f1176d6d692e065fa448ed7c99c35414be00ebdfeee6f0bf6ce3689cdb0d2/merged/etc/config.toml\\\" caused \\\"not a directory\\\"\"": unknown: Are you trying to mount a directory onto a file (or vice-versa)? Check if the specified host path exists and is the expected type'}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: influxdb-mr28hhwb2-f27lq.18b4f18cdcec3260, namespace: metrics, uid: 943540bb-5071-44f3-8b56-1cac9238e81a, creationTimestamp: '2026-06-01T11:29:00Z'}
  type: Warning
  reason: BackOff
  involvedObject: {apiVersion: v1, kind: Pod, namespace: metrics, name: influxdb-mr28hhwb2-f27lq, uid: 85571c68-3320-41c1-a340-91e10fccd92c, fieldPath: 'spec.containers{influxdb}'}
  message: Back-off restarting failed container
  count: 140
  firstTimestamp: '2026-06-01T11:29:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: n1}
