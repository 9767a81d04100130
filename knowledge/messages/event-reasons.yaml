# The reasons, not the messages, of Warning Events that any controller may write on its own objects.
# Meanings: cleanup-failed, endpoints, rejected-by-node. The last is also the reason in such a pod's status.

- meaning: cleanup-failed
  phrases: ['*Delet*']
  unconfirmed: ['*Finaliz*', '*Cleanup*', '*Uninstall*']
  examples: [CannotDeleteExternalResource, VolumeFailedDelete, DeleteLoadBalancerFailed]

- meaning: endpoints
  phrases: ['*Endpoint*']
  examples: [FailedToUpdateEndpoint, FailedToUpdateEndpointSlices]

- meaning: rejected-by-node
  phrases: [SysctlForbidden, 'OutOf*', UnexpectedAdmissionError, NodeAffinity, NodePorts, TopologyAffinityError]
  unconfirmed: [AppArmor, PodOSNotSupported, SMTAlignmentError]
  examples: [SysctlForbidden, OutOfmemory, UnexpectedAdmissionError, NodeAffinity, NodePorts, TopologyAffinityError]
