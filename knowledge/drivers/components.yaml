# Names of workloads and containers that are a part of some storage driver.

- words: ['csi*', '*csi']
  examples: [ebs-csi-node, cephcsi]

- words: ['*provisioner', '*registrar']
  examples: [nfs-subdir-external-provisioner, node-driver-registrar]
