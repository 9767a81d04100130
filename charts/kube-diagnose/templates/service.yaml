apiVersion: v1
kind: Service
metadata:
  {{- include "kube-diagnose.metadata" . | nindent 2 }}
spec:
  selector:
    {{- include "kube-diagnose.selectorLabels" . | nindent 4 }}
  ports:
    - name: metrics
      port: {{ .Values.metrics.port }}
      targetPort: metrics
