# Velero. From the CRDs of vmware-tanzu/velero. It has phases, and no conditions.

- groups: [velero.io]
  kinds: [Backup, Restore]
  controller: [velero]
  getsStatus: true
  oneRun: true
  unconventional: true
  broken: [{when: status.phase=Failed|PartiallyFailed|FailedValidation}]
  working: ['status.phase=New|InProgress|WaitingFor*|Finalizing*']
  well: [status.phase=Completed]
  needs: [{at: spec.storageLocation, kind: BackupStorageLocation}]
  advice:
    '*': >-
      Correct what `velero backup describe --details` and `velero backup logs` report, or the same commands for a
      restore.
  examples:
  - 'Failing: {status: {phase: PartiallyFailed}}'
  - 'Working: {status: {phase: WaitingForPluginOperationsPartiallyFailed}}'

- groups: [velero.io]
  kinds: [BackupStorageLocation, Schedule]
  controller: [velero]
  unconventional: true
  broken: [{when: status.phase=Unavailable|FailedValidation, since: [status.lastSyncedTime]}]
  well: [status.phase=Available|Enabled]
  needs: [{at: spec.credential, kind: Secret}, {at: spec.template.storageLocation, kind: BackupStorageLocation}]
  advice:
    Unavailable: Correct the bucket, its region or the credentials. No backup is made meanwhile.
    FailedValidation: Correct the schedule's field that the message names.
  examples:
  - 'Failing: {status: {phase: Unavailable}}'

# The parts of one run, whose faults show on the run.
- groups: [velero.io]
  kinds: [PodVolumeBackup, PodVolumeRestore, DataUpload, DataDownload]
  ignored: true
  unconventional: true
  examples:
  - 'Unjudged: {status: {phase: Failed}}'
