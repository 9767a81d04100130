# The reasons, not the messages, of Warning Events that any controller may write on its own objects.
# Meaning: cleanup-failed.

- meaning: cleanup-failed
  phrases: ['*Delet*']
  unconfirmed: ['*Finaliz*', '*Cleanup*', '*Uninstall*']
  examples: [CannotDeleteExternalResource, VolumeFailedDelete, DeleteLoadBalancerFailed]
