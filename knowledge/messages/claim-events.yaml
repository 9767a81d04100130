# What an Event says of a claim that is not bound.
# Meanings: class-missing, awaiting-provisioner ($name is the provisioner).

- meaning: class-missing
  phrases: ['storageclass.storage.k8s.io "*" not found']
  unconfirmed: ['storageclass "*" not found', 'storageclasses.storage.k8s.io "*" not found']
  examples: [storageclass.storage.k8s.io "fast" not found]

- meaning: awaiting-provisioner
  phrases: ['external provisioner "$name"']
  examples:
  - waiting for a volume to be created, either by external provisioner "ebs.csi.aws.com" or manually created by system administrator
  - Waiting for a volume to be created either by the external provisioner 'ebs.csi.aws.com' or manually by the system administrator.
