# The reasons, not the messages, of Warning Events that any controller may write on its own objects.
# Meanings: cleanup-failed, endpoints.

- meaning: cleanup-failed
  phrases: ['*Delet*']
  unconfirmed: ['*Finaliz*', '*Cleanup*', '*Uninstall*']
  examples: [CannotDeleteExternalResource, VolumeFailedDelete, DeleteLoadBalancerFailed]

- meaning: endpoints
  phrases: ['*Endpoint*']
  examples: [FailedToUpdateEndpoint, FailedToUpdateEndpointSlices]
