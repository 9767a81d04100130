# source: https://github.com/jaconi-io/helm-charts/issues/50
# story: A chart mounts a certificate Secret that nothing issues; here the pod is a fail-closed webhook, so another namespace cannot create pods.
# expect: config-source-missing Secret/tracing/injector-tls
# quiet: admission-webhook-down, mount-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: e68a1abd-bc61-4c0e-86a5-e03676f9b7e0, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.32.3, containerRuntimeVersion: 'containerd://2.0.5'}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: tracer-injector, uid: a61c60a5-f3e0-4a1f-b37b-a693d0903eae, creationTimestamp: '2026-05-02T12:00:00Z'}
  webhooks: [{name: inject.tracer.example.com, failurePolicy: Fail, timeoutSeconds: 10, sideEffects: None, clientConfig: {service: {namespace: tracing, name: injector, port: 443, path: /inject}}, rules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}], namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [tracing]}]}}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: injector, namespace: tracing, uid: d0eb769c-50e1-40d2-b1ca-8afbee730120, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: injector}}, template: {metadata: {labels: {app: injector}}, spec: {containers: [{name: injector, image: 'registry.example.com/injector:4.5', volumeMounts: [{name: certs, mountPath: /data}]}], volumes: [{name: certs, secret: {secretName: injector-tls}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: injector-vk7nlm6n6, namespace: tracing, uid: 1dc88ec7-6d9f-4420-b899-ae12aab19018, creationTimestamp: '2026-05-02T12:00:00Z', labels: {app: injector, pod-template-hash: vk7nlm6n6}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: injector, uid: d0eb769c-50e1-40d2-b1ca-8afbee730120, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: injector, pod-template-hash: vk7nlm6n6}}}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: injector-vk7nlm6n6-r5wtf, namespace: tracing, uid: 54d07044-fa28-470c-b985-e47265408408, creationTimestamp: '2026-06-01T10:50:00Z', labels: {app: injector, pod-template-hash: vk7nlm6n6}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: injector-vk7nlm6n6, uid: 1dc88ec7-6d9f-4420-b899-ae12aab19018, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: injector, image: 'registry.example.com/injector:4.5', volumeMounts: [{name: certs, mountPath: /data}]}], volumes: [{name: certs, secret: {secretName: injector-tls}}], nodeName: n1}
  status: {phase: Pending, startTime: '2026-06-01T10:50:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:50:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:50:00Z', reason: ContainersNotReady}], containerStatuses: [{name: injector, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Service
  metadata: {name: injector, namespace: tracing, uid: 00b8df07-79b0-4cc8-afd7-a016791e782d, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {selector: {app: injector}, clusterIP: 192.0.2.232, ports: [{name: https, port: 443, targetPort: 9443}]}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata: {name: injector-fk52k, namespace: tracing, uid: 9f6a6b7f-cae5-42e8-9643-8733871c2a42, creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/service-name: injector}}
  addressType: IPv4
  ports: [{name: https, port: 9443}]
  endpoints: null
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: rooms, namespace: chat, uid: 3db6dccc-0ab1-4154-b443-139a6a5f7560, creationTimestamp: '2026-06-01T11:30:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: rooms}}, template: {metadata: {labels: {app: rooms}}, spec: {containers: [{name: rooms, image: 'registry.example.com/rooms:4.2'}]}}}
  status: {replicas: 0, updatedReplicas: 0, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Event
  metadata: {name: injector-vk7nlm6n6-r5wtf.18b4ef6c09966d97, namespace: tracing, uid: 37ba7cc6-daf9-46ec-aea6-406a936b5127, creationTimestamp: '2026-06-01T10:50:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: tracing, name: injector-vk7nlm6n6-r5wtf, uid: 54d07044-fa28-470c-b985-e47265408408}
  message: 'MountVolume.SetUp failed for volume "certs" : secret "injector-tls" not found'
  count: 42
  firstTimestamp: '2026-06-01T10:50:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: n1}
- apiVersion: v1
  kind: Event
  metadata: {name: rooms.18b4f19ad74d6717, namespace: chat, uid: be22dbe6-b23a-45d6-8f2a-f3f5132db6aa, creationTimestamp: '2026-06-01T11:30:00Z'}
  type: Warning
  reason: FailedCreate
  involvedObject: {apiVersion: apps/v1, kind: StatefulSet, namespace: chat, name: rooms, uid: 3db6dccc-0ab1-4154-b443-139a6a5f7560}
  message: 'create Pod rooms-0 in StatefulSet rooms failed error: Internal error occurred: failed calling webhook "inject.tracer.example.com": failed to call webhook: Post "https://injector.tracing.svc:443/inject?timeout=10s": no endpoints available for service "injector"'
  count: 19
  firstTimestamp: '2026-06-01T11:30:00Z'
  lastTimestamp: '2026-06-01T11:58:00Z'
  source: {component: statefulset-controller}
