# The healthy pod that scripts/measure-dump repeats. It puts numbers in place of the words between at signs.
apiVersion: v1
kind: Pod
metadata:
  name: web-@group@-7c9d5b6f48-@pod@
  generateName: web-@group@-7c9d5b6f48-
  namespace: team-@space@
  uid: 6a8461f2-97d5-55e5-95c2-@pod@
  resourceVersion: "4100"
  creationTimestamp: "2026-06-01T11:00:00Z"
  labels: {app.kubernetes.io/name: web-@group@, app.kubernetes.io/version: 1.8.0, pod-template-hash: 7c9d5b6f48}
  annotations:
    checksum/config: 4908a36dd0170edb2a44d06ec2601bb3b26d7560645784f3902f1fd3a848cb7c
    prometheus.io/port: "9090"
    prometheus.io/scrape: "true"
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: web-@group@-7c9d5b6f48, uid: b214b7a3-2237-4bc3-b5de-@group@, controller: true, blockOwnerDeletion: true}
spec:
  nodeName: node-@node@
  containers:
  - name: web
    image: registry.example.com/apps/web-@group@:1.8.0
    imagePullPolicy: IfNotPresent
    args: [--config=/etc/web/settings.toml, --listen=:8080, --metrics=:9090]
    env:
    - {name: LOG_LEVEL, value: info}
    - {name: QUEUE_URL, value: "amqp://queue.team-@space@.svc.cluster.local:5672"}
    - {name: TRACES_ENDPOINT, value: "http://collector.monitoring.svc.cluster.local:4317"}
    - {name: DATABASE_URL, valueFrom: {secretKeyRef: {name: web-@group@, key: database-url}}}
    - {name: POD_NAME, valueFrom: {fieldRef: {apiVersion: v1, fieldPath: metadata.name}}}
    ports: [{name: http, containerPort: 8080, protocol: TCP}, {name: metrics, containerPort: 9090, protocol: TCP}]
    livenessProbe: &probe
      {httpGet: {path: /healthz, port: http, scheme: HTTP}, periodSeconds: 10, timeoutSeconds: 1, successThreshold: 1, failureThreshold: 3}
    readinessProbe: *probe
    resources: &resources {requests: {cpu: 100m, memory: 128Mi}, limits: {memory: 256Mi}}
    securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts: &mounts
    - {name: settings, mountPath: /etc/web, readOnly: true}
    - {name: kube-api-access-@pod@, mountPath: /var/run/secrets/kubernetes.io/serviceaccount, readOnly: true}
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {runAsNonRoot: true, runAsUser: 1000, fsGroup: 1000}
  serviceAccount: web-@group@
  serviceAccountName: web-@group@
  terminationGracePeriodSeconds: 30
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  volumes:
  - {name: settings, configMap: {name: web-@group@, defaultMode: 420}}
  - name: kube-api-access-@pod@
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken: {expirationSeconds: 3607, path: token}
      - configMap: {name: kube-root-ca.crt, items: [{key: ca.crt, path: ca.crt}]}
      - downwardAPI: {items: [{path: namespace, fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}}]}
status:
  phase: Running
  qosClass: Burstable
  startTime: "2026-06-01T11:00:00Z"
  hostIP: 192.0.2.11
  hostIPs: [{ip: 192.0.2.11}]
  podIP: 198.51.100.7
  podIPs: [{ip: 198.51.100.7}]
  conditions:
  - &met {type: PodReadyToStartContainers, status: "True", lastProbeTime: null, lastTransitionTime: "2026-06-01T11:00:04Z"}
  - {<<: *met, type: Initialized}
  - {<<: *met, type: Ready}
  - {<<: *met, type: ContainersReady}
  - {<<: *met, type: PodScheduled}
  containerStatuses:
  - name: web
    image: registry.example.com/apps/web-@group@:1.8.0
    imageID: sha256:a1c5c50fa158af489e098f9c084ec9c80b6f56d22e57d25e547c524c4a19a82c
    containerID: containerd://02c84bb6437dc434d076bac8bef47a96b22f3e9e86a7a0cf08acf86b0@pod@
    ready: true
    started: true
    restartCount: 0
    state: {running: {startedAt: "2026-06-01T11:00:03Z"}}
    lastState: {}
    resources: *resources
    volumeMounts: *mounts
