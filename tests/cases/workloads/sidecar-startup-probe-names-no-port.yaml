# source: none; derived from Kubernetes' documented behaviour
# story: A container's startup probe names a port that it does not declare, so the probe cannot run and the pod never starts its main container.
# expect: probe-failing StatefulSet/pay/settle
# mention: admin
# quiet: container-crashing
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: pay-1, uid: 627ccb20-6fac-4073-947f-30306dfdef8e, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.33.4, containerRuntimeVersion: 'containerd://2.0.5', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: settle, namespace: pay, uid: 20afb1fd-31b3-4ab7-9298-6865a4fb6466, creationTimestamp: '2026-06-01T11:35:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {app: settle}}
    template:
      metadata: {labels: {app: settle}}
      spec:
        initContainers:
        - {name: proxy, image: 'registry.example.com/proxy:2.6.2', ports: [{name: status, containerPort: 15021}], restartPolicy: Always, startupProbe: {httpGet: {path: /healthz, port: admin}, periodSeconds: 5}}
        containers: [{name: settle, image: 'registry.example.com/settle:5.10.0'}]
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: settle-0
    namespace: pay
    uid: 56fed45b-4b61-4414-b368-d2c99498f541
    creationTimestamp: '2026-06-01T11:35:00Z'
    labels: {app: settle}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: settle, uid: 20afb1fd-31b3-4ab7-9298-6865a4fb6466, controller: true}]
  spec:
    nodeName: pay-1
    initContainers:
    - {name: proxy, image: 'registry.example.com/proxy:2.6.2', ports: [{name: status, containerPort: 15021}], restartPolicy: Always, startupProbe: {httpGet: {path: /healthz, port: admin}, periodSeconds: 5}}
    containers: [{name: settle, image: 'registry.example.com/settle:5.10.0'}]
  status:
    phase: Pending
    startTime: '2026-06-01T11:35:00Z'
    podIP: 192.0.2.101
    conditions:
    - {type: Initialized, status: 'False', reason: ContainersNotInitialized, lastTransitionTime: '2026-06-01T11:35:00Z'}
    - {type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:35:00Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    initContainerStatuses: [{name: proxy, image: 'registry.example.com/proxy:2.6.2', ready: false, started: false, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:35:06Z'}}}]
    containerStatuses: [{name: settle, image: 'registry.example.com/settle:5.10.0', ready: false, started: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: settle-0.18b4f1e389dc0f21, namespace: pay, creationTimestamp: '2026-06-01T11:35:12Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: pay, name: settle-0, uid: 56fed45b-4b61-4414-b368-d2c99498f541, fieldPath: 'spec.initContainers{proxy}'}
  type: Warning
  reason: Unhealthy
  message: 'Startup probe errored and resulted in unknown state: strconv.Atoi: parsing "admin": invalid syntax'
  count: 240
  firstTimestamp: '2026-06-01T11:35:12Z'
  lastTimestamp: '2026-06-01T11:55:12Z'
  source: {component: kubelet, host: pay-1}
