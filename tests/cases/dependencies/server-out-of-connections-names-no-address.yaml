# story: The error is PostgreSQL's and names no address. One Service has that port, and another is a cache.
# expect: dependency-failing Pod/shop/db
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Node, metadata: {name: a, creationTimestamp: '2026-05-01T00:00:00Z'}, status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-01T00:00:00Z', lastHeartbeatTime: '2026-06-01T12:00:00Z'}]}}
- apiVersion: v1
  kind: Pod
  metadata: {namespace: shop, name: web, creationTimestamp: '2026-06-01T10:00:00Z'}
  spec: {nodeName: a, containers: [{name: app, image: app}]}
  status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:00:00Z'}], containerStatuses: [{name: app, restartCount: 25, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, startedAt: '2026-06-01T11:58:00Z', finishedAt: '2026-06-01T11:58:05Z'}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {namespace: shop, name: db, labels: {app: db}, creationTimestamp: '2026-06-01T10:00:00Z'}
  spec: {nodeName: a, containers: [{name: app, image: app}]}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}], containerStatuses: [{name: app, ready: true, state: {running: {startedAt: '2026-06-01T10:00:10Z'}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {namespace: shop, name: cache, labels: {app: cache}, creationTimestamp: '2026-06-01T10:00:00Z'}
  spec: {nodeName: a, containers: [{name: app, image: app}]}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}], containerStatuses: [{name: app, ready: true, state: {running: {startedAt: '2026-06-01T10:00:10Z'}}}]}
- {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: db}, spec: {clusterIP: 192.0.2.32, selector: {app: db}, ports: [{port: 5432}]}}
- {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: cache}, spec: {clusterIP: 192.0.2.179, selector: {app: cache}, ports: [{port: 6379}]}}
==== START logs for container app of pod shop/web ====
FATAL: sorry, too many clients already
==== END logs for container app of pod shop/web ====
