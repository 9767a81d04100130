# External Secrets Operator. From apis/externalsecrets/v1 of external-secrets/external-secrets.

- groups: [external-secrets.io]
  kinds: [ExternalSecret]
  controller: [external-secrets]
  getsStatus: true
  eventSaysMore: true
  resting: ['Ready=*:SecretDeleted|SecretMissing']
  broken: [{when: Ready=False}]
  needs: [{at: 'spec.data[].sourceRef.storeRef', kind: SecretStore}]
  makes: [{at: spec.target.name|metadata.name, kind: Secret, unless: spec.target.creationPolicy=Merge|None}]
  advice:
    '*': >-
      Make each remoteRef name something that exists in the provider, and that the store's identity may read. A Secret
      made by hand would be overwritten.
  examples:
  - 'Failing: {status: {conditions: [{type: Ready, status: "False", reason: SecretSyncedError}]}}'
  - 'Resting: {status: {conditions: [{type: Ready, status: "False", reason: SecretDeleted}]}}'

- groups: [external-secrets.io]
  kinds: [SecretStore, ClusterSecretStore]
  controller: [external-secrets]
  controllerField: spec.controller
  getsStatus: true
  eventSaysMore: true
  broken: [{when: Ready=False}]
  # These lie inside a field that is itself named like a reference, so the conventions miss them.
  needs:
  - {at: spec.provider.aws.auth.secretRef.accessKeyIDSecretRef, kind: Secret}
  - {at: spec.provider.aws.auth.secretRef.secretAccessKeySecretRef, kind: Secret}
  - {at: spec.provider.aws.auth.secretRef.sessionTokenSecretRef, kind: Secret}
  - {at: spec.provider.gcpsm.auth.secretRef.secretAccessKeySecretRef, kind: Secret}
  - {at: spec.provider.azurekv.authSecretRef.clientId, kind: Secret}
  - {at: spec.provider.azurekv.authSecretRef.tenantId, kind: Secret}
  - {at: spec.provider.azurekv.authSecretRef.clientSecret, kind: Secret}
  - {at: spec.provider.azurekv.authSecretRef.clientCertificate, kind: Secret}
  advice:
    '*': Start or unseal the provider, or make it accept the store's role or credentials.
  examples:
  - 'Failing: {status: {conditions: [{type: Ready, status: "False", reason: InvalidProviderConfig}]}}'
  - 'Well: {status: {conditions: [{type: Ready, status: "True"}]}}'
  - 'Untouched: {spec: {controller: staging}}'

- groups: [external-secrets.io]
  kinds: [ClusterExternalSecret, PushSecret]
  controller: [external-secrets]
  broken: [{when: 'PartiallyReady=True && !Ready=True'}, {when: 'status.failedNamespaces && !Ready=True', message: ['status.failedNamespaces[].reason']}]
  examples:
  - 'Failing: {status: {conditions: [{type: PartiallyReady, status: "True"}]}}'
