# source: https://github.com/helm/helm/issues/10720
# story: A chart's post-upgrade Job exited non-zero on every try and gave up.
# expect: job-failed Job/crm/crm-migrate
# mention: backoff | retries | exit
# quiet: container-crashing
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: aks-pool-0, uid: 8490c25e-8ace-4dab-83f5-639bcc746c03, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.31.8, containerRuntimeVersion: 'containerd://1.7.27-1', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-1088-azure, architecture: amd64}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: crm-migrate, namespace: crm, uid: ac7b0ea4-1ce1-48bb-ac1e-8853d41d1163, creationTimestamp: '2026-06-01T11:26:00Z', generation: 1, annotations: {helm.sh/hook: post-upgrade}}
  spec: {backoffLimit: 1, template: {metadata: {labels: {job-name: crm-migrate}}, spec: {containers: [{name: migrate, image: 'registry.example.com/migrate:5.11.6'}], restartPolicy: Never}}}
  status:
    startTime: '2026-06-01T11:26:00Z'
    failed: 2
    conditions: [{type: Failed, status: 'True', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit, lastTransitionTime: '2026-06-01T11:27:12Z'}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: crm-migrate-hm999
    namespace: crm
    uid: 06f5d7d8-3c7e-4cbb-8887-0cb06966ef53
    creationTimestamp: '2026-06-01T11:26:00Z'
    labels: {job-name: crm-migrate}
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: crm-migrate, uid: ac7b0ea4-1ce1-48bb-ac1e-8853d41d1163, controller: true}]
  spec: {nodeName: aks-pool-0, containers: [{name: migrate, image: 'registry.example.com/migrate:5.11.6'}], restartPolicy: Never}
  status:
    phase: Failed
    startTime: '2026-06-01T11:26:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-06-01T11:26:24Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:26:00Z'}]
    containerStatuses:
    - {name: migrate, image: 'registry.example.com/migrate:5.11.6', ready: false, started: false, restartCount: 0, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:26:06Z', finishedAt: '2026-06-01T11:26:24Z'}}}
- apiVersion: v1
  kind: Pod
  metadata:
    name: crm-migrate-r4s2h
    namespace: crm
    uid: 5cbbed30-b629-4947-962d-4a9f9e2d83b6
    creationTimestamp: '2026-06-01T11:26:42Z'
    labels: {job-name: crm-migrate}
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: crm-migrate, uid: ac7b0ea4-1ce1-48bb-ac1e-8853d41d1163, controller: true}]
  spec: {nodeName: aks-pool-0, containers: [{name: migrate, image: 'registry.example.com/migrate:5.11.6'}], restartPolicy: Never}
  status:
    phase: Failed
    startTime: '2026-06-01T11:26:42Z'
    podIP: 192.0.2.102
    conditions: [{type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-06-01T11:27:06Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:26:42Z'}]
    containerStatuses:
    - {name: migrate, image: 'registry.example.com/migrate:5.11.6', ready: false, started: false, restartCount: 0, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:26:48Z', finishedAt: '2026-06-01T11:27:06Z'}}}
- apiVersion: v1
  kind: Event
  metadata: {name: crm-migrate.18b4f173c7a68523, namespace: crm, creationTimestamp: '2026-06-01T11:27:12Z'}
  involvedObject: {apiVersion: batch/v1, kind: Job, namespace: crm, name: crm-migrate, uid: ac7b0ea4-1ce1-48bb-ac1e-8853d41d1163}
  type: Warning
  reason: BackoffLimitExceeded
  message: Job has reached the specified backoff limit
  count: 1
  firstTimestamp: '2026-06-01T11:27:12Z'
  lastTimestamp: '2026-06-01T11:27:12Z'
  source: {component: job-controller}
