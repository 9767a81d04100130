# source: https://github.com/puppetlabs/puppetlabs-kubernetes/issues/541
# story: Configuration management gave the scheduler a flag that it lacks; it exits at once, its lease is stale, and new pods stay Pending with no condition.
# expect: control-plane-down Lease/kube-system/kube-scheduler
# mention: scheduler
# quiet: container-crashing, pod-unschedulable, rollout-stalled
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: cp-1, uid: d4cbc07c-ae73-4239-a60b-b21adeb48113, creationTimestamp: '2026-04-22T12:00:00Z', labels: {node-role.kubernetes.io/control-plane: ''}}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.30.9, containerRuntimeVersion: 'containerd://1.7.24', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-139-generic, architecture: amd64}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-scheduler, namespace: kube-system, uid: a9f8695e-b705-4f5d-aa41-947486a1da9a, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {holderIdentity: cp-1_32139bef-201b-4088-ae60-037ed16dac69, leaseDurationSeconds: 15, acquireTime: '2026-05-23T12:00:00.783527Z', renewTime: '2026-06-01T11:13:00.999779Z', leaseTransitions: 2}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-controller-manager, namespace: kube-system, uid: 293a17d1-3dc0-4f81-8bab-f097e61ac2ab, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {holderIdentity: cp-1_71dd4860-bf13-4404-a957-3a67135fdfc5, leaseDurationSeconds: 15, acquireTime: '2026-05-23T12:00:00.313890Z', renewTime: '2026-06-01T11:59:58.371011Z', leaseTransitions: 2}
- apiVersion: v1
  kind: Pod
  metadata:
    name: kube-scheduler-cp-1
    namespace: kube-system
    uid: 75f0539f-bfda-453b-8f88-d6d3983cd115
    creationTimestamp: '2026-06-01T11:14:00Z'
    labels: {component: kube-scheduler, tier: control-plane}
    ownerReferences: [{apiVersion: v1, kind: Node, name: cp-1, uid: d4cbc07c-ae73-4239-a60b-b21adeb48113, controller: true}]
    annotations: {kubernetes.io/config.mirror: 44293464386a99053919aec0a2ff95a1}
  spec:
    nodeName: cp-1
    hostNetwork: true
    priorityClassName: system-node-critical
    containers: [{name: kube-scheduler, image: 'registry.example.com/kube-scheduler:v1.30.9', command: [kube-scheduler, --leader-elect=true, --cloud-provider=external]}]
  status:
    phase: Running
    startTime: '2026-06-01T11:14:00Z'
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:14:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:14:00Z'}]
    containerStatuses:
    - name: kube-scheduler
      image: 'registry.example.com/kube-scheduler:v1.30.9'
      ready: false
      started: false
      restartCount: 13
      state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=kube-scheduler pod=kube-scheduler-cp-1_kube-system(75f0539f-bfda-453b-8f88-d6d3983cd115)}}
      lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:56:00Z', finishedAt: '2026-06-01T11:56:00Z'}}
- apiVersion: v1
  kind: Event
  metadata: {name: kube-scheduler-cp-1.18b4f0be324bb207, namespace: kube-system, creationTimestamp: '2026-06-01T11:14:12Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-system, name: kube-scheduler-cp-1, uid: 75f0539f-bfda-453b-8f88-d6d3983cd115, fieldPath: 'spec.containers{kube-scheduler}'}
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container kube-scheduler in pod kube-scheduler-cp-1_kube-system(75f0539f-bfda-453b-8f88-d6d3983cd115)
  count: 210
  firstTimestamp: '2026-06-01T11:14:12Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: cp-1}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: landing, namespace: web, uid: 80304dd7-3d1f-453e-9138-a5f6241af5cc, creationTimestamp: '2026-06-01T11:31:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
  spec: {replicas: 1, selector: {matchLabels: {app: landing}}, template: {metadata: {labels: {app: landing}}, spec: {containers: [{name: landing, image: 'registry.example.com/landing:3.8.2'}]}}}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-06-01T11:31:00Z'}
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "landing-544564b868" has timed out progressing., lastTransitionTime: '2026-06-01T11:41:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: landing-544564b868
    namespace: web
    uid: a29f2866-a94c-4ff2-bea0-a2e734dc0d6b
    creationTimestamp: '2026-06-01T11:31:00Z'
    labels: {app: landing, pod-template-hash: 544564b868}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: landing, uid: 80304dd7-3d1f-453e-9138-a5f6241af5cc, controller: true}]
  spec: {selector: {matchLabels: {app: landing, pod-template-hash: 544564b868}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: landing-544564b868-pwr46
    namespace: web
    uid: 38c791a2-3a29-4d27-ba44-d12eb075a8a4
    creationTimestamp: '2026-06-01T11:31:00Z'
    labels: {app: landing, pod-template-hash: 544564b868}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: landing-544564b868, uid: a29f2866-a94c-4ff2-bea0-a2e734dc0d6b, controller: true}]
  spec: {containers: [{name: landing, image: 'registry.example.com/landing:3.8.2'}]}
  status: {phase: Pending}
