# source: https://github.com/kubernetes/ingress-nginx/issues/5968
# story: The webhook pod is Ready but fails TLS; only an Event on a custom resource shows it.
# expect: admission-webhook-down ValidatingWebhookConfiguration/ingress-nginx-admission
# mention: x509 | TLS | certificate
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: 1c6c347d-9b7a-4939-9f14-0adbdf6d487a, creationTimestamp: '2026-05-04T00:41:00Z', labels: {kubernetes.io/hostname: worker-1}}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:00Z'}], nodeInfo: {kubeletVersion: v1.24.9, containerRuntimeVersion: 'containerd://1.6.21'}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: ingress-nginx-admission, uid: b1511400-73c8-4589-9a08-0c92612aff07, creationTimestamp: '2026-05-04T17:20:00Z'}
  webhooks: [{name: validate.nginx.ingress.kubernetes.io, clientConfig: {service: {namespace: ingress-nginx, name: ingress-nginx-controller-admission, path: /networking/v1/ingresses, port: 443}}, failurePolicy: Fail, timeoutSeconds: 10, sideEffects: None, admissionReviewVersions: [v1], rules: [{apiGroups: [networking.k8s.io], apiVersions: ['*'], operations: [CREATE, UPDATE], resources: [ingresses]}]}]
- apiVersion: v1
  kind: Service
  metadata: {name: ingress-nginx-controller-admission, namespace: ingress-nginx, uid: 5a453866-b91a-4326-89be-7f8075391799, creationTimestamp: '2026-05-04T17:20:00Z'}
  spec: {clusterIP: 192.0.2.200, selector: {app: webhook}, ports: [{name: https, port: 443, targetPort: 9443}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: webhook, namespace: ingress-nginx, uid: 86afe7df-6403-4571-9a5b-2c164afcbac6, creationTimestamp: '2026-05-26T06:00:00Z', labels: {app: webhook}}
  spec: {containers: [{name: webhook, image: 'registry.example.com/webhook:2.4', ports: [{containerPort: 9443}]}], nodeName: worker-1}
  status: {phase: Running, startTime: '2026-05-26T06:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-26T06:00:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-05-26T06:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-26T06:00:12Z'}], containerStatuses: [{name: webhook, image: 'registry.example.com/webhook:2.4', ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-26T06:00:12Z'}}}], podIP: 192.0.2.130}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata: {name: ingress-nginx-controller-admission-wzq2n, namespace: ingress-nginx, uid: d97d2d6d-beeb-48dd-897d-f06b01bb277e, creationTimestamp: '2026-05-04T17:20:00Z', labels: {kubernetes.io/service-name: ingress-nginx-controller-admission}}
  addressType: IPv4
  ports: [{name: https, port: 9443}]
  endpoints: [{addresses: [192.0.2.130], conditions: {ready: true}, targetRef: {apiVersion: v1, kind: Pod, name: webhook, uid: 86afe7df-6403-4571-9a5b-2c164afcbac6, namespace: ingress-nginx}}]
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: challenges.acme.cert-manager.io, uid: 71ac0278-6173-4b2a-bfe2-7f01fd5ec696, creationTimestamp: '2026-05-04T17:20:00Z'}
  spec: {group: acme.cert-manager.io, scope: Namespaced, names: {kind: Challenge, plural: challenges}, conversion: {strategy: None}, versions: [{name: v1, served: true, storage: true}]}
  status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: InitialNamesAccepted}]}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata: {name: www-tls, namespace: shop, uid: 4dd5169a-8970-478f-af28-7d984cce4a50, creationTimestamp: '2026-06-01T10:30:00Z'}
  spec: {issuerRef: {name: acme}}
  status: {state: pending, processing: true, presented: false, reason: 'Internal error occurred: failed calling webhook "validate.nginx.ingress.kubernetes.io": failed to call webhook: Post "https://ingress-nginx-controller-admission.ingress-nginx.svc:443/networking/v1/ingresses?timeout=10s": x509: certificate signed by unknown authority'}
- apiVersion: v1
  kind: Event
  metadata: {name: www-tls.18b44dc72aa7a6d0, namespace: shop, uid: 909f8ff1-41ad-4c8b-8c25-2a09068c1935, creationTimestamp: '2026-06-01T10:31:00Z'}
  involvedObject: {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: www-tls, uid: 4dd5169a-8970-478f-af28-7d984cce4a50, namespace: shop}
  type: Warning
  reason: PresentError
  message: 'Error presenting challenge: Internal error occurred: failed calling webhook "validate.nginx.ingress.kubernetes.io": failed to call webhook: Post "https://ingress-nginx-controller-admission.ingress-nginx.svc:443/networking/v1/ingresses?timeout=10s": x509: certificate signed by unknown authority'
  count: 20
  firstTimestamp: '2026-06-01T10:31:00Z'
  lastTimestamp: '2026-06-01T11:58:00Z'
  source: {component: cert-manager-challenges}
