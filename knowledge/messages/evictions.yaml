# Why a kubelet evicts a pod.
# Meaning: own-limit. Any other eviction is taken to come from pressure on the node.

- meaning: own-limit
  phrases: [usage of emptydir volume, exceeded its local ephemeral storage limit, exceeds the total limit of containers]
  examples:
  - Usage of EmptyDir volume "scratch" exceeds the limit "500Mi".
  - Container web exceeded its local ephemeral storage limit "1Gi".
  - Pod ephemeral local storage usage exceeds the total limit of containers 1Gi.
