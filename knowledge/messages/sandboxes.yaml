# Why a pod gets no sandbox. cgroups.yaml is tried before this; runtime.yaml and runtime-in-sandbox.yaml after it.
# Meanings: pod-spec, confined, pause-image, runtime-handler, and {network: no-configuration, no-addresses or plugin}.

# Something that the pod asks for: a sysctl, a host name, a network attachment.
- meaning: pod-spec
  phrases:
  - write sysctl
  - open /proc/sys/*
  - 'sethostname: invalid argument'
  - is too long
  - cannot find a network-attachment-definition
  unconfirmed: [': sethostname']
  examples:
  - 'write sysctl key net.core.rmem_max: open /proc/sys/net/core/rmem_max: no such file or directory'
  - 'container init caused \"sethostname: invalid argument\"": unknown'
  - 'failed to construct FQDN from pod hostname and cluster domain, FQDN web-0.web.shop.svc.example is too long'
  - cannot find a network-attachment-definition (storage-net) in namespace (default)

- meaning: pod-spec
  phrases: [not support user namespaces]
  examples: ["can't set `spec.hostUsers: false`, runtime does not support user namespaces"]

# The AppArmor profile of an LXC container that is the node denies what runc does since its fix for CVE-2025-52881.
- meaning: confined
  phrases: ['file: reopen fd']
  with: [permission denied]
  examples:
  - 'error during container init: open sysctl net.ipv4.ip_unprivileged_port_start file: reopen fd 8: permission denied'

- meaning: pause-image
  phrases: [sandbox image, failed pulling image]
  examples:
  - 'failed to get sandbox image "ecr.example.com/eks/pause:3.5": failed to pull image'
  - 'failed pulling image "registry.k8s.io/pause:3.6": Error response from daemon: Get "https://registry.k8s.io/v2/": EOF'

- meaning: runtime-handler
  phrases: [no runtime for, failed to find runtime handler, RuntimeHandler]
  examples:
  - 'failed to get sandbox runtime: no runtime for "nvidia" is configured'
  - failed to find runtime handler runsc from runtime list
  - RuntimeHandler "nvidia" not supported

# A node's Ready condition is matched against this row too.
- meaning: {network: no-configuration}
  phrases:
  - cni plugin not initialized
  - cni config uninitialized
  - no cni configuration file
  - NetworkPluginNotReady
  - network plugin is not ready
  - no valid networks found
  examples:
  - 'NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized'
  - 'message:docker: network plugin is not ready: cni config uninitialized'
  - No CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?
  - no valid networks found in /etc/cni/net.d

- meaning: {network: no-addresses}
  phrases:
  - no ip addresses available
  - failed to allocate for range
  - failed to assign an ip address
  - no ips available
  - no more free
  - range is full
  - no available addresses
  - failed to allocate address
  - not enough ips
  - assigned 0 out of
  - InsufficientFreeAddresses
  unconfirmed: [no available ip*, all pools exhausted]
  examples:
  - 'failed to allocate for range 0: no IP addresses available in range set: 10.244.1.1-10.244.1.254'
  - 'plugin type="aws-cni" name="aws-cni" failed (add): add cmd: failed to assign an IP address to container'
  - 'InsufficientFreeAddressesInSubnet: The specified subnet does not have enough free addresses'
  - 'unable to allocate IP via local cilium agent: [POST /ipam][502] postIpamFailure  No IPs available'
  - 'unable to allocate IP via local cilium agent: [POST /ipam][502] postIpamFailure  range is full'
  - No more free IP's available, waiting on Azure CNS to allocated more IP's...
  - 'Failed to get IP address from CNS: not enough IPs available, waiting on Azure CNS to allocate more'
  - 'Failed to allocate address: Failed to delegate: Failed to allocate address: No available addresses'
  - 'failed to request IPv4 addresses: Assigned 0 out of 1 requested IPv4 addresses'

- meaning: {network: plugin}
  phrases: [setup network for sandbox, NetworkPlugin, networkPlugin, network for pod, pod network sandbox]
  examples:
  - 'failed to setup network for sandbox "ac04dbab": plugin type="flannel" failed (add): loadFlannelSubnetEnv failed'
  - 'failed to set up sandbox container "ac04dbab" network for pod "web-0": networkPlugin cni failed to set up pod'
  - NetworkPlugin cni failed to set up pod "web-0_shop" network
  - 'failed to create pod network sandbox k8s_portal-0_console_634c9b8b_0(2ad0f59e): error adding pod console_portal-0'

# CRI-O names the image without saying that it is the sandbox's.
- meaning: pause-image
  phrases: ['*/pause:*']
  unconfirmed: ['*/pause@*']
  examples:
  - 'creating pod sandbox with name "k8s_web-0_shop_1": initializing source docker://registry.k8s.io/pause:3.9: EOF'
