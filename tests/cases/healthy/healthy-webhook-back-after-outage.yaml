# source: none; a look-alike, derived from Kubernetes' documented behaviour
# story: The webhook was down for twelve minutes; it is back, the pod was created, and the Events remain.
# expect: healthy
# quiet: admission-webhook-down
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: fd20179a-8439-4ba1-a755-2ea5172a9640, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.33.4, containerRuntimeVersion: 'containerd://2.0.5'}}
- apiVersion: v1
  kind: Pod
  metadata: {name: guard, namespace: policy, uid: 9575296b-e1d1-46e5-96e8-43f76a69385e, creationTimestamp: '2026-06-01T11:41:00Z', labels: {app: guard}}
  spec: {containers: [{name: guard, image: 'registry.example.com/guard:3.1'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-06-01T11:41:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:41:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:41:06Z'}], containerStatuses: [{name: guard, ready: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:41:06Z'}}}], podIP: 192.0.2.154}
- apiVersion: v1
  kind: Service
  metadata: {name: guard, namespace: policy, uid: a5d391c0-a366-4ed0-b78a-aac958d166f7, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {selector: {app: guard}, clusterIP: 192.0.2.214, ports: [{name: https, port: 443, targetPort: 9443}]}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata: {name: guard-rm5tb, namespace: policy, uid: ecccebb5-02a5-4898-9d9b-8303fb61e132, creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/service-name: guard}}
  addressType: IPv4
  ports: [{name: https, port: 9443}]
  endpoints: [{addresses: [192.0.2.154], conditions: {ready: true}, targetRef: {kind: Pod, namespace: policy, name: guard, uid: 9575296b-e1d1-46e5-96e8-43f76a69385e}}]
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard, uid: e8358db9-e67e-4c2f-bb50-f93774d7b636, creationTimestamp: '2026-05-02T12:00:00Z'}
  webhooks: [{name: pods.guard.example.com, failurePolicy: Fail, timeoutSeconds: 10, sideEffects: None, clientConfig: {service: {namespace: policy, name: guard, port: 443, path: /validate}}, rules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}], namespaceSelector: {matchLabels: {guard: enabled}}}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: cart, namespace: shop, uid: 98bb0270-dc56-4384-8324-cbb570433994, creationTimestamp: '2026-06-01T11:29:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: cart}}, template: {metadata: {labels: {app: cart}}, spec: {containers: [{name: cart, image: 'registry.example.com/cart:2.5'}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: cart-8bvqjt9sc, namespace: shop, uid: d764a817-883f-4fe6-8420-771503e77e01, creationTimestamp: '2026-06-01T11:29:00Z', labels: {app: cart, pod-template-hash: 8bvqjt9sc}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: cart, uid: 98bb0270-dc56-4384-8324-cbb570433994, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: cart, pod-template-hash: 8bvqjt9sc}}}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: cart-8bvqjt9sc-gm8nk, namespace: shop, uid: 36ed1b90-98f8-409e-ab9a-779d470c5a30, creationTimestamp: '2026-06-01T11:43:00Z', labels: {app: cart, pod-template-hash: 8bvqjt9sc}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: cart-8bvqjt9sc, uid: d764a817-883f-4fe6-8420-771503e77e01, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: cart, image: 'registry.example.com/cart:2.5'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-06-01T11:43:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:43:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:43:06Z'}], containerStatuses: [{name: cart, ready: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:43:06Z'}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: cart-8bvqjt9sc.18b4f18ce0a442b6, namespace: shop, uid: 9aebbed9-70cd-4b60-bcdf-07798bec6fed, creationTimestamp: '2026-06-01T11:29:00Z'}
  type: Warning
  reason: FailedCreate
  involvedObject: {apiVersion: apps/v1, kind: ReplicaSet, namespace: shop, name: cart-8bvqjt9sc, uid: d764a817-883f-4fe6-8420-771503e77e01}
  message: 'Error creating: Internal error occurred: failed calling webhook "pods.guard.example.com": failed to call webhook: Post "https://guard.policy.svc:443/validate?timeout=10s": no endpoints available for service "guard"'
  count: 17
  firstTimestamp: '2026-06-01T11:29:00Z'
  lastTimestamp: '2026-06-01T11:40:00Z'
  source: {component: replicaset-controller}
