# source: none; derived from Kubernetes' documented behaviour
# story: The program exits with code 3 seconds after each start. Its readiness probe is refused meanwhile, which is a symptom; on 1.35 the status shows terminated, not CrashLoopBackOff.
# expect: container-crashing StatefulSet/crm/sync
# quiet: probe-failing, container-oom-killed, node-restart-storm
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: app-1, uid: 274547ff-f30a-464b-b3c3-f5be389f1f33, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.35.2, containerRuntimeVersion: 'containerd://2.2.1', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: sync, namespace: crm, uid: 248938d6-da49-4a02-a1ed-2c68273e47be, creationTimestamp: '2026-06-01T11:23:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {app: sync}}
    template:
      metadata: {labels: {app: sync}}
      spec: {containers: [{name: sync, image: 'registry.example.com/sync:3.7.5', ports: [{name: http, containerPort: 8080}], readinessProbe: {httpGet: {path: /healthz, port: 8080}}}]}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: sync-0
    namespace: crm
    uid: 0c94e035-e761-4216-949a-e4640601b870
    creationTimestamp: '2026-06-01T11:23:00Z'
    labels: {app: sync}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: sync, uid: 248938d6-da49-4a02-a1ed-2c68273e47be, controller: true}]
  spec: {nodeName: app-1, containers: [{name: sync, image: 'registry.example.com/sync:3.7.5', ports: [{name: http, containerPort: 8080}], readinessProbe: {httpGet: {path: /healthz, port: 8080}}}]}
  status:
    phase: Running
    startTime: '2026-06-01T11:23:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:23:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:23:00Z'}]
    containerStatuses:
    - name: sync
      image: 'registry.example.com/sync:3.7.5'
      ready: false
      started: false
      restartCount: 11
      state: {terminated: {exitCode: 3, reason: Error, startedAt: '2026-06-01T11:59:00Z', finishedAt: '2026-06-01T11:59:06Z'}}
      lastState: {terminated: {exitCode: 3, reason: Error, startedAt: '2026-06-01T11:53:48Z', finishedAt: '2026-06-01T11:53:54Z'}}
- apiVersion: v1
  kind: Event
  metadata: {name: sync-0.18b4f13a70d4ee94, namespace: crm, creationTimestamp: '2026-06-01T11:23:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: crm, name: sync-0, uid: 0c94e035-e761-4216-949a-e4640601b870, fieldPath: 'spec.containers{sync}'}
  type: Warning
  reason: Unhealthy
  message: 'Readiness probe failed: Get "http://192.0.2.101:8080/healthz": dial tcp 192.0.2.101:8080: connect: connection refused'
  count: 12
  firstTimestamp: '2026-06-01T11:23:06Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: app-1}
- apiVersion: v1
  kind: Event
  metadata: {name: sync-0.18b4f13ed5aded91, namespace: crm, creationTimestamp: '2026-06-01T11:23:24Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: crm, name: sync-0, uid: 0c94e035-e761-4216-949a-e4640601b870, fieldPath: 'spec.containers{sync}'}
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container sync in pod sync-0_crm(0c94e035-e761-4216-949a-e4640601b870)
  count: 44
  firstTimestamp: '2026-06-01T11:23:24Z'
  lastTimestamp: '2026-06-01T11:59:12Z'
  source: {component: kubelet, host: app-1}
- apiVersion: v1
  kind: Pod
  metadata: {name: portal, namespace: crm, uid: c698c5a8-303e-4b5e-a226-0748b28679fb, creationTimestamp: '2026-05-29T12:00:00Z'}
  spec: {nodeName: app-1, containers: [{name: portal, image: 'registry.example.com/portal:3.9.5'}]}
  status:
    phase: Running
    startTime: '2026-05-29T12:00:00Z'
    podIP: 192.0.2.102
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-29T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-29T12:00:00Z'}]
    containerStatuses: [{name: portal, image: 'registry.example.com/portal:3.9.5', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-29T12:00:06Z'}}}]
