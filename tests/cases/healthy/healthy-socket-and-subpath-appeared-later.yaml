# source: none; a look-alike, derived from Kubernetes' documented behaviour
# story: On a new node one pod waited for a socket that an agent creates, and another lost a subPath race once; both run.
# expect: healthy
# quiet: hostpath-check-failed, mount-path-invalid
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: db41a301-fbae-4f38-b710-5812d11feb5d, creationTimestamp: '2026-06-01T11:34:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:34:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.32.2, containerRuntimeVersion: 'containerd://2.0.5'}}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: identity-helper, namespace: mesh, uid: bd498b0f-7549-409d-8dde-d8b30772a0c7, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {selector: {matchLabels: {app: identity-helper}}, template: {metadata: {labels: {app: identity-helper}}, spec: {containers: [{name: helper, image: 'registry.example.com/helper:2.6', volumeMounts: [{name: agent, mountPath: /run/agent.sock}]}], volumes: [{name: agent, hostPath: {path: /run/spire/agent.sock, type: Socket}}]}}}
  status: {desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberReady: 1, numberAvailable: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: identity-helper-g6qj8, namespace: mesh, uid: d69185e2-71c6-467d-a8e0-c64b68170659, creationTimestamp: '2026-06-01T11:35:00Z', labels: {app: identity-helper}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: identity-helper, uid: bd498b0f-7549-409d-8dde-d8b30772a0c7, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: helper, image: 'registry.example.com/helper:2.6', volumeMounts: [{name: agent, mountPath: /run/agent.sock}]}], volumes: [{name: agent, hostPath: {path: /run/spire/agent.sock, type: Socket}}], nodeName: n1}
  status: {phase: Running, startTime: '2026-06-01T11:35:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:39:30Z'}], containerStatuses: [{name: helper, ready: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:39:30Z'}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: proxy, namespace: web, uid: 215ee5da-2117-4c4e-bc65-54a5ea62b18f, creationTimestamp: '2026-06-01T11:36:00Z'}
  spec: {containers: [{name: proxy, image: 'registry.example.com/proxy:5.2', volumeMounts: [{name: conf, mountPath: /etc/proxy.conf, subPath: proxy.conf}]}], volumes: [{name: conf, configMap: {name: proxy}}], nodeName: n1}
  status: {phase: Running, startTime: '2026-06-01T11:36:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:36:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:36:30Z'}], containerStatuses: [{name: proxy, ready: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:36:30Z'}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: identity-helper-g6qj8.18b4f1e0aea48d03, namespace: mesh, uid: 3afc39c5-d12c-40d0-9201-bec0e6393581, creationTimestamp: '2026-06-01T11:35:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: mesh, name: identity-helper-g6qj8, uid: d69185e2-71c6-467d-a8e0-c64b68170659}
  message: 'MountVolume.SetUp failed for volume "agent" : hostPath type check failed: /run/spire/agent.sock is not a socket file'
  count: 9
  firstTimestamp: '2026-06-01T11:35:00Z'
  lastTimestamp: '2026-06-01T11:37:18Z'
  source: {component: kubelet, host: n1}
- apiVersion: v1
  kind: Event
  metadata: {name: proxy.18b4f1f174716e41, namespace: web, uid: edb9c6e9-d621-4ef2-8a14-231b95532ad4, creationTimestamp: '2026-06-01T11:36:12Z'}
  type: Warning
  reason: Failed
  involvedObject: {apiVersion: v1, kind: Pod, namespace: web, name: proxy, uid: 215ee5da-2117-4c4e-bc65-54a5ea62b18f, fieldPath: 'spec.containers{proxy}'}
  message: 'Error: failed to prepare subPath for volumeMount "conf" of container "proxy"'
  count: 1
  firstTimestamp: '2026-06-01T11:36:12Z'
  lastTimestamp: '2026-06-01T11:36:12Z'
  source: {component: kubelet, host: n1}
