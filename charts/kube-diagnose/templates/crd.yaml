{{- /* A template, because Helm never upgrades what is in a chart's crds/ folder. */}}
{{- if .Values.crds.install }}
{{- $crd := .Files.Get "files/crd.yaml" | fromYaml }}
apiVersion: {{ $crd.apiVersion }}
kind: {{ $crd.kind }}
metadata:
  name: {{ $crd.metadata.name }}
  labels:
    {{- include "kube-diagnose.labels" . | nindent 4 }}
  {{- if .Values.crds.keep }}
  annotations:
    helm.sh/resource-policy: keep
  {{- end }}
spec:
  {{- toYaml $crd.spec | nindent 2 }}
{{- end }}
