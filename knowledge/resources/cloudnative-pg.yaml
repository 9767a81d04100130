# CloudNativePG. From api/v1 of cloudnative-pg/cloudnative-pg. A Cluster's phase is a sentence.

- groups: [postgresql.cnpg.io]
  kinds: [Cluster]
  controller: [cnpg, cloudnative-pg]
  getsStatus: true
  resting: ['*/hibernation=True', 'metadata.annotations[cnpg.io/reconciliationLoop]=disabled',
    'metadata.annotations[cnpg.io/hibernation]=on']
  broken:
  - when: status.phase=*unrecoverable*|Unable to*|*cannot*|*invalid*|Failing over
  - {when: ContinuousArchiving=False, aside: true}
  - {when: 'LastBackupSucceeded=False && !LastBackupSucceeded=False:BackupStarted', aside: true}
  - when: Ready=False
  makes:
  - {at: metadata.name, kind: Secret, suffix: -app}
  - {at: metadata.name, kind: Secret, suffix: -superuser}
  - {at: metadata.name, kind: Secret, suffix: -ca}
  advice:
    ContinuousArchiving: >-
      Mend the object store's address or credentials soon. Until then WAL piles up and fills the volume.
    LastBackupSucceeded: Correct what the failed Backup's error names, which is often the object store.
    '*': >-
      Repair the instance that fails. `kubectl cnpg status` shows each one. Do not delete its claims, which hold the
      data.
  examples:
  - 'Failing: {status: {conditions: [{type: Ready, status: "True"}, {type: ContinuousArchiving, status: "False"}]}}'
  - 'Resting: {status: {conditions: [{type: Ready, status: "False"}, {type: cnpg.io/hibernation, status: "True"}]}}'

- groups: [postgresql.cnpg.io]
  kinds: [Backup]
  oneRun: true
  examples:
  - 'Failing: {status: {phase: failed, error: no such bucket}}'
