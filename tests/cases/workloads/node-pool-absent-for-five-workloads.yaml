# story: Five workloads ask for a node pool that does not exist. They are one finding.
# expect: pod-unschedulable Pod/shop/job-1
# mention: 5 workloads
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Node, metadata: {name: a, creationTimestamp: '2026-05-01T00:00:00Z'}, status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-01T00:00:00Z', lastHeartbeatTime: '2026-06-01T12:00:00Z'}]}}
- apiVersion: v1
  kind: Pod
  metadata: {namespace: shop, name: job-1, creationTimestamp: '2026-06-01T10:00:00Z'}
  spec: {nodeSelector: {pool: gpu}, containers: [{name: app, image: app}]}
  status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, lastTransitionTime: '2026-06-01T10:00:00Z', message: "0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector."}]}
- apiVersion: v1
  kind: Pod
  metadata: {namespace: shop, name: job-2, creationTimestamp: '2026-06-01T10:00:00Z'}
  spec: {nodeSelector: {pool: gpu}, containers: [{name: app, image: app}]}
  status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, lastTransitionTime: '2026-06-01T10:00:00Z', message: "0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector."}]}
- apiVersion: v1
  kind: Pod
  metadata: {namespace: shop, name: job-3, creationTimestamp: '2026-06-01T10:00:00Z'}
  spec: {nodeSelector: {pool: gpu}, containers: [{name: app, image: app}]}
  status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, lastTransitionTime: '2026-06-01T10:00:00Z', message: "0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector."}]}
- apiVersion: v1
  kind: Pod
  metadata: {namespace: shop, name: job-4, creationTimestamp: '2026-06-01T10:00:00Z'}
  spec: {nodeSelector: {pool: gpu}, containers: [{name: app, image: app}]}
  status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, lastTransitionTime: '2026-06-01T10:00:00Z', message: "0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector."}]}
- apiVersion: v1
  kind: Pod
  metadata: {namespace: shop, name: job-5, creationTimestamp: '2026-06-01T10:00:00Z'}
  spec: {nodeSelector: {pool: gpu}, containers: [{name: app, image: app}]}
  status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, lastTransitionTime: '2026-06-01T10:00:00Z', message: "0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector."}]}
