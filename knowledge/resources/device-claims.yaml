# Claims of dynamic resource allocation, where a dump has them. One that is not allocated shows on its pod.

- groups: [resource.k8s.io]
  kinds: [ResourceClaim]
  conditions: ['status.devices[].conditions[]']
  advice:
    '*': Repair the device or its driver. The driver's log on the pod's node says what fails.
  examples:
  - 'Failing: {status: {devices: [{conditions: [{type: Ready, status: "False"}]}]}}'
  - 'Unjudged: {status: {allocation: {devices: {}}}}'
