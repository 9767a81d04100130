# source: https://github.com/kubernetes/kubernetes/issues/94020
# story: A node stopped reporting three hours ago. Its Events have expired; a pod is stuck terminating, a replacement does not fit and a Service has no ready endpoint.
# expect: node-not-ready Node/mgt-2
# quiet: pod-unschedulable, service-misconfigured, node-pressure, probe-failing
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: mgt-1, uid: fa4e6e05-2009-489c-949f-ee1895df1082, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '2', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.5, containerRuntimeVersion: 'containerd://1.7.27', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: mgt-2, uid: 226bb138-defb-4f6f-a1b4-7971aaffe737, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {taints: [{key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-06-01T09:00:00Z'}, {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-06-01T09:00:00Z'}]}
  status:
    allocatable: {cpu: '8', memory: 15Gi, pods: '110'}
    conditions:
    - {type: MemoryPressure, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-06-01T09:00:00Z', lastHeartbeatTime: '2026-06-01T08:58:00Z'}
    - {type: DiskPressure, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-06-01T09:00:00Z', lastHeartbeatTime: '2026-06-01T08:58:00Z'}
    - {type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-06-01T09:00:00Z', lastHeartbeatTime: '2026-06-01T08:58:00Z'}
    nodeInfo: {kubeletVersion: v1.32.5, containerRuntimeVersion: 'containerd://1.7.27', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, namespace: erp, uid: 1a0393ec-4ae9-4c4b-87ad-1e413d00654f, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec:
        containers: [{name: api, image: 'registry.example.com/api:4.10.3', ports: [{name: http, containerPort: 8080}], resources: {requests: {cpu: '3'}}, readinessProbe: {httpGet: {path: /healthz, port: 8080}}}]
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-06-01T09:05:00Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-05-20T12:00:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: api-ffd5ddfc8d
    namespace: erp
    uid: 99910d73-9581-469d-a1d8-476f1aa47afd
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: api, pod-template-hash: ffd5ddfc8d}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: api, uid: 1a0393ec-4ae9-4c4b-87ad-1e413d00654f, controller: true}]
  spec: {selector: {matchLabels: {app: api, pod-template-hash: ffd5ddfc8d}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: api-ffd5ddfc8d-q9fzq
    namespace: erp
    uid: fd8e7e03-04e8-4026-b2af-a4bb00263367
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: api, pod-template-hash: ffd5ddfc8d}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: api-ffd5ddfc8d, uid: 99910d73-9581-469d-a1d8-476f1aa47afd, controller: true}]
    deletionTimestamp: '2026-06-01T09:05:30Z'
    deletionGracePeriodSeconds: 30
  spec:
    nodeName: mgt-2
    containers: [{name: api, image: 'registry.example.com/api:4.10.3', ports: [{name: http, containerPort: 8080}], resources: {requests: {cpu: '3'}}, readinessProbe: {httpGet: {path: /healthz, port: 8080}}}]
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions:
    - {type: DisruptionTarget, status: 'True', reason: DeletionByTaintManager, message: 'Taint manager: deleting due to NoExecute taint', lastTransitionTime: '2026-06-01T09:05:00Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T09:00:00Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}
    containerStatuses: [{name: api, image: 'registry.example.com/api:4.10.3', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: api-ffd5ddfc8d-jf2cq
    namespace: erp
    uid: 25035eee-0fa9-4e46-854d-32478719d1f4
    creationTimestamp: '2026-06-01T09:05:00Z'
    labels: {app: api, pod-template-hash: ffd5ddfc8d}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: api-ffd5ddfc8d, uid: 99910d73-9581-469d-a1d8-476f1aa47afd, controller: true}]
  spec:
    containers: [{name: api, image: 'registry.example.com/api:4.10.3', ports: [{name: http, containerPort: 8080}], resources: {requests: {cpu: '3'}}, readinessProbe: {httpGet: {path: /healthz, port: 8080}}}]
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/2 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint {node.kubernetes.io/unreachable: }. preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.', lastTransitionTime: '2026-06-01T09:05:00Z'}
- apiVersion: v1
  kind: Service
  metadata: {name: api, namespace: erp, uid: f8405a7d-d2ee-4bd9-ba45-0639d1bf29ca, creationTimestamp: '2026-05-20T12:00:00Z'}
  spec: {type: ClusterIP, clusterIP: 192.0.2.201, selector: {app: api}, ports: [{name: http, port: 80, targetPort: 8080}]}
  status: {loadBalancer: {}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: api-4zfbr
    namespace: erp
    uid: a62333e5-7375-4d67-aff2-9ca4ab88bd30
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {kubernetes.io/service-name: api}
    ownerReferences: [{apiVersion: v1, kind: Service, name: api, uid: f8405a7d-d2ee-4bd9-ba45-0639d1bf29ca, controller: true}]
  addressType: IPv4
  endpoints: [{addresses: [192.0.2.101], conditions: {ready: false}, targetRef: {kind: Pod, namespace: erp, name: api-ffd5ddfc8d-q9fzq, uid: fd8e7e03-04e8-4026-b2af-a4bb00263367}}]
  ports: [{name: http, port: 8080}]
