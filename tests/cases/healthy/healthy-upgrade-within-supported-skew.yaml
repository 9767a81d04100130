# source: none; derived from Kubernetes' documented behaviour
# story: A control plane was upgraded to 1.33 minutes ago and its leaders changed; workers up to three minor versions behind are supported. A removed add-on left its Lease.
# expect: healthy
# quiet: version-skew, control-plane-down
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: cp-1, uid: dfbf38d4-afb6-4b5d-be7f-192f212f2ec8, creationTimestamp: '2026-04-22T12:00:00Z', labels: {node-role.kubernetes.io/control-plane: ''}}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-06-01T11:51:00Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.33.4, containerRuntimeVersion: 'containerd://2.0.5', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: app-1, uid: 86905a98-f77e-49ce-aaa8-1af7cefc620d, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.30.9, containerRuntimeVersion: 'containerd://1.7.24', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-139-generic, architecture: amd64}
- apiVersion: v1
  kind: Node
  metadata: {name: app-2, uid: 9f79f9cf-988f-4474-a21a-5f82bc9c2070, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.5, containerRuntimeVersion: 'containerd://1.7.27', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: v1
  kind: Pod
  metadata:
    name: kube-apiserver-cp-1
    namespace: kube-system
    uid: 93842a5c-4cab-444f-aba1-72b2666dc9a0
    creationTimestamp: '2026-06-01T11:49:00Z'
    labels: {component: kube-apiserver, tier: control-plane}
    ownerReferences: [{apiVersion: v1, kind: Node, name: cp-1, uid: dfbf38d4-afb6-4b5d-be7f-192f212f2ec8, controller: true}]
    annotations: {kubernetes.io/config.mirror: a90e3d6cb71c8fc4260cb40fc40fcc29}
  spec: {nodeName: cp-1, hostNetwork: true, priorityClassName: system-node-critical, containers: [{name: kube-apiserver, image: 'registry.example.com/kube-apiserver:v1.33.4'}]}
  status:
    phase: Running
    startTime: '2026-06-01T11:49:00Z'
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:49:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:49:00Z'}]
    containerStatuses: [{name: kube-apiserver, image: 'registry.example.com/kube-apiserver:v1.33.4', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:49:06Z'}}}]
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-scheduler, namespace: kube-system, uid: 584e2b25-6009-462b-9787-3a501aa37872, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {holderIdentity: cp-1_760e361d-aa6a-4c3a-8d92-36dd806bfe21, leaseDurationSeconds: 15, acquireTime: '2026-06-01T11:50:00.971439Z', renewTime: '2026-06-01T11:59:58.491480Z', leaseTransitions: 41}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-controller-manager, namespace: kube-system, uid: c62bf879-c3f5-4602-9d51-8a72ed9f3020, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {holderIdentity: cp-1_bd970db3-e7af-4945-9f5e-c944c22ac8b6, leaseDurationSeconds: 15, acquireTime: '2026-06-01T11:50:00.250591Z', renewTime: '2026-06-01T11:59:58.960195Z', leaseTransitions: 38}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: batch-scheduler, namespace: kube-system, uid: 4fc26a08-e062-4b45-9776-39c19229bb1e, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {holderIdentity: app-1_3402fdd8-b2d1-4179-a31d-6b3e5a50e789, leaseDurationSeconds: 15, acquireTime: '2026-04-23T12:00:00.471555Z', renewTime: '2026-05-07T12:00:00.026809Z', leaseTransitions: 2}
