# source: https://github.com/phenixblue/imageswap-webhook/issues/115
# story: The webhook's CA expired; its pod is Ready, but every pod creation is refused.
# expect: admission-webhook-down MutatingWebhookConfiguration/imageswap
# mention: expired | certificate
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 411ea933-9a7e-4c70-8813-e942ec278338, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.28.7-gke.1026000, containerRuntimeVersion: 'containerd://1.7.10'}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: imageswap, uid: 18a3898a-018d-42b5-b318-83edfd9f3884, creationTimestamp: '2026-05-02T12:00:00Z'}
  webhooks: [{name: imageswap.example.com, failurePolicy: Fail, timeoutSeconds: 10, sideEffects: None, clientConfig: {service: {namespace: mirrors, name: imageswap, port: 443, path: /}}, rules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}], namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [mirrors]}]}}]
- apiVersion: v1
  kind: Pod
  metadata: {name: imageswap, namespace: mirrors, uid: 3317f778-6546-44ed-84a6-27ef2e067166, creationTimestamp: '2026-05-12T12:00:00Z', labels: {app: imageswap}}
  spec: {containers: [{name: imageswap, image: 'registry.example.com/imageswap:5.7'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-05-12T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:06Z'}], containerStatuses: [{name: imageswap, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-12T12:00:06Z'}}}], podIP: 192.0.2.184}
- apiVersion: v1
  kind: Service
  metadata: {name: imageswap, namespace: mirrors, uid: 8f942174-b48c-4da1-912c-7470ea26e93c, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {selector: {app: imageswap}, clusterIP: 192.0.2.234, ports: [{name: https, port: 443, targetPort: 9443}]}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata: {name: imageswap-42pt2, namespace: mirrors, uid: bd7057ed-26af-464d-a57a-17e4abc21926, creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/service-name: imageswap}}
  addressType: IPv4
  ports: [{name: https, port: 9443}]
  endpoints: [{addresses: [192.0.2.184], conditions: {ready: true}, targetRef: {kind: Pod, namespace: mirrors, name: imageswap, uid: 3317f778-6546-44ed-84a6-27ef2e067166}}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: cart, namespace: shop, uid: fa29e76e-3b63-4d86-a134-6a4e3ee510d1, creationTimestamp: '2026-06-01T11:20:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: cart}}, template: {metadata: {labels: {app: cart}}, spec: {containers: [{name: cart, image: 'registry.example.com/cart:2.1'}]}}}
  status: {replicas: 0, updatedReplicas: 0, readyReplicas: 0, availableReplicas: 0}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: cart-ltkddpcf2, namespace: shop, uid: a5c05b5d-a3df-4180-a509-691defcbb8c1, creationTimestamp: '2026-06-01T11:20:00Z', labels: {app: cart, pod-template-hash: ltkddpcf2}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: cart, uid: fa29e76e-3b63-4d86-a134-6a4e3ee510d1, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: cart, pod-template-hash: ltkddpcf2}}}
  status: {replicas: 0, readyReplicas: 0}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: close-books, namespace: finance, uid: 393d1ef0-36f7-4562-ab16-0fb93e5742ee, creationTimestamp: '2026-06-01T11:46:00Z'}
  spec: {template: {metadata: {labels: {app: close-books}}, spec: {containers: [{name: close, image: 'registry.example.com/close:4.2'}], restartPolicy: Never}}}
  status: {active: 0, startTime: '2026-06-01T11:46:00Z'}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: cart-ltkddpcf2.18b4f11d1bd4d03e, namespace: shop, uid: 27c9ce6f-05b5-4520-8a2c-5fc621b61f11, creationTimestamp: '2026-06-01T11:21:00Z'}
  type: Warning
  reason: FailedCreate
  regarding: {apiVersion: apps/v1, kind: ReplicaSet, namespace: shop, name: cart-ltkddpcf2, uid: a5c05b5d-a3df-4180-a509-691defcbb8c1}
  note: '(combined from similar events): Error creating: Internal error occurred: failed calling webhook "imageswap.example.com": failed to call webhook: Post "https://imageswap.mirrors.svc:443/?timeout=10s": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2026-06-01T11:57:00Z is after 2026-06-01T02:19:00Z'
  eventTime: null
  deprecatedCount: 10
  deprecatedFirstTimestamp: '2026-06-01T11:21:00Z'
  deprecatedLastTimestamp: '2026-06-01T11:57:00Z'
  deprecatedSource: {component: replicaset-controller}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: close-books.18b4f336f4ebe6a4, namespace: finance, uid: fb1e6f62-e6cd-498b-916a-a24ae5269250, creationTimestamp: '2026-06-01T11:59:30Z'}
  type: Warning
  reason: FailedCreate
  regarding: {apiVersion: batch/v1, kind: Job, namespace: finance, name: close-books, uid: 393d1ef0-36f7-4562-ab16-0fb93e5742ee}
  note: 'Error creating: Internal error occurred: failed calling webhook "imageswap.example.com": failed to call webhook: Post "https://imageswap.mirrors.svc:443/?timeout=10s": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2026-06-01T11:59:30Z is after 2026-06-01T02:19:00Z'
  eventTime: null
  deprecatedCount: 1
  deprecatedFirstTimestamp: '2026-06-01T11:59:30Z'
  deprecatedLastTimestamp: '2026-06-01T11:59:30Z'
  deprecatedSource: {component: job-controller}
