# source: none; derived from Kubernetes' documented behaviour
# story: Three workloads on a node have high restart counts from days ago, one of them for memory; all have run since.
# expect: healthy
# quiet: container-crashing, container-oom-killed, node-restart-storm
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: app-1, uid: 5226c1fc-3612-4280-b92b-aa1822509365, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.29.14, containerRuntimeVersion: 'cri-o://1.29.13', osImage: Rocky Linux 9.5 (Blue Onyx), kernelVersion: 5.14.0-503.40.1.el9_5.x86_64, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: ingest, namespace: a, uid: 8703eaeb-6024-4bdd-b867-1bba7ecad60b, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec: {replicas: 1, selector: {matchLabels: {app: ingest}}, template: {metadata: {labels: {app: ingest}}, spec: {containers: [{name: ingest, image: 'registry.example.com/ingest:2.7.4'}]}}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: ingest-0
    namespace: a
    uid: d15b297d-fd34-4778-bccd-2385db605403
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: ingest}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: ingest, uid: 8703eaeb-6024-4bdd-b867-1bba7ecad60b, controller: true}]
  spec: {nodeName: app-1, containers: [{name: ingest, image: 'registry.example.com/ingest:2.7.4'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-29T12:00:02Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses:
    - name: ingest
      image: 'registry.example.com/ingest:2.7.4'
      ready: true
      started: true
      restartCount: 212
      state: {running: {startedAt: '2026-05-29T12:00:00Z'}}
      lastState: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-05-29T11:53:00Z', finishedAt: '2026-05-29T11:55:00Z'}}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: mailer, namespace: b, uid: 33834348-d4d0-4e3a-9299-8cd9563486b0, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec: {replicas: 1, selector: {matchLabels: {app: mailer}}, template: {metadata: {labels: {app: mailer}}, spec: {containers: [{name: mailer, image: 'registry.example.com/mailer:2.10.2'}]}}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: mailer-0
    namespace: b
    uid: f2d60a9a-8e42-4028-9b55-3db5ee11693c
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: mailer}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: mailer, uid: 33834348-d4d0-4e3a-9299-8cd9563486b0, controller: true}]
  spec: {nodeName: app-1, containers: [{name: mailer, image: 'registry.example.com/mailer:2.10.2'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.102
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-26T12:00:02Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses:
    - name: mailer
      image: 'registry.example.com/mailer:2.10.2'
      ready: true
      started: true
      restartCount: 37
      state: {running: {startedAt: '2026-05-26T12:00:00Z'}}
      lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-05-26T11:53:00Z', finishedAt: '2026-05-26T11:55:00Z'}}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: cron, namespace: c, uid: 0a9fc51c-2919-44c7-9067-b49c7b010f81, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec: {replicas: 1, selector: {matchLabels: {app: cron}}, template: {metadata: {labels: {app: cron}}, spec: {containers: [{name: cron, image: 'registry.example.com/cron:1.3.3'}]}}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: cron-0
    namespace: c
    uid: 631df4f1-17be-4f82-ad5d-c78b0a6ba218
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: cron}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: cron, uid: 0a9fc51c-2919-44c7-9067-b49c7b010f81, controller: true}]
  spec: {nodeName: app-1, containers: [{name: cron, image: 'registry.example.com/cron:1.3.3'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.103
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-31T12:00:02Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses:
    - name: cron
      image: 'registry.example.com/cron:1.3.3'
      ready: true
      started: true
      restartCount: 9
      state: {running: {startedAt: '2026-05-31T12:00:00Z'}}
      lastState: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-05-31T11:53:00Z', finishedAt: '2026-05-31T11:55:00Z'}}
