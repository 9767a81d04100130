# Why a node's Ready condition is False.
# Meanings: shutting-down, runtime-down, pleg-stalled, no-network.

- meaning: shutting-down
  phrases: [node is shutting down]
  examples:
  - node is shutting down

- meaning: runtime-down
  phrases: [container runtime is down, container runtime not ready, runtime status check may not]
  examples:
  - '[container runtime is down, PLEG is not healthy: pleg was last seen active 5m ago]'
  - 'container runtime not ready: RuntimeReady=false reason:DockerDaemonNotReady'
  - '[container runtime status check may not have completed yet, PLEG is not healthy: pleg has yet to be successful]'

- meaning: pleg-stalled
  phrases: [pleg is not healthy]
  examples:
  - 'PLEG is not healthy: pleg was last seen active 29m41.204518377s ago; threshold is 3m0s'

- meaning: no-network
  phrases: [runtime network not ready]
  examples:
  - 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady'
