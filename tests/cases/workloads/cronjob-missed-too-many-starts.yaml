# source: https://github.com/k8snetworkplumbingwg/whereabouts/issues/255
# story: After more than 100 missed starts the old CronJob controller refuses to run the job again until startingDeadlineSeconds is set.
# expect: job-failed CronJob/network/ip-reconciler
# mention: startingDeadlineSeconds
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: net-1, uid: ca7f9468-c3f8-4974-8721-49f038bfb9f4, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.20.15, containerRuntimeVersion: 'docker://19.3.15', osImage: CentOS Linux 7 (Core), kernelVersion: 3.10.0-1160.119.1.el7.x86_64, architecture: amd64}
- apiVersion: batch/v1beta1
  kind: CronJob
  metadata: {name: ip-reconciler, namespace: network, uid: 68389449-c77c-40de-956c-174bf6b66124, creationTimestamp: '2026-05-12T12:00:00Z'}
  spec:
    schedule: '*/5 * * * *'
    concurrencyPolicy: Forbid
    successfulJobsHistoryLimit: 0
    jobTemplate: {spec: {backoffLimit: 0, template: {spec: {restartPolicy: Never, containers: [{name: reconciler, image: 'registry.example.com/reconciler:5.3.6'}]}}}}
  status: {lastScheduleTime: '2026-05-30T10:00:00Z'}
- apiVersion: v1
  kind: Event
  metadata: {name: ip-reconciler.18b46d0040566d46, namespace: network, creationTimestamp: '2026-05-30T19:00:00Z'}
  involvedObject: {apiVersion: batch/v1beta1, kind: CronJob, namespace: network, name: ip-reconciler, uid: 68389449-c77c-40de-956c-174bf6b66124}
  type: Warning
  reason: FailedNeedsStart
  message: 'Cannot determine if job needs to be started: too many missed start time (> 100). Set or decrease .spec.startingDeadlineSeconds or check clock skew'
  count: 14700
  firstTimestamp: '2026-05-30T19:00:00Z'
  lastTimestamp: '2026-06-01T11:57:12Z'
  source: {component: cronjob-controller}
