# source: https://github.com/ietf-tools/datatracker/pull/9030
# story: The broker's liveness command needs longer than its time-out, so a working broker is killed again and again; a longer time-out was the fix.
# expect: probe-failing StatefulSet/mq/rabbitmq
# mention: timeout | time-out | timed out | times out
# quiet: container-oom-killed, container-crashing
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: mq-1, uid: f1c608f9-724b-44d0-8c43-207a4485f364, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.5, containerRuntimeVersion: 'containerd://1.7.27', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: rabbitmq, namespace: mq, uid: 0aa37266-c926-4aa3-b994-a275d76901e0, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {app: rabbitmq}}
    template:
      metadata: {labels: {app: rabbitmq}}
      spec:
        containers:
        - {name: rabbitmq, image: 'registry.example.com/rabbitmq:2.3.5', resources: {requests: {memory: 2Gi}, limits: {memory: 2Gi}}, livenessProbe: {exec: {command: [rabbitmq-diagnostics, -q, ping]}, timeoutSeconds: 5, periodSeconds: 30, failureThreshold: 3}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rabbitmq-0
    namespace: mq
    uid: 2526e368-7a9d-47dc-af49-8e18e5da4873
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: rabbitmq}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: rabbitmq, uid: 0aa37266-c926-4aa3-b994-a275d76901e0, controller: true}]
  spec:
    nodeName: mq-1
    containers:
    - {name: rabbitmq, image: 'registry.example.com/rabbitmq:2.3.5', resources: {requests: {memory: 2Gi}, limits: {memory: 2Gi}}, livenessProbe: {exec: {command: [rabbitmq-diagnostics, -q, ping]}, timeoutSeconds: 5, periodSeconds: 30, failureThreshold: 3}}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:58:30Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses:
    - name: rabbitmq
      image: 'registry.example.com/rabbitmq:2.3.5'
      ready: false
      started: false
      restartCount: 16
      state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=rabbitmq pod=rabbitmq-0_mq(2526e368-7a9d-47dc-af49-8e18e5da4873)}}
      lastState: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-06-01T11:56:30Z', finishedAt: '2026-06-01T11:58:30Z'}}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: rabbitmq-0.18b4eee06d86f214, namespace: mq, creationTimestamp: '2026-06-01T10:40:00Z'}
  regarding: {apiVersion: v1, kind: Pod, namespace: mq, name: rabbitmq-0, uid: 2526e368-7a9d-47dc-af49-8e18e5da4873, fieldPath: 'spec.containers{rabbitmq}'}
  type: Warning
  reason: Unhealthy
  note: 'Liveness probe failed: command timed out: "rabbitmq-diagnostics -q ping" timed out after 5s'
  eventTime: null
  deprecatedCount: 51
  deprecatedFirstTimestamp: '2026-06-01T10:40:00Z'
  deprecatedLastTimestamp: '2026-06-01T11:58:00Z'
  deprecatedSource: {component: kubelet, host: mq-1}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: rabbitmq-0.18b4eeee58997876, namespace: mq, creationTimestamp: '2026-06-01T10:41:00Z'}
  regarding: {apiVersion: v1, kind: Pod, namespace: mq, name: rabbitmq-0, uid: 2526e368-7a9d-47dc-af49-8e18e5da4873, fieldPath: 'spec.containers{rabbitmq}'}
  type: Normal
  reason: Killing
  note: 'Container rabbitmq failed liveness probe, will be restarted'
  eventTime: null
  deprecatedCount: 17
  deprecatedFirstTimestamp: '2026-06-01T10:41:00Z'
  deprecatedLastTimestamp: '2026-06-01T11:58:00Z'
  deprecatedSource: {component: kubelet, host: mq-1}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: rabbitmq-0.18b4efa3fd8fe40b, namespace: mq, creationTimestamp: '2026-06-01T10:54:00Z'}
  regarding: {apiVersion: v1, kind: Pod, namespace: mq, name: rabbitmq-0, uid: 2526e368-7a9d-47dc-af49-8e18e5da4873, fieldPath: 'spec.containers{rabbitmq}'}
  type: Warning
  reason: BackOff
  note: Back-off restarting failed container rabbitmq in pod rabbitmq-0_mq(2526e368-7a9d-47dc-af49-8e18e5da4873)
  eventTime: null
  deprecatedCount: 130
  deprecatedFirstTimestamp: '2026-06-01T10:54:00Z'
  deprecatedLastTimestamp: '2026-06-01T11:58:48Z'
  deprecatedSource: {component: kubelet, host: mq-1}
