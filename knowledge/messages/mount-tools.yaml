# Why a volume does not mount, as the node's tools and kernel say it.
# Meaning: {helper-missing: PROGRAM}, in which $name is replaced. A row may be a cause of its own.

# The device belongs to multipath, LVM or a RAID array.
- rule: device-busy
  phrases:
  - unknown filesystem type "mpath_member"
  - unknown filesystem type "LVM2_member"
  - unknown filesystem type "linux_raid_member"
  culprit: node
  summary: &busy Something on node {node}, usually multipathd, holds the block device of {volume}
  check: &see-holder
    say: 'See what holds the device: multipathd shows as an mpath entry below it.'
    onNode: [lsblk]
  fix: &blacklist
    onlyIf: the node does not need multipath for these devices
    say: >-
      Add them to the blacklist in /etc/multipath.conf and restart multipathd. Do not format the volume: its data is not
      at fault.
  examples:
  - "mount: /mnt/data: unknown filesystem type 'mpath_member'."
  - "mount: /mnt/data: unknown filesystem type 'LVM2_member'."
  - "mount: /mnt/data: unknown filesystem type 'linux_raid_member'."

- meaning: {helper-missing: mount.$name}
  phrases: [unknown filesystem type $name]
  unless: [unknown filesystem type "crypto_LUKS"]
  examples:
  - "mount: unknown filesystem type 'glusterfs'"

# util-linux has one message for a missing helper and for a bad superblock. The filesystem tells them apart.
- meaning: {helper-missing: mount.$name}
  phrases: ['wrong fs type, bad option', bad option; for several filesystems]
  with: [-t nfs, -t nfs4, -t cifs, -t smb3, -t ceph, -t glusterfs, -t lustre, -t efs]
  details: [-t $name]
  examples:
  - |-
    Mounting arguments: -t nfs 192.0.2.117:/exports /mnt/files
    Output: mount: wrong fs type, bad option, bad superblock on 192.0.2.117:/exports,
  - |-
    Mounting arguments: -t nfs 192.0.2.95:/export/uploads /mnt/uploads
    Output: mount: /mnt/uploads: bad option; for several filesystems (e.g. nfs, cifs) you might need a helper program.

- meaning: {helper-missing: ''}
  phrases: [bad option; for several filesystems]
  examples:
  - 'mount: /mnt/uploads: bad option; for several filesystems (e.g. nfs, cifs) you might need a helper program.'

# A shell, chroot or nsenter does not find the program.
- meaning: {helper-missing: iscsiadm}
  phrases: ['*/iscsiadm: command not found', '*/iscsiadm: no such file']
  unconfirmed: ['*/iscsiadm: not found']
  examples:
  - "chroot: failed to run command 'iscsiadm': No such file or directory"
  - "bash: iscsiadm: command not found"

# A bare `mount.nfs: No such file` comes from mount.nfs itself, and is about the export.
- meaning: {helper-missing: mount.nfs}
  phrases: ['*/mount.nfs: not found']
  unconfirmed: ['*/mount.nfs: command not found', '"*mount.nfs": no such file']
  examples:
  - "sh: 1: /sbin/mount.nfs: not found"

- meaning: {helper-missing: mount.cifs}
  phrases: ['*/mount.cifs: not found']
  unconfirmed: ['*/mount.cifs: command not found', '*/mount.cifs: no such file']
  examples:
  - "sh: 1: /sbin/mount.cifs: not found"

- meaning: {helper-missing: mount.glusterfs}
  phrases: ['*/mount.glusterfs: not found']
  unconfirmed: ['*/mount.glusterfs: command not found', '*/mount.glusterfs: no such file']
  examples:
  - "sh: 1: /sbin/mount.glusterfs: not found"

- meaning: {helper-missing: rpc.statd}
  phrases: ['*/rpc.statd is not running']
  unconfirmed: ['*/rpc.statd: not found', '*/rpc.statd: command not found', '*/rpc.statd: no such file']
  examples:
  - "mount.nfs: rpc.statd is not running but is required for remote locking."

- meaning: {helper-missing: multipath}
  phrases: ['*/multipath: no such file']
  unconfirmed: ['*/multipath: not found', '*/multipath: command not found']
  examples:
  - "chroot: failed to run command 'multipath': No such file or directory"

- meaning: {helper-missing: cryptsetup}
  phrases: ['*/cryptsetup: no such file']
  unconfirmed: ['*/cryptsetup: not found', '*/cryptsetup: command not found']
  examples:
  - "nsenter: failed to execute cryptsetup: No such file or directory"

- meaning: {helper-missing: $name}
  phrases: [executable file not found]
  details: ['exec: "$name"']
  examples:
  - 'MountVolume.WaitForAttach failed for volume "pvc-dab1af46" : executable file not found in $PATH'
  - 'exec: "mkfs.xfs": executable file not found in $PATH'

- rule: device-busy
  phrases:
  - already mounted or mount point busy
  - already mounted or $path
  - apparently in use by the system
  - is in use. e2fsck
  culprit: node
  summary: *busy
  check: *see-holder
  fix: *blacklist
  examples:
  - /dev/longhorn/pvc-d21bd7fd already mounted or mount point busy.
  - 'mount: /dev/sdb is already mounted or /mnt/data busy'
  - /dev/longhorn/pvc-c8f972b2 is apparently in use by the system; will not make a filesystem here!
  - "/dev/sdb is in use.\ne2fsck: Cannot continue, aborting."

- rule: filesystem-damaged
  phrases: ['"fsck" found errors', run fsck manually, structure needs cleaning, '"xfs_repair" found errors']
  unconfirmed: [xfs_repair]
  culprit: volume
  summary: The {filesystem} of {volume} has errors that an automatic fsck does not repair
  fix:
    risk: destructive
    say: &repair >-
      Take a snapshot of the volume, stop its pods, and run fsck or xfs_repair on the device by hand. A repair can
      discard damaged files and recent writes. Never run mkfs on it.
  examples:
  - "'fsck' found errors on device /dev/rbd0 but could not correct them"
  - '/dev/rbd0: UNEXPECTED INCONSISTENCY; RUN fsck MANUALLY.'
  - 'mount: /mnt/data: mount(2) system call failed: Structure needs cleaning.'
  - "'xfs_repair' found errors on device /dev/sdb but could not correct them"

- rule: filesystem-damaged
  phrases: [bad superblock, can't read superblock, bad magic number]
  culprit: volume
  likely: true
  summary: >-
    The kernel of {node} rejects the superblock of the {filesystem} of {volume}: it is damaged, or too new for that
    kernel
  check:
    say: "Read the kernel's log, which says why: unknown features, a bad mount option, or corruption."
    onNode: [dmesg, '--level=err,warn']
  fix:
  - onlyIf: the kernel's log names unknown features
    say: Use a node with a newer kernel than {kernel}. The data is intact.
  - {onlyIf: that log shows corruption, say: *repair, risk: destructive}
  examples:
  - 'mount: /mnt/data: wrong fs type, bad option, bad superblock on /dev/nvme1n1, missing codepage or helper program'
  - "mount: /mnt/data: can't read superblock on /dev/sdb."
  - 'resize2fs: Bad magic number in super-block while trying to open /dev/sdb'
