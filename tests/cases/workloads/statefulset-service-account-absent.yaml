# source: https://github.com/zalando/postgres-operator/issues/661
# story: An operator made a database's StatefulSet but not its ServiceAccount, so there is no pod, only an Event.
# expect: pod-create-rejected StatefulSet/wiki/wiki-db
# mention: postgres-pod
# quiet: service-misconfigured
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: data-1, uid: 2b89d641-73f8-48e0-8899-79c223329dc8, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.28.15, containerRuntimeVersion: 'containerd://1.7.22', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-139-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: wiki-db, namespace: wiki, uid: 9a65a3f3-98e8-4e58-8c50-e120f70fe670, creationTimestamp: '2026-06-01T11:32:00Z', generation: 1}
  spec:
    replicas: 2
    selector: {matchLabels: {app: wiki-db}}
    template: {metadata: {labels: {app: wiki-db}}, spec: {containers: [{name: wiki-db, image: 'registry.example.com/wiki-db:5.6.3'}], serviceAccountName: postgres-pod}}
  status: {observedGeneration: 1, replicas: 0, updatedReplicas: 0, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Service
  metadata: {name: wiki-db, namespace: wiki, uid: 47ea88c2-611a-4d01-9641-96ae8be8e867, creationTimestamp: '2026-06-01T11:32:00Z'}
  spec: {type: ClusterIP, clusterIP: 192.0.2.201, selector: {app: wiki-db}, ports: [{name: pg, port: 5432, targetPort: 5432}]}
  status: {loadBalancer: {}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: wiki-db-btztj
    namespace: wiki
    uid: 3999b7fd-30d5-45c7-8288-86b638964b95
    creationTimestamp: '2026-06-01T11:32:00Z'
    labels: {kubernetes.io/service-name: wiki-db}
    ownerReferences: [{apiVersion: v1, kind: Service, name: wiki-db, uid: 47ea88c2-611a-4d01-9641-96ae8be8e867, controller: true}]
  addressType: IPv4
  endpoints: null
  ports: null
- apiVersion: v1
  kind: Pod
  metadata: {name: wiki, namespace: wiki, uid: d52c5a8a-80d5-411d-bdce-37243eb11643, creationTimestamp: '2026-05-30T12:00:00Z', labels: {app: wiki}}
  spec: {nodeName: data-1, containers: [{name: wiki, image: 'registry.example.com/wiki:2.0.3'}]}
  status:
    phase: Running
    startTime: '2026-05-30T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-30T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-30T12:00:00Z'}]
    containerStatuses: [{name: wiki, image: 'registry.example.com/wiki:2.0.3', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-30T12:00:06Z'}}}]
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: wiki-db.18b4f1b6d2b524c3, namespace: wiki, creationTimestamp: '2026-06-01T11:32:00Z'}
  regarding: {apiVersion: apps/v1, kind: StatefulSet, namespace: wiki, name: wiki-db, uid: 9a65a3f3-98e8-4e58-8c50-e120f70fe670}
  type: Warning
  reason: FailedCreate
  note: 'create Pod wiki-db-0 in StatefulSet wiki-db failed error: pods "wiki-db-0" is forbidden: error looking up service account wiki/postgres-pod: serviceaccount "postgres-pod" not found'
  eventTime: null
  deprecatedCount: 19
  deprecatedFirstTimestamp: '2026-06-01T11:32:00Z'
  deprecatedLastTimestamp: '2026-06-01T11:53:54Z'
  deprecatedSource: {component: statefulset-controller}
