# source: https://github.com/Kong/kong-operator/issues/72
# story: An operator made a namespaced object the owner of a cluster-scoped one, which the collector will therefore never remove.
# expect: owner-reference-invalid ValidatingWebhookConfiguration/edge-validation
# quiet: garbage-collector-stalled
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 695ed0a5-9060-498b-b188-e7ea19274c47, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.29.2, containerRuntimeVersion: 'containerd://1.7.13'}}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: controlplanes.gateway-operator.konghq.com, uid: e7d40533-58cd-4907-9481-5b28ff1462d3, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {group: gateway-operator.konghq.com, scope: Namespaced, names: {kind: ControlPlane, plural: controlplanes}, versions: [{name: v1beta1, served: true, storage: true}], conversion: {strategy: None}}
  status: {storedVersions: [v1beta1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z'}]}
- apiVersion: gateway-operator.konghq.com/v1beta1
  kind: ControlPlane
  metadata: {name: edge, namespace: gateway, uid: 7605f446-6ad6-4490-8ba3-fdb2347b3534, creationTimestamp: '2026-06-01T11:25:00Z'}
  spec: {}
- apiVersion: v1
  kind: Pod
  metadata: {name: edge-controller, namespace: gateway, uid: 25f1cf80-a18c-45ff-99e0-72d2e4fa4747, creationTimestamp: '2026-06-01T11:25:00Z', labels: {app: edge}}
  spec: {containers: [{name: controller, image: 'registry.example.com/controller:4.3'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-06-01T11:25:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:25:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:25:06Z'}], containerStatuses: [{name: controller, ready: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:25:06Z'}}}], podIP: 192.0.2.168}
- apiVersion: v1
  kind: Service
  metadata: {name: edge-webhook, namespace: gateway, uid: fcbc3065-2f05-4668-8300-037deca9be25, creationTimestamp: '2026-06-01T11:25:00Z'}
  spec: {selector: {app: edge}, clusterIP: 192.0.2.238, ports: [{name: https, port: 443, targetPort: 9443}]}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata: {name: edge-webhook-5xlxx, namespace: gateway, uid: d978f113-c1c0-4b71-a5d3-eddb792869f3, creationTimestamp: '2026-06-01T11:25:00Z', labels: {kubernetes.io/service-name: edge-webhook}}
  addressType: IPv4
  ports: [{name: https, port: 9443}]
  endpoints: [{addresses: [192.0.2.168], conditions: {ready: true}, targetRef: {kind: Pod, namespace: gateway, name: edge-controller, uid: 25f1cf80-a18c-45ff-99e0-72d2e4fa4747}}]
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: edge-validation, uid: c5724a31-9028-4e18-af76-5fc4de2bde5f, creationTimestamp: '2026-06-01T11:25:00Z', ownerReferences: [{apiVersion: gateway-operator.konghq.com/v1beta1, kind: ControlPlane, name: edge, uid: 7605f446-6ad6-4490-8ba3-fdb2347b3534, controller: true, blockOwnerDeletion: true}]}
  webhooks: [{name: secrets.validation.example.com, failurePolicy: Ignore, timeoutSeconds: 10, sideEffects: None, clientConfig: {service: {namespace: gateway, name: edge-webhook, port: 443, path: /}}, rules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [secrets]}]}]
- apiVersion: v1
  kind: Event
  metadata: {name: edge-validation.18b4f154ffe161e9, namespace: default, uid: 7da9fa6f-752d-4e2d-8cbb-bfc2ec7e89b0, creationTimestamp: '2026-06-01T11:25:00Z'}
  type: Warning
  reason: OwnerRefInvalidNamespace
  involvedObject: {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, name: edge-validation, uid: c5724a31-9028-4e18-af76-5fc4de2bde5f}
  message: 'ownerRef [gateway-operator.konghq.com/v1beta1/ControlPlane, namespace: , name: edge, uid: 7605f446-6ad6-4490-8ba3-fdb2347b3534] does not exist in namespace ""'
  count: 1
  firstTimestamp: '2026-06-01T11:25:00Z'
  lastTimestamp: '2026-06-01T11:25:00Z'
  source: {component: garbage-collector-controller}
