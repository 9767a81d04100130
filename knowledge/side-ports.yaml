# Names of container ports that do not carry the program's own traffic, so a Service is not assumed to be meant for them.

- words: ['*metric', '*metrics', prom, prometheus]
  examples: [metrics, http-metrics, http-envoy-prom]

- words: ['health*', ready, readyz, readiness, livez, liveness, 'probe*', 'admin*', 'debug*']
  examples: [healthz, http-admin, debug]

- names: [envoy, 'envoy-*', '*-envoy']
  examples: [envoy-stats]
