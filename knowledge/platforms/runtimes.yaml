# Container runtimes, by a node's containerRuntimeVersion.
#   unit               its systemd unit
#   systemdSetting     the setting that gives it the systemd cgroup driver
#   showDriver         the command that shows which driver it has
#   reportsDriverFrom  the major and minor version from which it tells the kubelet its driver

- names: ['docker://*']
  unit: docker
  systemdSetting: '"exec-opts": ["native.cgroupdriver=systemd"] in /etc/docker/daemon.json'
  showDriver: [docker, info, '--format={{.CgroupDriver}}']
  examples: ['docker://19.3.15']

- names: ['cri-o://*']
  unit: crio
  systemdSetting: cgroup_manager = "systemd" under [crio.runtime] in /etc/crio/crio.conf
  showDriver: [sh, -c, crio config | grep cgroup_manager]
  reportsDriverFrom: [1, 28]
  examples: ['cri-o://1.30.4']

- names: ['containerd://*']
  unit: containerd
  systemdSetting: >-
    SystemdCgroup = true under [plugins.'io.containerd.cri.v1.runtime'.containerd.runtimes.runc.options] in
    /etc/containerd/config.toml (version = 3)
  showDriver: [sh, -c, containerd config dump | grep SystemdCgroup]
  reportsDriverFrom: [2, 0]
  examples: ['containerd://2.0.2']

# containerd 1, which is also assumed where a node names no known runtime.
- names: ['containerd://1.*', 'containerd://v1.*', 'containerd://Unknown', '*']
  unit: containerd
  systemdSetting: >-
    SystemdCgroup = true under [plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc.options] in
    /etc/containerd/config.toml (version = 2)
  showDriver: [sh, -c, containerd config dump | grep SystemdCgroup]
  examples: ['containerd://1.7.25', 'containerd://Unknown']
