# A sandbox runs nothing of the user's, so any other error from these layers is the runtime's. For a container it
# may be the image's.
# Meaning: runtime.

- meaning: runtime
  phrases: [oci runtime, failed to create containerd task, failed to create shim, cgroups, /sys/fs/cgroup*]
  unconfirmed: [cgroup, cgroupfs, cgroup-parent, Cgroup, Cgroups]
  examples:
  - 'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed'
  - 'unable to ensure pod container exists: failed to create container for [kubepods] : mkdir /sys/fs/cgroup/memory/kubepods'
  - 'cgroups: cannot find cgroup mount destination: unknown'
