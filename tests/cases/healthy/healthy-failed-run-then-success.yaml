# source: none; derived from Kubernetes' documented behaviour
# story: An hourly job was killed for memory at 10:30 and succeeded at 11:30; a second CronJob is suspended.
# expect: healthy
# quiet: job-failed, container-oom-killed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: app-1, uid: d7385d15-0fbe-44e7-b07e-0dd747b594bb, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.5, containerRuntimeVersion: 'containerd://1.7.27', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: batch/v1
  kind: CronJob
  metadata: {name: backup, namespace: ops, uid: 2206c375-c480-40c0-96cc-f54f58b30c6d, creationTimestamp: '2026-05-12T12:00:00Z'}
  spec:
    schedule: 30 * * * *
    jobTemplate:
      spec: {backoffLimit: 0, template: {spec: {restartPolicy: Never, containers: [{name: backup, image: 'registry.example.com/backup:2.0.1', resources: {requests: {memory: 256Mi}, limits: {memory: 256Mi}}}]}}}
  status: {lastScheduleTime: '2026-06-01T11:30:00Z', lastSuccessfulTime: '2026-06-01T11:32:00Z'}
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: backup-29671830
    namespace: ops
    uid: f47caa99-f271-4262-8f5a-474c4f1c6cce
    creationTimestamp: '2026-06-01T10:30:00Z'
    generation: 1
    ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: backup, uid: 2206c375-c480-40c0-96cc-f54f58b30c6d, controller: true}]
  spec:
    backoffLimit: 0
    template:
      metadata: {labels: {job-name: backup-29671830}}
      spec: {containers: [{name: backup, image: 'registry.example.com/backup:2.0.1', resources: {requests: {memory: 256Mi}, limits: {memory: 256Mi}}}], restartPolicy: Never}
  status:
    startTime: '2026-06-01T10:30:00Z'
    failed: 1
    conditions: [{type: Failed, status: 'True', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit, lastTransitionTime: '2026-06-01T10:31:00Z'}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: backup-29671830-4qhh5
    namespace: ops
    uid: 69dc455b-16d8-4289-8680-1ffab0478c2d
    creationTimestamp: '2026-06-01T10:30:00Z'
    labels: {job-name: backup-29671830}
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: backup-29671830, uid: f47caa99-f271-4262-8f5a-474c4f1c6cce, controller: true}]
  spec: {nodeName: app-1, containers: [{name: backup, image: 'registry.example.com/backup:2.0.1', resources: {requests: {memory: 256Mi}, limits: {memory: 256Mi}}}], restartPolicy: Never}
  status:
    phase: Failed
    startTime: '2026-06-01T10:30:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-06-01T10:30:54Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:30:00Z'}]
    containerStatuses:
    - {name: backup, image: 'registry.example.com/backup:2.0.1', ready: false, started: false, restartCount: 0, state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-06-01T10:30:06Z', finishedAt: '2026-06-01T10:30:54Z'}}}
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: backup-29671890
    namespace: ops
    uid: ab17166c-f691-472b-9c3a-f3927a48b1e7
    creationTimestamp: '2026-06-01T11:30:00Z'
    generation: 1
    ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: backup, uid: 2206c375-c480-40c0-96cc-f54f58b30c6d, controller: true}]
  spec:
    backoffLimit: 0
    template:
      metadata: {labels: {job-name: backup-29671890}}
      spec: {containers: [{name: backup, image: 'registry.example.com/backup:2.0.1', resources: {requests: {memory: 256Mi}, limits: {memory: 256Mi}}}], restartPolicy: Never}
  status: {startTime: '2026-06-01T11:30:00Z', completionTime: '2026-06-01T11:32:00Z', succeeded: 1, conditions: [{type: Complete, status: 'True', lastTransitionTime: '2026-06-01T11:32:00Z'}]}
- apiVersion: v1
  kind: Pod
  metadata:
    name: backup-29671890-l9zgc
    namespace: ops
    uid: 00a3dcb5-b9f3-43e7-8e74-7822e7ff73f7
    creationTimestamp: '2026-06-01T11:30:00Z'
    labels: {job-name: backup-29671890}
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: backup-29671890, uid: ab17166c-f691-472b-9c3a-f3927a48b1e7, controller: true}]
  spec: {nodeName: app-1, containers: [{name: backup, image: 'registry.example.com/backup:2.0.1', resources: {requests: {memory: 256Mi}, limits: {memory: 256Mi}}}], restartPolicy: Never}
  status:
    phase: Succeeded
    startTime: '2026-06-01T11:30:00Z'
    podIP: 192.0.2.102
    conditions: [{type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-06-01T11:31:54Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:30:00Z'}]
    containerStatuses:
    - {name: backup, image: 'registry.example.com/backup:2.0.1', ready: false, started: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-06-01T11:30:06Z', finishedAt: '2026-06-01T11:31:54Z'}}}
- apiVersion: batch/v1
  kind: CronJob
  metadata: {name: prune, namespace: ops, uid: fdee6e3e-5243-4481-aeb0-ceaea405fd52, creationTimestamp: '2026-05-12T12:00:00Z'}
  spec: {schedule: '*/10 * * * *', suspend: true, jobTemplate: {spec: {backoffLimit: 0, template: {spec: {restartPolicy: Never, containers: [{name: prune, image: 'registry.example.com/prune:4.5.4'}]}}}}}
  status: {lastScheduleTime: '2026-05-23T12:00:00Z'}
