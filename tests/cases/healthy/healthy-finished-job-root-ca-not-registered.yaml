# source: none; a look-alike, derived from Kubernetes' documented behaviour
# story: The kubelet complains about its own cache after a Job's pod has succeeded.
# expect: healthy
# quiet: config-source-missing, mount-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 2f4c03ba-0d2a-48f3-9900-7dce25f760a0, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.22.17, containerRuntimeVersion: 'containerd://1.5.18'}}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: ops, uid: af738477-ff3c-48f8-82d7-c6ca59dfa40d, creationTimestamp: '2026-06-01T11:52:00Z'}
  spec: {template: {metadata: {labels: {app: report}}, spec: {containers: [{name: report, image: 'registry.example.com/report:5.0', volumeMounts: [{name: kube-api-access-x7k2p, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}]}], volumes: [{name: kube-api-access-x7k2p, projected: {sources: [{configMap: {name: kube-root-ca.crt}}]}}], restartPolicy: Never}}}
  status: {succeeded: 1, startTime: '2026-06-01T11:52:00Z', completionTime: '2026-06-01T11:56:00Z', conditions: [{type: Complete, status: 'True', lastTransitionTime: '2026-06-01T11:56:00Z'}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: report-gnr7n, namespace: ops, uid: b991c520-e4c4-413f-a0eb-73d1ea59ee47, creationTimestamp: '2026-06-01T11:52:00Z', labels: {app: report}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: report, uid: af738477-ff3c-48f8-82d7-c6ca59dfa40d, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: report, image: 'registry.example.com/report:5.0', volumeMounts: [{name: kube-api-access-x7k2p, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}]}], volumes: [{name: kube-api-access-x7k2p, projected: {sources: [{configMap: {name: kube-root-ca.crt}}]}}], restartPolicy: Never, nodeName: n1}
  status: {phase: Succeeded, startTime: '2026-06-01T11:52:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:52:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:56:00Z', reason: PodCompleted}], containerStatuses: [{name: report, ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-06-01T11:52:06Z', finishedAt: '2026-06-01T11:56:00Z'}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: report-gnr7n.18b4f306c10fd28a, namespace: ops, uid: 447fae9b-90e6-4f3d-bacd-e2bbdf713d28, creationTimestamp: '2026-06-01T11:56:03Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: ops, name: report-gnr7n, uid: b991c520-e4c4-413f-a0eb-73d1ea59ee47}
  message: 'MountVolume.SetUp failed for volume "kube-api-access-x7k2p" : object "ops"/"kube-root-ca.crt" not registered'
  count: 3
  firstTimestamp: '2026-06-01T11:56:03Z'
  lastTimestamp: '2026-06-01T11:56:06Z'
  source: {component: kubelet, host: n1}
