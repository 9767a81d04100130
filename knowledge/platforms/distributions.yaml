# Distributions that run a runtime inside their own systemd unit, by a node's kubeletVersion.
#   unit      their unit, as a pattern that fits servers and agents
#   replaces  the runtime's own unit

- words: ['k3s*']
  unit: k3s*
  replaces: containerd
  examples: [v1.30.2+k3s1]

- words: ['rke2*']
  unit: rke2-*
  replaces: containerd
  examples: [v1.30.2+rke2r1]
