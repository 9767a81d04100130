# The DaemonSets of network add-ons.

- words: [cni, multus]
  examples: [kube-multus-ds, azure-cni-networkmonitor]

- words: [calico, canal, cilium, flannel, weave, antrea, kube-router, kindnet]
  examples: [calico-node, rke2-canal, cilium, kube-flannel-ds, weave-net, antrea-agent, kube-router, kindnet]

- words: [ovn, ovnkube, sdn]
  examples: [ovs-ovn, ovnkube-node, sdn]

# The clouds' own.
- words: [aws-node, azure-cns, netd, anetd, terway]
  unless: [termination]
  examples: [aws-node, azure-cns, netd, anetd, terway-eniip]
