# Which protocol a failed mount uses. The meaning is a name that ../drivers/clients.yaml knows.

- meaning: nfs
  phrases: [-t nfs, '*/mount.nfs:', '*/mount.nfs4:']
  unconfirmed: [-t nfs4]
  examples:
  - 'Mounting arguments: -t nfs nas:/exports/data /var/lib/kubelet/pods/1/volumes/data'
  - 'mount.nfs: Connection timed out'
  - 'mount.nfs4: Connection timed out'

- meaning: cifs
  phrases: [-t cifs, mount.cifs(8)]
  examples:
  - 'Mounting arguments: -t cifs //nas/data /var/lib/kubelet/pods/1/volumes/data'
  - Refer to the mount.cifs(8) manual page

- meaning: iscsi
  phrases: ['iscsiadm: cannot', 'iscsiadm: could', iscsi disk]
  unconfirmed: ['iscsiadm: connection', 'iscsi: failed']
  examples:
  - 'iscsiadm: cannot make connection to 192.0.2.7: No route to host'
  - 'iscsiadm: Could not login to [iface: default, target: iqn.2026-01.com.example:data]'
  - failed to get any path for iscsi disk

- meaning: ceph
  phrases: [-t ceph]
  examples: ['Mounting arguments: -t ceph 192.0.2.7:6789:/ /var/lib/kubelet/pods/1/volumes/data']
