{{- if eq .Values.rbac.customResources "viewable" }}
{{- $name := printf "%s-viewable" (include "kube-diagnose.fullname" .) -}}
# What add-ons put in the `view` role, without Kubernetes' own part of it, which has ConfigMaps and logs.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}
  labels:
    {{- include "kube-diagnose.labels" . | nindent 4 }}
aggregationRule:
  clusterRoleSelectors:
    - matchLabels:
        rbac.authorization.k8s.io/aggregate-to-view: "true"
      matchExpressions:
        - key: kubernetes.io/bootstrapping
          operator: DoesNotExist
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ $name }}
  labels:
    {{- include "kube-diagnose.labels" . | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ $name }}
{{ include "kube-diagnose.subjects" . }}
{{- end }}
