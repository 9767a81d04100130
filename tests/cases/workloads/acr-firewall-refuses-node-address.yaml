# source: https://github.com/Azure/acr/issues/633
# story: The registry's firewall does not list the cluster's outbound address; credentials are not the problem.
# expect: image-pull-failed Deployment/crm/api
# mention: firewall | not allowed access
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: c7ab6971-9f8a-4d63-88c2-534850c8bd01, creationTimestamp: '2026-05-02T12:00:00Z', labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux}}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: '15Gi', pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-05-02T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:59:12Z'}]
    nodeInfo: {kubeletVersion: v1.22.6, containerRuntimeVersion: 'docker://20.10.12', operatingSystem: linux, architecture: amd64}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, namespace: crm, uid: '6bb6386c-4a6f-4570-8b22-556b9dd21819', creationTimestamp: '2026-06-01T11:35:00Z', generation: 1}
  spec: {replicas: 1, selector: {matchLabels: {app: api}}, template: {metadata: {labels: {app: api}}, spec: {containers: [{name: api, image: 'acr.example.com/api:4.2'}]}}}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions: [{type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-06-01T11:35:00Z'}, {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "api-5srdfpszn" has timed out progressing., lastTransitionTime: '2026-06-01T11:45:00Z'}]
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: api-5srdfpszn
    namespace: crm
    uid: '6d18fb9f-309e-4084-8722-0df203fe91de'
    creationTimestamp: '2026-06-01T11:35:00Z'
    labels: {app: api, pod-template-hash: '5srdfpszn'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: api, uid: '6bb6386c-4a6f-4570-8b22-556b9dd21819', controller: true}]
  spec:
    replicas: 1
    selector: {matchLabels: {app: api, pod-template-hash: '5srdfpszn'}}
    template: {metadata: {labels: {app: api, pod-template-hash: '5srdfpszn'}}, spec: {containers: [{name: api, image: 'acr.example.com/api:4.2'}]}}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: api-5srdfpszn-tmm5x
    namespace: crm
    uid: '137c807b-e8ad-44e3-bcf4-6166fdd81ec9'
    creationTimestamp: '2026-06-01T11:35:00Z'
    labels: {app: api, pod-template-hash: '5srdfpszn'}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: api-5srdfpszn, uid: '6d18fb9f-309e-4084-8722-0df203fe91de', controller: true}]
  spec: {containers: [{name: api, image: 'acr.example.com/api:4.2'}], nodeName: worker-1}
  status:
    phase: Pending
    startTime: '2026-06-01T11:35:00Z'
    podIP: '192.0.2.21'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:35:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}]
    containerStatuses: [{name: api, image: 'acr.example.com/api:4.2', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "acr.example.com/api:4.2"'}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: api-5srdfpszn-tmm5x.18b43b4bdd716600, namespace: crm, creationTimestamp: '2026-06-01T11:35:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: crm, name: api-5srdfpszn-tmm5x, uid: '137c807b-e8ad-44e3-bcf4-6166fdd81ec9', fieldPath: 'spec.containers{api}'}
  type: Warning
  reason: Failed
  message: 'Failed to pull image "acr.example.com/api:4.2": rpc error: code = Unknown desc = Error response from daemon: Head "https://acr.example.com/v2/api/manifests/4.2": denied: client with IP ''192.0.2.200'' is not allowed access. Refer https://aka.ms/acr/firewall to grant access.'
  count: 4
  firstTimestamp: '2026-06-01T11:35:06Z'
  lastTimestamp: '2026-06-01T11:38:00Z'
  source: {component: kubelet, host: worker-1}
- apiVersion: v1
  kind: Event
  metadata: {name: api-5srdfpszn-tmm5x.18b46d6c1302d955, namespace: crm, creationTimestamp: '2026-06-01T11:35:12Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: crm, name: api-5srdfpszn-tmm5x, uid: '137c807b-e8ad-44e3-bcf4-6166fdd81ec9', fieldPath: 'spec.containers{api}'}
  type: Normal
  reason: BackOff
  message: 'Back-off pulling image "acr.example.com/api:4.2"'
  count: 100
  firstTimestamp: '2026-06-01T11:35:12Z'
  lastTimestamp: '2026-06-01T11:58:48Z'
  source: {component: kubelet, host: worker-1}
