# source: https://github.com/kubernetes-sigs/metrics-server/issues/1098
# story: metrics-server cannot scrape the kubelet and answers its readiness probe with 500, so its APIService has no endpoint and an autoscaler has no metrics.
# expect: probe-failing Deployment/kube-system/metrics-server
# mention: readiness
# quiet: autoscaler-inactive, service-misconfigured, rollout-stalled
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: desk-1, uid: 5a9bcf5b-04d1-4e65-be23-113b583ced61, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.30.9, containerRuntimeVersion: 'containerd://1.7.24', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-139-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: metrics-server
    namespace: kube-system
    uid: f7cd6f46-0f07-4f1e-bf8f-9635568b6ec6
    creationTimestamp: '2026-06-01T11:12:00Z'
    generation: 1
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector: {matchLabels: {app: metrics-server}}
    template:
      metadata: {labels: {app: metrics-server}}
      spec:
        containers: [{name: metrics-server, image: 'registry.example.com/metrics-server:2.7.0', ports: [{name: https, containerPort: 4443}], readinessProbe: {httpGet: {path: /readyz, port: https, scheme: HTTPS}}}]
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-06-01T11:12:00Z'}
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "metrics-server-9759ff559b" has timed out progressing., lastTransitionTime: '2026-06-01T11:22:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: metrics-server-9759ff559b
    namespace: kube-system
    uid: 94ccf714-d376-4c66-b14c-c049217b3f95
    creationTimestamp: '2026-06-01T11:12:00Z'
    labels: {app: metrics-server, pod-template-hash: 9759ff559b}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: metrics-server, uid: f7cd6f46-0f07-4f1e-bf8f-9635568b6ec6, controller: true}]
  spec: {selector: {matchLabels: {app: metrics-server, pod-template-hash: 9759ff559b}}, replicas: 1}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: metrics-server-9759ff559b-f5vtq
    namespace: kube-system
    uid: f2a2b5b6-1bdc-438b-85b7-a0b819d1f67e
    creationTimestamp: '2026-06-01T11:12:00Z'
    labels: {app: metrics-server, pod-template-hash: 9759ff559b}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: metrics-server-9759ff559b, uid: 94ccf714-d376-4c66-b14c-c049217b3f95, controller: true}]
  spec:
    nodeName: desk-1
    containers: [{name: metrics-server, image: 'registry.example.com/metrics-server:2.7.0', ports: [{name: https, containerPort: 4443}], readinessProbe: {httpGet: {path: /readyz, port: https, scheme: HTTPS}}}]
  status:
    phase: Running
    startTime: '2026-06-01T11:12:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:12:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:12:00Z'}]
    containerStatuses: [{name: metrics-server, image: 'registry.example.com/metrics-server:2.7.0', ready: false, started: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:12:06Z'}}}]
- apiVersion: v1
  kind: Service
  metadata: {name: metrics-server, namespace: kube-system, uid: d5b8e2cf-cdab-4dba-89e0-b9d75268c4a3, creationTimestamp: '2026-06-01T11:12:00Z'}
  spec: {type: ClusterIP, clusterIP: 192.0.2.201, selector: {app: metrics-server}, ports: [{name: https, port: 443, targetPort: https}]}
  status: {loadBalancer: {}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: metrics-server-ljtpc
    namespace: kube-system
    uid: 254b1fa3-5d2a-4549-a6b5-83278adfd3e3
    creationTimestamp: '2026-06-01T11:12:00Z'
    labels: {kubernetes.io/service-name: metrics-server}
    ownerReferences: [{apiVersion: v1, kind: Service, name: metrics-server, uid: d5b8e2cf-cdab-4dba-89e0-b9d75268c4a3, controller: true}]
  addressType: IPv4
  endpoints: [{addresses: [192.0.2.101], conditions: {ready: false}, targetRef: {kind: Pod, namespace: kube-system, name: metrics-server-9759ff559b-f5vtq, uid: f2a2b5b6-1bdc-438b-85b7-a0b819d1f67e}}]
  ports: [{name: https, port: 4443}]
- apiVersion: v1
  kind: Event
  metadata: {name: metrics-server-9759ff559b-f5vtq.18b4f0a65d3d0fd5, namespace: kube-system, creationTimestamp: '2026-06-01T11:12:30Z'}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-system, name: metrics-server-9759ff559b-f5vtq, uid: f2a2b5b6-1bdc-438b-85b7-a0b819d1f67e, fieldPath: 'spec.containers{metrics-server}'}
  type: Warning
  reason: Unhealthy
  message: 'Readiness probe failed: HTTP probe failed with statuscode: 500'
  count: 300
  firstTimestamp: '2026-06-01T11:12:30Z'
  lastTimestamp: '2026-06-01T11:57:30Z'
  source: {component: kubelet, host: desk-1}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v1beta1.metrics.k8s.io, uid: b624a98b-d932-4770-ad46-4d73a81dbabc, creationTimestamp: '2026-06-01T11:12:00Z'}
  spec: {group: metrics.k8s.io, version: v1beta1, service: {namespace: kube-system, name: metrics-server, port: 443}}
  status:
    conditions:
    - {type: Available, status: 'False', reason: MissingEndpoints, message: endpoints for service/metrics-server in "kube-system" have no addresses with port name "https", lastTransitionTime: '2026-06-01T11:12:00Z'}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: app, namespace: demo, uid: de371101-ec3e-4040-9a32-c86fc1006632, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {app: app}}
    template: {metadata: {labels: {app: app}}, spec: {containers: [{name: app, image: 'registry.example.com/app:1.1.5', resources: {requests: {cpu: 200m}}}]}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-0
    namespace: demo
    uid: 34078a32-5317-451e-90d1-8b8d9f8996d5
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: app}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: app, uid: de371101-ec3e-4040-9a32-c86fc1006632, controller: true}]
  spec: {nodeName: desk-1, containers: [{name: app, image: 'registry.example.com/app:1.1.5', resources: {requests: {cpu: 200m}}}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.102
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: app, image: 'registry.example.com/app:1.1.5', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: app, namespace: demo, uid: e58166ea-eede-43b5-b0bc-f92833b18e36, creationTimestamp: '2026-06-01T11:19:48Z'}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: app}
    minReplicas: 1
    maxReplicas: 6
    metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]
  status:
    currentReplicas: 1
    desiredReplicas: 0
    conditions:
    - {type: AbleToScale, status: 'True', reason: SucceededGetScale, message: the HPA controller was able to get the target's current scale, lastTransitionTime: '2026-06-01T11:20:00Z'}
    - {type: ScalingActive, status: 'False', reason: FailedGetResourceMetric, message: 'the HPA was unable to compute the replica count: failed to get cpu utilization: unable to get metrics for resource cpu: unable to fetch metrics from resource metrics API: the server is currently unable to handle the request (get pods.metrics.k8s.io)', lastTransitionTime: '2026-06-01T11:20:00Z'}
