# source: https://github.com/gopaddle-io/configurator/issues/74
# source: https://github.com/cert-manager/cert-manager/issues/6557
# story: A webhook's replacement pod cannot pull from a registry whose CA the node does not trust, so its Service is empty and pods are refused in other namespaces.
# expect: image-pull-failed Deployment/injector/injector
# mention: certificate | x509 | TLS
# quiet: pod-create-rejected, rollout-stalled, service-misconfigured
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: pool-1, uid: 06c273d1-0283-445b-aca1-2411ad0949f2, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.31.8, containerRuntimeVersion: 'containerd://1.7.27-1', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-1088-azure, architecture: amd64}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: injector, namespace: injector, uid: de357068-a9d9-45bd-9e75-e966e28e0c7b, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: injector}}
    template: {metadata: {labels: {app: injector}}, spec: {containers: [{name: injector, image: 'registry.example.com/injector:3.5.0', ports: [{name: https, containerPort: 9443}]}]}}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-06-01T11:18:00Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-05-20T12:00:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: injector-d674dc648f
    namespace: injector
    uid: 38b2d72c-9742-4c86-a28a-1d205280ff06
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: injector, pod-template-hash: d674dc648f}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: injector, uid: de357068-a9d9-45bd-9e75-e966e28e0c7b, controller: true}]
  spec: {selector: {matchLabels: {app: injector, pod-template-hash: d674dc648f}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: injector-d674dc648f-lxgm8
    namespace: injector
    uid: e1796a26-bb13-4693-b770-2ab324019861
    creationTimestamp: '2026-06-01T11:18:00Z'
    labels: {app: injector, pod-template-hash: d674dc648f}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: injector-d674dc648f, uid: 38b2d72c-9742-4c86-a28a-1d205280ff06, controller: true}]
  spec: {nodeName: pool-1, containers: [{name: injector, image: 'registry.example.com/injector:3.5.0', ports: [{name: https, containerPort: 9443}]}]}
  status:
    phase: Pending
    startTime: '2026-06-01T11:18:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:18:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:18:00Z'}]
    containerStatuses:
    - {name: injector, image: 'registry.example.com/injector:3.5.0', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example.com/injector:3.5.0"'}}}
- apiVersion: v1
  kind: Service
  metadata: {name: injector, namespace: injector, uid: 8131dc27-6563-40c9-9121-9609922041ba, creationTimestamp: '2026-05-20T12:00:00Z'}
  spec: {type: ClusterIP, clusterIP: 192.0.2.201, selector: {app: injector}, ports: [{name: https, port: 443, targetPort: 9443}]}
  status: {loadBalancer: {}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: injector-drnsw
    namespace: injector
    uid: 0bf5ef83-3d66-45f1-a5e2-2a1ae2f04308
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {kubernetes.io/service-name: injector}
    ownerReferences: [{apiVersion: v1, kind: Service, name: injector, uid: 8131dc27-6563-40c9-9121-9609922041ba, controller: true}]
  addressType: IPv4
  endpoints: [{addresses: [192.0.2.101], conditions: {ready: false}, targetRef: {kind: Pod, namespace: injector, name: injector-d674dc648f-lxgm8, uid: e1796a26-bb13-4693-b770-2ab324019861}}]
  ports: [{name: https, port: 9443}]
- apiVersion: v1
  kind: Event
  metadata: {name: injector-d674dc648f-lxgm8.18b4f0f4a7dd81b1, namespace: injector, creationTimestamp: '2026-06-01T11:18:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: injector, name: injector-d674dc648f-lxgm8, uid: e1796a26-bb13-4693-b770-2ab324019861, fieldPath: 'spec.containers{injector}'}
  type: Warning
  reason: Failed
  message: 'Failed to pull image "registry.example.com/injector:3.5.0": failed to pull and unpack image "registry.example.com/injector:3.5.0": failed to resolve reference "registry.example.com/injector:3.5.0": failed to do request: Head "https://registry.example.com/v2/injector/manifests/3.5.0": tls: failed to verify certificate: x509: certificate signed by unknown authority'
  count: 4
  firstTimestamp: '2026-06-01T11:18:06Z'
  lastTimestamp: '2026-06-01T11:21:00Z'
  source: {component: kubelet, host: pool-1}
- apiVersion: v1
  kind: Event
  metadata: {name: injector-d674dc648f-lxgm8.18b4f0f619073b04, namespace: injector, creationTimestamp: '2026-06-01T11:18:12Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: injector, name: injector-d674dc648f-lxgm8, uid: e1796a26-bb13-4693-b770-2ab324019861, fieldPath: 'spec.containers{injector}'}
  type: Normal
  reason: BackOff
  message: 'Back-off pulling image "registry.example.com/injector:3.5.0"'
  count: 168
  firstTimestamp: '2026-06-01T11:18:12Z'
  lastTimestamp: '2026-06-01T11:58:00Z'
  source: {component: kubelet, host: pool-1}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: injector, uid: 4e8c4a59-6b6e-4629-8f41-e1d7131a434c, creationTimestamp: '2026-05-20T12:00:00Z'}
  webhooks:
  - name: pods.injector.example.com
    failurePolicy: Fail
    clientConfig: {service: {namespace: injector, name: injector, path: /mutate, port: 443}}
    namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [injector]}]}
    rules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: search, namespace: shop, uid: 87cd74ab-f5d1-4c8f-a424-510784788834, creationTimestamp: '2026-06-01T11:30:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
  spec: {replicas: 2, selector: {matchLabels: {app: search}}, template: {metadata: {labels: {app: search}}, spec: {containers: [{name: search, image: 'registry.example.com/search:4.10.4'}]}}}
  status:
    observedGeneration: 1
    replicas: 0
    updatedReplicas: 0
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-06-01T11:30:00Z'}
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "search-754cbf6486" has timed out progressing., lastTransitionTime: '2026-06-01T11:40:00Z'}
    - {type: ReplicaFailure, status: 'True', reason: FailedCreate, message: 'Internal error occurred: failed calling webhook "pods.injector.example.com": failed to call webhook: Post "https://injector.injector.svc:443/mutate?timeout=10s": no endpoints available for service "injector"', lastTransitionTime: '2026-06-01T11:30:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: search-754cbf6486
    namespace: shop
    uid: b193682a-02b0-46b4-a410-8e7c56b563ac
    creationTimestamp: '2026-06-01T11:30:00Z'
    labels: {app: search, pod-template-hash: 754cbf6486}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: search, uid: 87cd74ab-f5d1-4c8f-a424-510784788834, controller: true}]
  spec: {selector: {matchLabels: {app: search, pod-template-hash: 754cbf6486}}, replicas: 2}
  status:
    replicas: 0
    readyReplicas: 0
    conditions:
    - {type: ReplicaFailure, status: 'True', reason: FailedCreate, message: 'Internal error occurred: failed calling webhook "pods.injector.example.com": failed to call webhook: Post "https://injector.injector.svc:443/mutate?timeout=10s": no endpoints available for service "injector"', lastTransitionTime: '2026-06-01T11:30:00Z'}
