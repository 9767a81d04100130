# story: The node has gone NotReady six times in twenty minutes, and has been Ready for one.
# expect: node-not-ready Node/a
# mention: keeps going NotReady
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Node, metadata: {name: a, creationTimestamp: '2026-05-01T00:00:00Z'}, status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:00Z', lastHeartbeatTime: '2026-06-01T12:00:00Z'}]}}
- {apiVersion: v1, kind: Event, metadata: {namespace: default, name: a.1}, involvedObject: {kind: Node, name: a}, type: Normal, reason: NodeReady, message: 'Node a status is now: NodeReady', count: 6, firstTimestamp: '2026-06-01T11:40:00Z', lastTimestamp: '2026-06-01T11:58:00Z'}
