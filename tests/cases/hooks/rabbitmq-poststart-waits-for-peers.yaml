# source: https://github.com/bitnami/charts/issues/6523
# story: After a forced kill the first broker waits for its peers, its hook waits for the broker, and the peers wait for the first pod to be Ready.
# expect: poststart-hook-hung StatefulSet/mq/rabbitmq
# mention: postStart
# quiet: mount-failed, poststart-hook-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: gke-stateful-1, uid: 7db5462b-a123-4b09-b140-914c359c127c, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.27.11-gke.1062000, containerRuntimeVersion: 'containerd://1.7.10'}}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: rabbitmq, namespace: mq, uid: 9282c3ec-6a2b-4456-b085-6ea97229683c, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 3, selector: {matchLabels: {app: rabbitmq}}, template: {metadata: {labels: {app: rabbitmq}}, spec: {containers: [{name: rabbitmq, image: 'registry.example.com/rabbitmq:5.9', lifecycle: {postStart: {exec: {command: [/bin/bash, -ec, until rabbitmqctl cluster_status >/dev/null; do sleep 5; done; rabbitmq-queues rebalance all]}}}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: rabbitmq-0, namespace: mq, uid: 339699a6-b47f-465a-9e5b-722b2e8944da, creationTimestamp: '2026-06-01T11:23:00Z', labels: {app: rabbitmq}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: rabbitmq, uid: 9282c3ec-6a2b-4456-b085-6ea97229683c, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: rabbitmq, image: 'registry.example.com/rabbitmq:5.9', lifecycle: {postStart: {exec: {command: [/bin/bash, -ec, until rabbitmqctl cluster_status >/dev/null; do sleep 5; done; rabbitmq-queues rebalance all]}}}}], nodeName: gke-stateful-1}
  status: {phase: Pending, startTime: '2026-06-01T11:23:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:23:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:23:00Z', reason: ContainersNotReady}], containerStatuses: [{name: rabbitmq, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: rabbitmq-0.18b4f13d3cf15c4e, namespace: mq, uid: be46bc71-70ba-414c-b77d-112f16af4210, creationTimestamp: '2026-06-01T11:23:18Z'}
  type: Normal
  reason: Created
  involvedObject: {apiVersion: v1, kind: Pod, namespace: mq, name: rabbitmq-0, uid: 339699a6-b47f-465a-9e5b-722b2e8944da, fieldPath: 'spec.containers{rabbitmq}'}
  message: Created container rabbitmq
  count: 1
  firstTimestamp: '2026-06-01T11:23:18Z'
  lastTimestamp: '2026-06-01T11:23:18Z'
  source: {component: kubelet, host: gke-stateful-1}
- apiVersion: v1
  kind: Event
  metadata: {name: rabbitmq-0.18b4f13d3b1e76a3, namespace: mq, uid: a43344dc-ff54-43f1-a604-9ce1e5c57a26, creationTimestamp: '2026-06-01T11:23:18Z'}
  type: Normal
  reason: Started
  involvedObject: {apiVersion: v1, kind: Pod, namespace: mq, name: rabbitmq-0, uid: 339699a6-b47f-465a-9e5b-722b2e8944da, fieldPath: 'spec.containers{rabbitmq}'}
  message: Started container rabbitmq
  count: 1
  firstTimestamp: '2026-06-01T11:23:18Z'
  lastTimestamp: '2026-06-01T11:23:18Z'
  source: {component: kubelet, host: gke-stateful-1}
