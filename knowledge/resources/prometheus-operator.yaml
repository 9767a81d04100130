# Prometheus Operator. From pkg/apis/monitoring/v1 of prometheus-operator/prometheus-operator.

- groups: [monitoring.coreos.com]
  kinds: [Prometheus, Alertmanager, ThanosRuler, PrometheusAgent]
  controller: [prometheus-operator, prometheus-stack-operator]
  broken: [{when: Reconciled=False, aside: true}, {when: Available=False|Degraded}]
  needs: [{at: 'spec.secrets[]', kind: Secret}]
  advice:
    Reconciled: Correct what the message names. Until then it runs on the last good configuration.
  examples:
  - 'Failing: {status: {conditions: [{type: Available, status: "Degraded", reason: SomePodsNotReady}]}}'
  - 'Well: {status: {conditions: [{type: Available, status: "True"}, {type: Reconciled, status: "True"}]}}'

- groups: [monitoring.coreos.com]
  kinds: [ServiceMonitor, PodMonitor, Probe, ScrapeConfig, PrometheusRule]
  conditions: ['status.bindings[].conditions[]']
  broken: [{when: Accepted=False}]
  advice:
    '*': Correct the field that the message names. Until then Prometheus leaves it out.
  examples:
  - 'Failing: {status: {bindings: [{conditions: [{type: Accepted, status: "False"}]}]}}'
