{apiVersion: v1, kind: ServiceAccount, metadata: {name: coredns}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: coredns}
rules:
- {apiGroups: ['', discovery.k8s.io], resources: [services, namespaces, pods, endpointslices], verbs: [list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: coredns}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: coredns}
subjects: [{kind: ServiceAccount, namespace: kube-system, name: coredns}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: coredns}
data:
  Corefile: |
    .:53 {
      errors
      kubernetes cluster.local
    }
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: coredns, labels: {k8s-app: kube-dns}}
spec:
  selector: {matchLabels: {k8s-app: kube-dns}}
  template:
    metadata: {labels: {k8s-app: kube-dns}}
    spec:
      serviceAccountName: coredns
      dnsPolicy: Default
      volumes: [{name: config, configMap: {name: coredns}}]
      containers:
      - name: coredns
        image: registry.test/coredns:1
        command: [coredns, -conf, /etc/coredns/Corefile]
        volumeMounts: [{name: config, mountPath: /etc/coredns}]
        readinessProbe: {tcpSocket: {port: 53}, timeoutSeconds: 10}
---
apiVersion: v1
kind: Service
metadata: {name: kube-dns, labels: {k8s-app: kube-dns}}
spec:
  clusterIP: 198.18.128.10
  selector: {k8s-app: kube-dns}
  ports: [{name: dns, port: 53, protocol: UDP}, {name: dns-tcp, port: 53}]
