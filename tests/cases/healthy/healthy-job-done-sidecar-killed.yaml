# source: none; derived from Kubernetes' documented behaviour
# story: A Job succeeded on its second pod; each time the kubelet killed its sidecar, which exited with 137.
# expect: healthy
# quiet: container-crashing, container-oom-killed, job-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: app-1, uid: d7ec1f77-a684-4cc9-b404-f1bc913d09cd, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.33.4, containerRuntimeVersion: 'containerd://2.0.5', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: load, namespace: etl, uid: b4e219dc-23b8-436c-852b-58501637c769, creationTimestamp: '2026-06-01T11:45:00Z', generation: 1}
  spec:
    template:
      metadata: {labels: {job-name: load}}
      spec: {initContainers: [{name: sql-proxy, image: 'registry.example.com/sql-proxy:2.6.1', restartPolicy: Always}], containers: [{name: load, image: 'registry.example.com/load:4.2.5'}], restartPolicy: Never}
  status: {startTime: '2026-06-01T11:45:00Z', completionTime: '2026-06-01T11:52:36Z', succeeded: 1, failed: 1, conditions: [{type: Complete, status: 'True', lastTransitionTime: '2026-06-01T11:52:36Z'}]}
- apiVersion: v1
  kind: Pod
  metadata:
    name: load-8rgn8
    namespace: etl
    uid: 4635076d-dfb4-4106-bbae-2ace38020533
    creationTimestamp: '2026-06-01T11:45:00Z'
    labels: {job-name: load}
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load, uid: b4e219dc-23b8-436c-852b-58501637c769, controller: true}]
  spec:
    nodeName: app-1
    initContainers: [{name: sql-proxy, image: 'registry.example.com/sql-proxy:2.6.1', restartPolicy: Always}]
    containers: [{name: load, image: 'registry.example.com/load:4.2.5'}]
    restartPolicy: Never
  status:
    phase: Failed
    startTime: '2026-06-01T11:45:00Z'
    podIP: 192.0.2.101
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:45:04Z'}
    - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-06-01T11:46:00Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:45:00Z'}
    initContainerStatuses:
    - {name: sql-proxy, image: 'registry.example.com/sql-proxy:2.6.1', ready: false, started: false, restartCount: 0, state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-06-01T11:45:03Z', finishedAt: '2026-06-01T11:46:30Z'}}}
    containerStatuses:
    - {name: load, image: 'registry.example.com/load:4.2.5', ready: false, started: false, restartCount: 0, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:45:06Z', finishedAt: '2026-06-01T11:46:00Z'}}}
- apiVersion: v1
  kind: Pod
  metadata:
    name: load-m4s7h
    namespace: etl
    uid: 339b7ec6-aad9-439d-9e60-10fcbdc98b78
    creationTimestamp: '2026-06-01T11:46:42Z'
    labels: {job-name: load}
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load, uid: b4e219dc-23b8-436c-852b-58501637c769, controller: true}]
  spec:
    nodeName: app-1
    initContainers: [{name: sql-proxy, image: 'registry.example.com/sql-proxy:2.6.1', restartPolicy: Always}]
    containers: [{name: load, image: 'registry.example.com/load:4.2.5'}]
    restartPolicy: Never
  status:
    phase: Succeeded
    startTime: '2026-06-01T11:46:42Z'
    podIP: 192.0.2.102
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:46:46Z'}
    - {type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-06-01T11:52:00Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:46:42Z'}
    initContainerStatuses:
    - {name: sql-proxy, image: 'registry.example.com/sql-proxy:2.6.1', ready: false, started: false, restartCount: 0, state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-06-01T11:46:45Z', finishedAt: '2026-06-01T11:52:30Z'}}}
    containerStatuses:
    - {name: load, image: 'registry.example.com/load:4.2.5', ready: false, started: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-06-01T11:46:48Z', finishedAt: '2026-06-01T11:52:00Z'}}}
- apiVersion: v1
  kind: Event
  metadata: {name: load-m4s7h.18b4f2ce5b47ca4b, namespace: etl, creationTimestamp: '2026-06-01T11:52:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: etl, name: load-m4s7h, uid: 339b7ec6-aad9-439d-9e60-10fcbdc98b78, fieldPath: 'spec.initContainers{sql-proxy}'}
  type: Normal
  reason: Killing
  message: Stopping container sql-proxy
  count: 1
  firstTimestamp: '2026-06-01T11:52:00Z'
  lastTimestamp: '2026-06-01T11:52:00Z'
  source: {component: kubelet, host: app-1}