- apiVersion: v1
  kind: Event
  metadata: {name: search-754cbf6486.18b4f19aef68dba5, namespace: shop, creationTimestamp: '2026-06-01T11:30:00Z'}
  involvedObject: {apiVersion: apps/v1, kind: ReplicaSet, namespace: shop, name: search-754cbf6486, uid: b193682a-02b0-46b4-a410-8e7c56b563ac}
  type: Warning
  reason: FailedCreate
  message: 'Error creating: Internal error occurred: failed calling webhook "pods.injector.example.com": failed to call webhook: Post "https://injector.injector.svc:443/mutate?timeout=10s": no endpoints available for service "injector"'
  count: 19
  firstTimestamp: '2026-06-01T11:30:00Z'
  lastTimestamp: '2026-06-01T11:52:00Z'
  source: {component: replicaset-controller}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: close-books, namespace: finance, uid: 6d422df3-b9e6-4fe8-8e5d-3367fba38745, creationTimestamp: '2026-06-01T11:48:00Z', generation: 1}
  spec: {template: {metadata: {labels: {job-name: close-books}}, spec: {containers: [{name: close-books, image: 'registry.example.com/close-books:2.5.4'}], restartPolicy: Never}}}
  status: {startTime: '2026-06-01T11:48:00Z'}
- apiVersion: v1
  kind: Event
  metadata: {name: close-books.18b4f2964c870692, namespace: finance, creationTimestamp: '2026-06-01T11:48:00Z'}
  involvedObject: {apiVersion: batch/v1, kind: Job, namespace: finance, name: close-books, uid: 6d422df3-b9e6-4fe8-8e5d-3367fba38745}
  type: Warning
  reason: FailedCreate
  message: 'Error creating: Internal error occurred: failed calling webhook "pods.injector.example.com": failed to call webhook: Post "https://injector.injector.svc:443/mutate?timeout=10s": no endpoints available for service "injector"'
  count: 16
  firstTimestamp: '2026-06-01T11:48:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: job-controller}
