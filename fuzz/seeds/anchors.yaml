---
items:
- metadata: {name: a, labels: &shared {k: v}}
Warning: v1 is old
- metadata:
    name: b
    labels: *shared
    deletionTimestamp: "2026-06-01T10:00:00Z"
kind: NamespaceList
---
{
  kind: "Node", metadata: {name: "n"},
}
