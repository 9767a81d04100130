# source: https://github.com/cert-manager/cert-manager/issues/7059
# story: The webhook pod is Ready but fails TLS; only an Event on a custom resource shows it.
# expect: admission-webhook-down ValidatingWebhookConfiguration/cert-manager-webhook
# mention: x509 | TLS | certificate
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: 0fe0564c-a860-4999-b0a2-ee42591631cd, creationTimestamp: '2026-05-04T00:41:00Z', labels: {kubernetes.io/hostname: worker-1}}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:00Z'}], nodeInfo: {kubeletVersion: v1.29.4, containerRuntimeVersion: 'containerd://1.7.27'}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: cert-manager-webhook, uid: 709d198a-d596-4703-a34c-93288459d2f4, creationTimestamp: '2026-05-04T17:20:00Z'}
  webhooks: [{name: webhook.cert-manager.io, clientConfig: {service: {namespace: cert-manager, name: cert-manager-webhook, path: /validate, port: 443}}, failurePolicy: Fail, timeoutSeconds: 10, sideEffects: None, admissionReviewVersions: [v1], rules: [{apiGroups: [cert-manager.io], apiVersions: ['*'], operations: [CREATE, UPDATE], resources: ['*/*']}]}]
- apiVersion: v1
  kind: Service
  metadata: {name: cert-manager-webhook, namespace: cert-manager, uid: 1bf76e53-c349-4c1a-bc44-06c65aa72b97, creationTimestamp: '2026-05-04T17:20:00Z'}
  spec: {clusterIP: 192.0.2.200, selector: {app: webhook}, ports: [{name: https, port: 443, targetPort: 9443}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: webhook, namespace: cert-manager, uid: f594ff78-fd43-445c-b9a4-8c48855b9df9, creationTimestamp: '2026-05-26T06:00:00Z', labels: {app: webhook}}
  spec: {containers: [{name: webhook, image: 'registry.example.com/webhook:2.4', ports: [{containerPort: 9443}]}], nodeName: worker-1}
  status: {phase: Running, startTime: '2026-05-26T06:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-26T06:00:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-05-26T06:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-26T06:00:12Z'}], containerStatuses: [{name: webhook, image: 'registry.example.com/webhook:2.4', ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-26T06:00:12Z'}}}], podIP: 192.0.2.130}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata: {name: cert-manager-webhook-46grn, namespace: cert-manager, uid: ace357b4-23ec-4c0c-9a3a-701cab11f5e0, creationTimestamp: '2026-05-04T17:20:00Z', labels: {kubernetes.io/service-name: cert-manager-webhook}}
  addressType: IPv4
  ports: [{name: https, port: 9443}]
  endpoints: [{addresses: [192.0.2.130], conditions: {ready: true}, targetRef: {apiVersion: v1, kind: Pod, name: webhook, uid: f594ff78-fd43-445c-b9a4-8c48855b9df9, namespace: cert-manager}}]
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: certificates.cert-manager.io, uid: d9991d0c-9c5a-4a4f-9dc5-9da033d68d17, creationTimestamp: '2026-05-04T17:20:00Z'}
  spec: {group: cert-manager.io, scope: Namespaced, names: {kind: Certificate, plural: certificates}, conversion: {strategy: None}, versions: [{name: v1, served: true, storage: true}]}
  status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: InitialNamesAccepted}]}
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: www-tls, namespace: shop, uid: 848c7bcc-d6c6-4dc3-9239-bf0b46d8ec2e, creationTimestamp: '2026-06-01T10:30:00Z'}
  spec: {issuerRef: {name: acme}}
  status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:30:00Z', reason: DoesNotExist}]}
- apiVersion: v1
  kind: Event
  metadata: {name: www-tls.18b43f84d30d3fc4, namespace: shop, uid: 4780c42f-c89f-4771-9996-19cd6afc289a, creationTimestamp: '2026-06-01T10:31:00Z'}
  involvedObject: {apiVersion: cert-manager.io/v1, kind: Certificate, name: www-tls, uid: 848c7bcc-d6c6-4dc3-9239-bf0b46d8ec2e, namespace: shop}
  type: Warning
  reason: RequestFailed
  message: 'Failed to create CertificateRequest: Internal error occurred: failed calling webhook "webhook.cert-manager.io": failed to call webhook: Post "https://cert-manager-webhook.cert-manager.svc:443/validate?timeout=10s": tls: failed to verify certificate: x509: certificate is not valid for any names, but wanted to match cert-manager-webhook.cert-manager.svc'
  count: 20
  firstTimestamp: '2026-06-01T10:31:00Z'
  lastTimestamp: '2026-06-01T11:58:00Z'
  source: {component: cert-manager-certificates-request-manager}
