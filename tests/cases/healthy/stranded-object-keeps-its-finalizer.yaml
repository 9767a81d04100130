# source: none
# story: A namespace was forced away over a finalizer. That is worth only a note: no patch can reach the object until the namespace is back.
# expect: healthy
# info: objects-stranded Namespace/shop
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: default, creationTimestamp: "2026-03-03T12:00:00Z"}
  status: {phase: Active}
- apiVersion: v1
  kind: Namespace
  metadata: {name: kube-system, creationTimestamp: "2026-03-03T12:00:00Z"}
  status: {phase: Active}
- apiVersion: v1
  kind: Service
  metadata:
    name: db
    namespace: shop
    creationTimestamp: "2026-03-03T12:00:00Z"
    deletionTimestamp: "2026-06-01T09:00:00Z"
    finalizers: [example.com/cleanup]
  spec: {type: ExternalName, externalName: db.example.com}
