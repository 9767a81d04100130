# Longhorn. From k8s/pkg/apis/longhorn/v1beta2 of longhorn/longhorn-manager.

- groups: [longhorn.io]
  kinds: [Volume]
  controller: [longhorn-manager]
  unconventional: true
  broken:
  - when: status.robustness=faulted
  - {when: Scheduled=False, aside: true}
  - {when: status.robustness=degraded, since: [status.lastDegradedAt], aside: true}
  - {when: TooManySnapshots=True, aside: true}
  well: [status.robustness=healthy]
  makes:
  - {at: status.kubernetesStatus.pvcName, namespace: status.kubernetesStatus.namespace, kind: PersistentVolumeClaim}
  advice:
    faulted: >-
      Bring back a node that has a replica, or restore a backup. No replica is healthy now. Do not delete the volume.
    Scheduled|degraded: Add disk space or nodes for its replicas, or lower their number.
    TooManySnapshots: Delete old snapshots, or lower what its recurring jobs retain.
  examples:
  - 'Failing: {status: {robustness: faulted}}'
  - 'Unjudged: {status: {conditions: [{type: Restore, status: "False"}], state: detached, robustness: unknown}}'

# The parts of a volume, whose faults show on the volume.
- groups: [longhorn.io]
  kinds: [Replica, Engine, Snapshot, InstanceManager, VolumeAttachment]
  ignored: true
  unconventional: true
  examples:
  - 'Unjudged: {status: {state: error}}'
