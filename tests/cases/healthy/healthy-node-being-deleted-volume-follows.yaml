# source: none; derived from Kubernetes' documented behaviour
# story: A node is being deleted for consolidation; a moved pod has waited four minutes for its disk, and another uses its long grace period.
# expect: healthy
# quiet: node-not-ready, disruption-budget-blocks
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: pool-1, uid: 77bc8927-1f96-4379-90db-274049d1fd34, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.31.7-eks-473151a, containerRuntimeVersion: 'containerd://1.7.27', osImage: Amazon Linux 2023.7.20250512, kernelVersion: 6.1.134-152.225.amzn2023.x86_64, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: pool-2, uid: 2ae841e4-3579-4973-83fd-69285756d639, creationTimestamp: '2026-04-22T12:00:00Z', deletionTimestamp: '2026-06-01T11:55:00Z', finalizers: [karpenter.sh/termination]}
  spec: {taints: [{key: karpenter.sh/disrupted, effect: NoSchedule}]}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.31.7-eks-473151a, containerRuntimeVersion: 'containerd://1.7.27', osImage: Amazon Linux 2023.7.20250512, kernelVersion: 6.1.134-152.225.amzn2023.x86_64, architecture: amd64}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data-store-0, namespace: db, uid: 839e5b51-cb79-4ee9-ad22-e46948c7efb4, creationTimestamp: '2026-05-20T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], volumeName: pvc-f6bbebe2-5f73-4961-b030-930e6d3093bb}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: store, namespace: db, uid: 4f71b568-77e8-4df4-9f05-591eed59da00, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec: {replicas: 1, selector: {matchLabels: {app: store}}, template: {metadata: {labels: {app: store}}, spec: {containers: [{name: store, image: 'registry.example.com/store:3.2.4'}]}}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: store-0
    namespace: db
    uid: f7d1c37b-7b10-4c8b-8e98-2a87c4ef5a7b
    creationTimestamp: '2026-06-01T11:56:00Z'
    labels: {app: store}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: store, uid: 4f71b568-77e8-4df4-9f05-591eed59da00, controller: true}]
  spec: {nodeName: pool-1, containers: [{name: store, image: 'registry.example.com/store:3.2.4'}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-store-0}}]}
  status:
    phase: Pending
    startTime: '2026-06-01T11:56:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:56:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:56:00Z'}]
    containerStatuses: [{name: store, image: 'registry.example.com/store:3.2.4', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: store-0.18b4f30610335ab9, namespace: db, creationTimestamp: '2026-06-01T11:56:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: db, name: store-0, uid: f7d1c37b-7b10-4c8b-8e98-2a87c4ef5a7b}
  type: Warning
  reason: FailedAttachVolume
  message: Multi-Attach error for volume "pvc-f6bbebe2-5f73-4961-b030-930e6d3093bb" Volume is already exclusively attached to one node and can't be attached to another
  count: 1
  firstTimestamp: '2026-06-01T11:56:00Z'
  lastTimestamp: '2026-06-01T11:56:00Z'
  source: {component: attachdetach-controller}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: agent, namespace: ci, uid: fa79367e-f971-4965-a1b2-144c9cfa7dda, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {app: agent}}
    template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: agent, image: 'registry.example.com/agent:1.3.2'}], terminationGracePeriodSeconds: 3600}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: agent-0
    namespace: ci
    uid: db431a7a-dde1-4c5b-b213-97591831be0c
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: agent}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: agent, uid: fa79367e-f971-4965-a1b2-144c9cfa7dda, controller: true}]
    deletionTimestamp: '2026-06-01T12:55:00Z'
    deletionGracePeriodSeconds: 3600
  spec: {nodeName: pool-2, containers: [{name: agent, image: 'registry.example.com/agent:1.3.2'}], terminationGracePeriodSeconds: 3600}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.102
    conditions:
    - {type: DisruptionTarget, status: 'True', reason: EvictionByEvictionAPI, message: 'Eviction API: evicting', lastTransitionTime: '2026-06-01T11:55:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}
    containerStatuses: [{name: agent, image: 'registry.example.com/agent:1.3.2', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
