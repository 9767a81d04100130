{{- if .Values.grafanaDashboard.enabled }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "kube-diagnose.metadata" . | nindent 2 }}
    {{- with .Values.grafanaDashboard.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
  {{- with .Values.grafanaDashboard.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
data:
  kube-diagnose.json: |
    {{- .Files.Get "files/dashboard.json" | nindent 4 }}
{{- end }}
