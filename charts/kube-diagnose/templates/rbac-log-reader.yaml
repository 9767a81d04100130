{{- /* The chart binds this to nobody. A namespace's administrator may bind it to the operator there. */ -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "kube-diagnose.fullname" . }}-log-reader
  labels:
    {{- include "kube-diagnose.labels" . | nindent 4 }}
rules:
  - apiGroups: [""]
    resources: [pods/log]
    verbs: [get]
