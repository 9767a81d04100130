# source: https://github.com/devtron-labs/devtron/issues/5186
# story: The hook stops the main process and dies with it on every termination; the pods that failed are gone, and the one left has the same hook.
# expect: prestop-hook-failed Deployment/jobs/sidekiq
# mention: preStop
# quiet: pod-stuck-terminating
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: d720e00e-6fbf-4884-b6f7-c4f32d42cfd8, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.28.9-eks-036c24b, containerRuntimeVersion: 'containerd://1.7.11'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: sidekiq, namespace: jobs, uid: 4f60dc3c-079e-448f-952a-f78a1a88b4ff, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: sidekiq}}, template: {metadata: {labels: {app: sidekiq}}, spec: {containers: [{name: sidekiq, image: 'registry.example.com/sidekiq:5.4', lifecycle: {preStop: {exec: {command: [/bin/sh, -c, bundle exec sidekiqctl stop tmp/pids/main.pid 30]}}}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: sidekiq-4jq75jrtr, namespace: jobs, uid: a620de24-0f57-4014-b748-9d2e3d73ea70, creationTimestamp: '2026-05-02T12:00:00Z', labels: {app: sidekiq, pod-template-hash: 4jq75jrtr}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: sidekiq, uid: 4f60dc3c-079e-448f-952a-f78a1a88b4ff, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: sidekiq, pod-template-hash: 4jq75jrtr}}}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: sidekiq-4jq75jrtr-kprjw, namespace: jobs, uid: 88da8379-86b2-4d86-8187-2cf7d27cfff0, creationTimestamp: '2026-05-30T12:00:00Z', labels: {app: sidekiq, pod-template-hash: 4jq75jrtr}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: sidekiq-4jq75jrtr, uid: a620de24-0f57-4014-b748-9d2e3d73ea70, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: sidekiq, image: 'registry.example.com/sidekiq:5.4', lifecycle: {preStop: {exec: {command: [/bin/sh, -c, bundle exec sidekiqctl stop tmp/pids/main.pid 30]}}}}], nodeName: n1}
  status: {phase: Running, startTime: '2026-05-30T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-30T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-30T12:00:06Z'}], containerStatuses: [{name: sidekiq, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-30T12:00:06Z'}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: sidekiq-4jq75jrtr-9q5fl.18b4f0ad59860e02, namespace: jobs, uid: 814a2c50-cc5b-4669-8947-8fa955df90a2, creationTimestamp: '2026-06-01T11:13:00Z'}
  type: Warning
  reason: FailedPreStopHook
  involvedObject: {apiVersion: v1, kind: Pod, namespace: jobs, name: sidekiq-4jq75jrtr-9q5fl, uid: 2dd52690-f8f7-42b1-b9ae-bdba0b6be4a1, fieldPath: 'spec.containers{sidekiq}'}
  message: PreStopHook failed
  count: 1
  firstTimestamp: '2026-06-01T11:13:00Z'
  lastTimestamp: '2026-06-01T11:13:00Z'
  source: {component: kubelet, host: n1}
- apiVersion: v1
  kind: Event
  metadata: {name: sidekiq-4jq75jrtr-mwq5x.18b4f21893710bd1, namespace: jobs, uid: 9f70f1c5-3317-438e-a6d0-f05728d8a8da, creationTimestamp: '2026-06-01T11:39:00Z'}
  type: Warning
  reason: FailedPreStopHook
  involvedObject: {apiVersion: v1, kind: Pod, namespace: jobs, name: sidekiq-4jq75jrtr-mwq5x, uid: 8cba089b-b61a-47a0-aa8d-695fbd0554f7, fieldPath: 'spec.containers{sidekiq}'}
  message: PreStopHook failed
  count: 1
  firstTimestamp: '2026-06-01T11:39:00Z'
  lastTimestamp: '2026-06-01T11:39:00Z'
  source: {component: kubelet, host: n1}
- apiVersion: v1
  kind: Event
  metadata: {name: sidekiq-4jq75jrtr-cttjr.18b4f328f926180d, namespace: jobs, uid: e74ca253-9717-4841-8583-6ec6a7b91b7b, creationTimestamp: '2026-06-01T11:58:30Z'}
  type: Warning
  reason: FailedPreStopHook
  involvedObject: {apiVersion: v1, kind: Pod, namespace: jobs, name: sidekiq-4jq75jrtr-cttjr, uid: 400d29c6-bf24-4ec2-95eb-20b16b4dcc91, fieldPath: 'spec.containers{sidekiq}'}
  message: PreStopHook failed
  count: 1
  firstTimestamp: '2026-06-01T11:58:30Z'
  lastTimestamp: '2026-06-01T11:58:30Z'
  source: {component: kubelet, host: n1}
