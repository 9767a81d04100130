# What a node needs for one kind of storage, by the name of a program, a protocol or a volume plugin.
#   program                       the one to name where the error names none
#   port                          the server's TCP port
#   debianPackage, redHatPackage  the package that has the client

- words: ['nfs*', statd]
  program: mount.nfs
  port: 2049
  debianPackage: nfs-common
  redHatPackage: nfs-utils
  examples: [nfs, mount.nfs4, rpc.statd]

- words: [cifs, 'smb*', azureFile]
  program: mount.cifs
  port: 445
  debianPackage: cifs-utils
  redHatPackage: cifs-utils
  examples: [mount.cifs, mount.smb3, azureFile]

- words: ['iscsi*']
  program: iscsiadm
  port: 3260
  debianPackage: open-iscsi
  redHatPackage: iscsi-initiator-utils
  examples: [iscsi, iscsiadm]

- words: ['ceph*']
  port: 6789
  debianPackage: ceph-common
  redHatPackage: ceph-common
  examples: [cephfs, mount.ceph]

- words: [rbd]
  program: rbd
  port: 6789
  debianPackage: ceph-common
  redHatPackage: ceph-common
  examples: [rbd]

- words: ['gluster*']
  debianPackage: glusterfs-client
  redHatPackage: glusterfs-fuse
  examples: [mount.glusterfs]

- words: ['multipath*']
  debianPackage: multipath-tools
  redHatPackage: device-mapper-multipath
  examples: [multipathd]

- words: [cryptsetup]
  debianPackage: cryptsetup
  redHatPackage: cryptsetup
  examples: [cryptsetup]

- words: [xfs]
  debianPackage: xfsprogs
  redHatPackage: xfsprogs
  examples: [mkfs.xfs, xfs_growfs]
