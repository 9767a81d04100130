# source: https://github.com/external-secrets/external-secrets/issues/4064
# story: A volume asks for ca.crt from a Secret that has only a certificate and a key; on the same node, and unrelated, a device path is absent (worded as in signals.md).
# expect: config-source-missing Secret/vault/sdk-tls
# expect: hostpath-check-failed DaemonSet/media/transcode
# mention: ca.crt
# mention: /dev/dri/renderD128
# quiet: mount-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: d09be202-893b-4619-9dcb-67b903a0baac, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.36.1, containerRuntimeVersion: 'containerd://2.2.1'}}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: transcode, namespace: media, uid: 3c1657fc-46de-4a03-b9f9-096a4f04d805, creationTimestamp: '2026-06-01T11:35:00Z'}
  spec: {selector: {matchLabels: {app: transcode}}, template: {metadata: {labels: {app: transcode}}, spec: {containers: [{name: transcode, image: 'registry.example.com/transcode:2.6', volumeMounts: [{name: dri, mountPath: /dev/dri/renderD128}]}], volumes: [{name: dri, hostPath: {path: /dev/dri/renderD128, type: CharDevice}}]}}}
  status: {desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberReady: 0, numberAvailable: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: transcode-cdr5c, namespace: media, uid: 1c06c66b-3f12-46fd-8649-64ece7047827, creationTimestamp: '2026-06-01T11:35:00Z', labels: {app: transcode}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: transcode, uid: 3c1657fc-46de-4a03-b9f9-096a4f04d805, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: transcode, image: 'registry.example.com/transcode:2.6', volumeMounts: [{name: dri, mountPath: /dev/dri/renderD128}]}], volumes: [{name: dri, hostPath: {path: /dev/dri/renderD128, type: CharDevice}}], nodeName: n1}
  status: {phase: Pending, startTime: '2026-06-01T11:35:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:35:00Z', reason: ContainersNotReady}], containerStatuses: [{name: transcode, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: sdk, namespace: vault, uid: 184f68fd-9dec-4988-8519-5a0a7d1b48c8, creationTimestamp: '2026-06-01T11:12:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: sdk}}, template: {metadata: {labels: {app: sdk}}, spec: {containers: [{name: sdk, image: 'registry.example.com/sdk:1.1', volumeMounts: [{name: certs, mountPath: /data}]}], volumes: [{name: certs, secret: {secretName: sdk-tls, items: [{key: tls.crt, path: tls.crt}, {key: ca.crt, path: ca.crt}]}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: sdk-0, namespace: vault, uid: 147e9152-1ccc-4151-92e6-954ed3e97b8e, creationTimestamp: '2026-06-01T11:12:00Z', labels: {app: sdk}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: sdk, uid: 184f68fd-9dec-4988-8519-5a0a7d1b48c8, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: sdk, image: 'registry.example.com/sdk:1.1', volumeMounts: [{name: certs, mountPath: /data}]}], volumes: [{name: certs, secret: {secretName: sdk-tls, items: [{key: tls.crt, path: tls.crt}, {key: ca.crt, path: ca.crt}]}}], nodeName: n1}
  status: {phase: Pending, startTime: '2026-06-01T11:12:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:12:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:12:00Z', reason: ContainersNotReady}], containerStatuses: [{name: sdk, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: transcode-cdr5c.18b4f1e0b2861968, namespace: media, uid: 24e89ed3-4852-400a-9a4b-8f673a3ceb85, creationTimestamp: '2026-06-01T11:35:00Z'}
  type: Warning
  reason: FailedMount
  regarding: {apiVersion: v1, kind: Pod, namespace: media, name: transcode-cdr5c, uid: 1c06c66b-3f12-46fd-8649-64ece7047827}
  note: 'MountVolume.SetUp failed for volume "dri" : hostPath type check failed, /dev/dri/renderD128 is not a character device, unable to determine its type: path "/dev/dri/renderD128" does not exist'
  eventTime: null
  deprecatedCount: 20
  deprecatedFirstTimestamp: '2026-06-01T11:35:00Z'
  deprecatedLastTimestamp: '2026-06-01T11:59:00Z'
  deprecatedSource: {component: kubelet, host: n1}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: sdk-0.18b4f09f61750df8, namespace: vault, uid: 2a73d55c-cccc-4aba-9a20-5b3b256a7271, creationTimestamp: '2026-06-01T11:12:00Z'}
  type: Warning
  reason: FailedMount
  regarding: {apiVersion: v1, kind: Pod, namespace: vault, name: sdk-0, uid: 147e9152-1ccc-4151-92e6-954ed3e97b8e}
  note: 'MountVolume.SetUp failed for volume "certs" : references non-existent secret key: ca.crt'
  eventTime: null
  deprecatedCount: 31
  deprecatedFirstTimestamp: '2026-06-01T11:12:00Z'
  deprecatedLastTimestamp: '2026-06-01T11:59:00Z'
  deprecatedSource: {component: kubelet, host: n1}
