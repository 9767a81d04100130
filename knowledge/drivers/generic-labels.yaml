# Labels in the names of storage drivers that do not tell one driver from another.

- names: [csi, k8s, io, com, org, net, driver, storage, sigs, cluster, local]
  examples: [csi, io]
