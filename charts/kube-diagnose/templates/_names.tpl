{{- define "kube-diagnose.name" -}}
{{- default .Chart.Name .Values.nameOverride | trunc 63 | trimSuffix "-" }}
{{- end }}

{{- define "kube-diagnose.fullname" -}}
{{- $name := include "kube-diagnose.name" . }}
{{- $joined := ternary .Release.Name (printf "%s-%s" .Release.Name $name) (contains $name .Release.Name) }}
{{- default $joined .Values.fullnameOverride | trunc 63 | trimSuffix "-" }}
{{- end }}

{{- define "kube-diagnose.selectorLabels" -}}
app.kubernetes.io/name: {{ include "kube-diagnose.name" . | quote }}
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "kube-diagnose.labels" -}}
{{ include "kube-diagnose.selectorLabels" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
helm.sh/chart: {{ printf "%s-%s" .Chart.Name .Chart.Version | replace "+" "_" | trunc 63 }}
{{- with .Values.commonLabels }}
{{ toYaml . }}
{{- end }}
{{- end }}

{{/* The metadata of a namespaced object; labels come last, so that a template can add to them. */}}
{{- define "kube-diagnose.metadata" -}}
name: {{ include "kube-diagnose.fullname" . }}
namespace: {{ .Release.Namespace | quote }}
labels:
  {{- include "kube-diagnose.labels" . | nindent 2 }}
{{- end }}

{{- define "kube-diagnose.serviceAccountName" -}}
{{- if .Values.serviceAccount.create }}
{{- default (include "kube-diagnose.fullname" .) .Values.serviceAccount.name }}
{{- else }}
{{- required "serviceAccount.name is needed when serviceAccount.create is false" .Values.serviceAccount.name }}
{{- end }}
{{- end }}

{{- define "kube-diagnose.subjects" -}}
subjects:
  - kind: ServiceAccount
    name: {{ include "kube-diagnose.serviceAccountName" . }}
    namespace: {{ .Release.Namespace | quote }}
{{- end }}

{{- define "kube-diagnose.image" -}}
{{- $image := .Values.image }}
{{- $name := list (trimSuffix "/" $image.registry) $image.repository | compact | join "/" }}
{{- if $image.digest }}
{{- printf "%s@%s" $name $image.digest }}
{{- else }}
{{- printf "%s:%s" $name (default .Chart.AppVersion $image.tag) }}
{{- end }}
{{- end }}
