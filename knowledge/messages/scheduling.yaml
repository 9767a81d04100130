# Why the scheduler rules nodes out. Each reason in `0/3 nodes are available: A, B.` is matched by itself.
# Meanings: taint, too-many-pods, insufficient, volume-zone, volume-limit, host-port, device, spread-label, spread,
# node-affinity, pod-affinity, cordoned, no-nodes, and {claim: missing, unbound, no-volume, no-storage or other}.

- meaning: taint
  phrases: [had taint, had taints, untolerated taint]
  details: ['{$name']
  examples:
  - '1 node(s) had taint {dedicated: db}'
  - 1 node(s) had taints that the pod didn't tolerate.
  - '1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }.'
  - 1 node(s) had untolerated taint(s).

- meaning: too-many-pods
  phrases: [too many pods, Insufficient pods]
  examples: [2 Too many pods., 2 Insufficient pods.]

- meaning: insufficient
  phrases: [Insufficient $name]
  examples: [1 Insufficient memory., 2 Insufficient nvidia.com/gpu.]

- meaning: volume-zone
  phrases: [volume node affinity, volume zone, persistentvolume's node affinity]
  examples:
  - 2 node(s) had volume node affinity conflict.
  - 1 node(s) had no available volume zone.
  - 2 node(s) didn't match PersistentVolume's node affinity.

- meaning: {claim: missing}
  phrases: ['persistentvolumeclaim "$name" not found']
  examples: [persistentvolumeclaim "data" not found]

- meaning: {claim: unbound}
  phrases: [has unbound]
  examples: [pod has unbound immediate PersistentVolumeClaims., pod has unbound PersistentVolumeClaims (repeated 3 times)]

- meaning: {claim: no-volume}
  phrases: [persistent volumes to bind]
  examples: [1 node(s) didn't find available persistent volumes to bind.]

- meaning: {claim: no-storage}
  phrases: [enough free storage]
  examples: [1 node(s) did not have enough free storage.]

- meaning: {claim: other}
  phrases: [persistentvolumeclaim, VolumeBinding]
  unconfirmed: [persistentvolumeclaims]
  examples:
  - persistentvolumeclaim "data" is being deleted
  - 'running PreBind plugin "VolumeBinding": binding volumes: context deadline exceeded'

- meaning: volume-limit
  phrases: [max volume count]
  examples: [1 node(s) exceed max volume count.]

- meaning: host-port
  phrases: [free ports]
  examples: [1 node(s) didn't have free ports for the requested pod ports.]

- meaning: device
  phrases: [allocate all claims, resourceclaim, device class]
  unconfirmed: [resourceclaims, ResourceClaim, resourceclaim.resource.k8s.io]
  examples:
  - 1 cannot allocate all claims
  - 1 resourceclaim not available on the node.
  - 'request gpu: device class gpu.example.com does not exist.'

- meaning: spread-label
  phrases: [missing required label]
  examples: [1 node(s) didn't match pod topology spread constraints (missing required label).]

- meaning: spread
  phrases: [topology spread]
  examples: [2 node(s) didn't match pod topology spread constraints.]

- meaning: node-affinity
  phrases: [node affinity/selector, node affinity, node selector, NodeAffinity]
  examples:
  - 1 node(s) didn't match Pod's node affinity/selector.
  - 1 node(s) didn't match Pod's node affinity.
  - 1 node(s) didn't match node selector.
  - 2 node(s) didn't satisfy plugin(s) [NodeAffinity].

- meaning: pod-affinity
  phrases: [pod affinity, anti-affinity, affinity/anti-affinity]
  unconfirmed: [affinity, PodAffinity]
  examples:
  - 2 node(s) didn't match pod affinity rules.
  - 2 node(s) didn't satisfy existing pods anti-affinity rules.
  - 2 node(s) didn't match pod affinity/anti-affinity.

- meaning: cordoned
  phrases: [were unschedulable]
  examples: [1 node(s) were unschedulable.]

- meaning: no-nodes
  phrases: [no nodes available]
  examples: [no nodes available to schedule pods]
