# Gateway API. From apis/v1 of kubernetes-sigs/gateway-api.

- groups: [gateway.networking.k8s.io]
  kinds: [GatewayClass, Gateway]
  controllerField: spec.controllerName
  getsStatus: true
  conditions: ['status.listeners[].conditions[]']
  # The CRD's default, dated 1970.
  untouched: ['Accepted=Unknown:Pending|Waiting|NotReconciled']
  broken:
  - when: ResolvedRefs=False
  - when: Conflicted=True
  - when: Accepted=False
  - when: Programmed=False
  needs: [{at: 'spec.listeners[].tls.certificateRefs[]', kind: Secret}]
  advice:
    InvalidCertificateRef: Create the listener's TLS Secret, or correct its name.
    RefNotPermitted: Add a ReferenceGrant in the Secret's namespace.
    AddressNotAssigned: Repair whatever keeps its LoadBalancer Service from getting an address.
  examples:
  - 'Untouched: {status: {conditions: [{type: Accepted, status: "Unknown", reason: Pending}]}}'
  - 'Failing: {kind: Gateway, status: {conditions: [{type: Accepted, status: "True"}], listeners: [{conditions: [{type: ResolvedRefs, status: "False"}]}]}}'

- groups: [gateway.networking.k8s.io]
  kinds: ['*Route']
  conditions: ['status.parents[].conditions[]']
  broken:
  - {when: Accepted=False, aside: true}
  - {when: ResolvedRefs=False, aside: true}
  - {when: PartiallyInvalid=True, aside: true}
  # One that nothing has taken up is kept, so that its Gateway's finding can list it.
  working: [Accepted=Unknown]
  needs: [{at: 'spec.parentRefs[]', kind: Gateway}]
  advice:
    NotAllowedByListeners: Allow this namespace in the listener's allowedRoutes.
    NoMatchingListenerHostname: Give the route a host name that a listener of the Gateway has.
    NoMatchingParent: Make sectionName and port name a listener of the Gateway.
    RefNotPermitted: Add a ReferenceGrant in the backend's namespace.
    BackendNotFound: Correct the backend's name, or create that Service.
  examples:
  - 'Failing: {status: {parents: [{conditions: [{type: Accepted, status: "False", reason: NotAllowedByListeners}]}]}}'
  - 'Well: {status: {parents: [{conditions: [{type: Accepted, status: "True"}]}]}}'

- groups: [gateway.networking.k8s.io, gateway.envoyproxy.io]
  kinds: ['*Policy']
  conditions: ['status.ancestors[].conditions[]']
  broken: [{when: Accepted=False, aside: true}, {when: ResolvedRefs=False, aside: true}]
  examples:
  - 'Failing: {status: {ancestors: [{conditions: [{type: Accepted, status: "False", reason: TargetNotFound}]}]}}'
