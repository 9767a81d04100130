# story: A ready program logs that it may not list nodes, and that an upload found no space. It serves all the same.
# expect: healthy
# quiet: rbac-denied, volume-full
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Node, metadata: {name: a, creationTimestamp: '2026-05-01T00:00:00Z'}, status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-01T00:00:00Z', lastHeartbeatTime: '2026-06-01T12:00:00Z'}]}}
- apiVersion: v1
  kind: Pod
  metadata: {namespace: shop, name: web, creationTimestamp: '2026-06-01T10:00:00Z'}
  spec: {nodeName: a, serviceAccountName: web, containers: [{name: app, image: app}]}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}], containerStatuses: [{name: app, ready: true, state: {running: {startedAt: '2026-06-01T10:00:10Z'}}}]}
==== START logs for container app of pod shop/web ====
ERROR nodes is forbidden: User "system:serviceaccount:shop:web" cannot list resource "nodes" in API group "" at the cluster scope
ERROR write /data/upload: no space left on device
==== END logs for container app of pod shop/web ====
