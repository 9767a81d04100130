# source: https://github.com/vadimkim/cert-manager-webhook-hetzner/issues/19
# story: The certificate was issued some minutes after the pod was created; the pod now runs.
# expect: healthy
# quiet: config-source-missing, mount-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: dc340d2a-ae37-4313-8ce4-baa08e824bd2, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.23.17, containerRuntimeVersion: 'containerd://1.6.21'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: dns-webhook, namespace: cert-manager, uid: 4a5ea6fe-0079-4465-ab38-1f6101902a1f, creationTimestamp: '2026-06-01T11:51:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: dns-webhook}}, template: {metadata: {labels: {app: dns-webhook}}, spec: {containers: [{name: webhook, image: 'registry.example.com/webhook:2.2', volumeMounts: [{name: certs, mountPath: /data}]}], volumes: [{name: certs, secret: {secretName: dns-webhook-tls}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: dns-webhook-p8q95m29l, namespace: cert-manager, uid: bd97affc-ce4e-44ec-81bd-73c158d8f091, creationTimestamp: '2026-06-01T11:51:00Z', labels: {app: dns-webhook, pod-template-hash: p8q95m29l}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: dns-webhook, uid: 4a5ea6fe-0079-4465-ab38-1f6101902a1f, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: dns-webhook, pod-template-hash: p8q95m29l}}}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: dns-webhook-p8q95m29l-gz66f, namespace: cert-manager, uid: 7f1dba87-4b8a-45b5-a027-890f3122cf25, creationTimestamp: '2026-06-01T11:51:00Z', labels: {app: dns-webhook, pod-template-hash: p8q95m29l}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: dns-webhook-p8q95m29l, uid: bd97affc-ce4e-44ec-81bd-73c158d8f091, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: webhook, image: 'registry.example.com/webhook:2.2', volumeMounts: [{name: certs, mountPath: /data}]}], volumes: [{name: certs, secret: {secretName: dns-webhook-tls}}], nodeName: n1}
  status: {phase: Running, startTime: '2026-06-01T11:51:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:51:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:57:30Z'}], containerStatuses: [{name: webhook, ready: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:57:30Z'}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: dns-webhook-p8q95m29l-gz66f.18b4f2c03611bcbf, namespace: cert-manager, uid: e720c4f4-98e6-4e87-bf13-7c8edbf24a19, creationTimestamp: '2026-06-01T11:51:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: cert-manager, name: dns-webhook-p8q95m29l-gz66f, uid: 7f1dba87-4b8a-45b5-a027-890f3122cf25}
  message: 'MountVolume.SetUp failed for volume "certs" : secret "dns-webhook-tls" not found'
  count: 10
  firstTimestamp: '2026-06-01T11:51:00Z'
  lastTimestamp: '2026-06-01T11:55:18Z'
  source: {component: kubelet, host: n1}
- apiVersion: v1
  kind: Event
  metadata: {name: dns-webhook-p8q95m29l-gz66f.18b4f2dc26d8a1ba, namespace: cert-manager, uid: 2de95bbc-126f-4e82-9741-83388b295b14, creationTimestamp: '2026-06-01T11:53:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: cert-manager, name: dns-webhook-p8q95m29l-gz66f, uid: 7f1dba87-4b8a-45b5-a027-890f3122cf25}
  message: 'Unable to attach or mount volumes: unmounted volumes=[certs], unattached volumes=[certs]: timed out waiting for the condition'
  count: 2
  firstTimestamp: '2026-06-01T11:53:00Z'
  lastTimestamp: '2026-06-01T11:55:18Z'
  source: {component: kubelet, host: n1}
