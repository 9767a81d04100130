# OpenShift. From config/v1 of openshift/api. Upgradeable=False only bars an upgrade.

- groups: [config.openshift.io]
  kinds: [ClusterOperator]
  unconventional: true
  broken: [{when: Degraded=True}, {when: Available=False}]
  working: [Progressing=True]
  well: [Available=True]
  advice:
    '*': Repair what the log of the operator's pod reports. status.relatedObjects lists its namespaces.
  examples:
  - 'Failing: {status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "True"}]}}'
  - 'Working: {status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True"}]}}'
  - 'Well: {status: {conditions: [{type: Available, status: "True"}, {type: Upgradeable, status: "False"}]}}'

# These have a condition for each inner step, of which many are False or True in a healthy cluster. Their
# ClusterOperator sums them up.
- groups: [operator.openshift.io, '*.operator.openshift.io']
  kinds: ['*']
  unconventional: true
  examples:
  - 'Unjudged: {status: {conditions: [{type: PrunerDegraded, status: "True"}]}}'
