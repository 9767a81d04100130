apiVersion: v2
name: kube-diagnose
description: Names the one Kubernetes object to fix, with the evidence and the command
type: application
version: 0.2.0
appVersion: 0.2.0
kubeVersion: ">=1.25.0-0"
keywords: [diagnosis, troubleshooting, monitoring, operator]
annotations:
  artifacthub.io/license: Apache-2.0
  artifacthub.io/operator: "true"
