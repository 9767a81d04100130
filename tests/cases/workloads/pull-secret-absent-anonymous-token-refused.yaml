# source: https://github.com/jfrog/jfrog-credentials-provider/issues/41
# story: The kubelet has no credentials (here the pull secret was never copied to the namespace) and is refused an anonymous token. The Failed Events have expired.
# expect: image-pull-failed Deployment/ml/scribe
# mention: artifacts-login
# quiet: rollout-stalled
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: ml-1, uid: 71730d2c-5e85-4652-b480-a2e41b4f0893, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.33.4, containerRuntimeVersion: 'containerd://2.0.5', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: scribe, namespace: ml, uid: 5b9f22af-c109-4b9a-b4bf-86a1cd2f89b4, creationTimestamp: '2026-06-01T09:40:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: scribe}}
    template: {metadata: {labels: {app: scribe}}, spec: {containers: [{name: scribe, image: 'artifacts.example.com/ml/scribe:pr-412'}], imagePullSecrets: [{name: artifacts-login}]}}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-06-01T09:40:00Z'}
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "scribe-4cff7fb4b9" has timed out progressing., lastTransitionTime: '2026-06-01T09:50:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: scribe-4cff7fb4b9
    namespace: ml
    uid: 26f5ad71-a37d-4c24-8622-65d221c0f56e
    creationTimestamp: '2026-06-01T09:40:00Z'
    labels: {app: scribe, pod-template-hash: 4cff7fb4b9}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: scribe, uid: 5b9f22af-c109-4b9a-b4bf-86a1cd2f89b4, controller: true}]
  spec: {selector: {matchLabels: {app: scribe, pod-template-hash: 4cff7fb4b9}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: scribe-4cff7fb4b9-n9pkh
    namespace: ml
    uid: 53db4905-8013-4fc7-b0e6-30369997abdd
    creationTimestamp: '2026-06-01T09:40:00Z'
    labels: {app: scribe, pod-template-hash: 4cff7fb4b9}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: scribe-4cff7fb4b9, uid: 26f5ad71-a37d-4c24-8622-65d221c0f56e, controller: true}]
  spec: {nodeName: ml-1, containers: [{name: scribe, image: 'artifacts.example.com/ml/scribe:pr-412'}], imagePullSecrets: [{name: artifacts-login}]}
  status:
    phase: Pending
    startTime: '2026-06-01T09:40:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T09:40:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T09:40:00Z'}]
    containerStatuses:
    - name: scribe
      image: 'artifacts.example.com/ml/scribe:pr-412'
      ready: false
      started: false
      restartCount: 0
      state:
        waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "artifacts.example.com/ml/scribe:pr-412": ErrImagePull: failed to pull and unpack image "artifacts.example.com/ml/scribe:pr-412": failed to resolve reference "artifacts.example.com/ml/scribe:pr-412": failed to authorize: failed to fetch anonymous token: unexpected status from GET request to https://artifacts.example.com/v2/token?scope=repository%3Aml%2Fscribe%3Apull&service=artifacts.example.com: 401 '}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: scribe-4cff7fb4b9-n9pkh.18b4eb9d18d00fd0, namespace: ml, creationTimestamp: '2026-06-01T09:40:12Z'}
  regarding: {apiVersion: v1, kind: Pod, namespace: ml, name: scribe-4cff7fb4b9-n9pkh, uid: 53db4905-8013-4fc7-b0e6-30369997abdd, fieldPath: 'spec.containers{scribe}'}
  type: Normal
  reason: BackOff
  note: 'Back-off pulling image "artifacts.example.com/ml/scribe:pr-412"'
  eventTime: null
  deprecatedCount: 560
  deprecatedFirstTimestamp: '2026-06-01T09:40:12Z'
  deprecatedLastTimestamp: '2026-06-01T11:58:00Z'
  deprecatedSource: {component: kubelet, host: ml-1}
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: scribe-4cff7fb4b9-n9pkh.18b4eb9b8d84c263, namespace: ml, creationTimestamp: '2026-06-01T09:40:06Z'}
  regarding: {apiVersion: v1, kind: Pod, namespace: ml, name: scribe-4cff7fb4b9-n9pkh, uid: 53db4905-8013-4fc7-b0e6-30369997abdd}
  type: Warning
  reason: FailedToRetrieveImagePullSecret
  note: Unable to retrieve some image pull secrets (artifacts-login); attempting to pull the image may not succeed.
  eventTime: null
  deprecatedCount: 620
  deprecatedFirstTimestamp: '2026-06-01T09:40:06Z'
  deprecatedLastTimestamp: '2026-06-01T11:56:00Z'
  deprecatedSource: {component: kubelet, host: ml-1}
