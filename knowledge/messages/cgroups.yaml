# Cgroup settings that the kernel or the runtime refuses. It applies to sandboxes and to containers.
# Meanings: cgroup-driver, cpu-quota, memory-too-low.

# $name is the runtime's driver, where the message gives it.
- meaning: cgroup-driver
  phrases:
  - expected cgroupspath to be of format
  - should be a valid slice named
  - is different from docker cgroup driver
  - cri-o configured with $name cgroup manager
  examples:
  - 'OCI runtime create failed: expected cgroupsPath to be of format "slice:prefix:name" for systemd cgroups'
  - 'Error response from daemon: cgroup-parent for systemd cgroup should be a valid slice named as "xxx.slice"'
  - 'misconfiguration: kubelet cgroup driver: "systemd" is different from docker cgroup driver: "cgroupfs"'
  - 'cri-o configured with cgroupfs cgroup manager, but received systemd slice as parent: /kubepods.slice'
  - 'cri-o configured with systemd cgroup manager, but did not receive slice as parent: /kubepods/burstable'

# $name is the quota in microseconds.
- meaning: cpu-quota
  phrases: ['*/cpu.cfs_quota_us']
  with: [invalid argument]
  details: [failed to write $name]
  examples:
  - 'failed to write "410000": write /sys/fs/cgroup/cpu,cpuacct/kubepods.slice/app/cpu.cfs_quota_us: invalid argument'
  - 'process caused \\\"failed to write 20000 to cpu.cfs_quota_us: invalid argument\\\"\"": unknown'

- meaning: cpu-quota
  phrases: ['*/cpu.cfs_period_us']
  with: [invalid argument]
  examples:
  - 'failed to write 100000 to cpu.cfs_period_us: write /sys/fs/cgroup/cpu/kubepods/cpu.cfs_period_us: invalid argument'

- meaning: memory-too-low
  phrases:
  - container init was oom-killed
  - unable to set memory limit
  - minimum memory limit allowed
  - set memory limit * too low
  examples:
  - 'unable to start container process: container init was OOM-killed (memory limit too low?): unknown'
  - 'unable to set memory limit to 4096 (current usage: 1204224, peak usage: 1466368): unknown'
  - 'Error response from daemon: Minimum memory limit allowed is 6MB'
  - set memory limit 1048576 too low; should be at least 12582912
