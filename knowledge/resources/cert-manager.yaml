# cert-manager. From pkg/apis/certmanager/v1 and pkg/apis/acme/v1 of cert-manager/cert-manager.

- groups: [cert-manager.io]
  kinds: [Certificate]
  controller: [cert-manager]
  getsStatus: true
  neverDebris: true
  broken:
  - when: Issuing=False:Failed
    since: [status.lastFailureTime]
  - when: Ready=False
  - when: status.lastFailureTime
    since: [status.lastFailureTime]
  expires: status.notAfter
  makes: [{at: spec.secretName, kind: Secret}]
  advice:
    '*': >-
      Correct what its Challenge reports, or else its Order or its CertificateRequest. After a failure it retries in an
      hour or more; `cmctl renew` retries at once.
  examples:
  - 'Failing: {status: {conditions: [{type: Ready, status: "False", reason: Expired}]}}'
  - 'Failing: {status: {conditions: [{type: Ready, status: "True"}, {type: Issuing, status: "False", reason: Failed}]}}'
  - 'Well: {status: {conditions: [{type: Ready, status: "True"}, {type: Issuing, status: "True", reason: Renewing}]}}'
  - 'Untouched: {spec: {secretName: web}}'

- groups: [cert-manager.io]
  kinds: [CertificateRequest]
  controller: [cert-manager]
  oneRun: true
  neverDebris: true
  broken: [{when: Denied=True}, {when: InvalidRequest=True}, {when: 'Ready=False:Failed|Denied'}]
  working: [Ready=False]
  advice:
    Denied: Make the Certificate comply with the approver's policy that the message names.
  examples:
  - 'Failing: {status: {conditions: [{type: Denied, status: "True"}]}}'
  - 'Working: {status: {conditions: [{type: Ready, status: "False", reason: Pending}]}}'

- groups: [cert-manager.io]
  kinds: [Issuer, ClusterIssuer]
  controller: [cert-manager]
  getsStatus: true
  broken: [{when: Ready=False}]
  advice:
    ErrRegisterACMEAccount: Correct the ACME server, the e-mail address or the external account binding.
    ErrGetKeyPair: Put the CA's Secret in the Issuer's namespace, or in cert-manager's for a ClusterIssuer.
    VaultError: Correct Vault's address, or the role or the login that the issuer uses.
  examples:
  - 'Failing: {status: {conditions: [{type: Ready, status: "False", reason: ErrGetKeyPair}]}}'

- groups: [acme.cert-manager.io]
  kinds: [Order, Challenge]
  controller: [cert-manager]
  neverDebris: true
  unconventional: true
  broken:
  - when: status.state=invalid|errored|expired
    message: [status.reason]
  # One that is stuck keeps its state, and has the error in its reason.
  - when: status.state && status.reason && status.processing
    message: [status.reason]
    since: [metadata.creationTimestamp]
  well: [status.state=valid]
  working: [status.state=pending|ready|processing]
  advice:
    '*': >-
      Make the name reach this cluster's ingress on port 80 (HTTP-01), or correct the provider's credentials or the zone
      (DNS-01). Mind the authority's rate limits before you retry.
  examples:
  - 'Failing: {status: {state: errored}}'
  - 'Failing: {kind: Challenge, status: {state: pending, processing: true, reason: no such zone}}'
  - 'Working: {status: {state: pending}}'
