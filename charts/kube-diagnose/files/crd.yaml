apiVersion: v1
kind: X
metadata: {name: a}
spec: {}
