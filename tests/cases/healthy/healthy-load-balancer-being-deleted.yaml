# source: none; a look-alike, derived from Kubernetes' documented behaviour
# story: An old Service was deleted four minutes ago, and the cloud is still removing its load balancer.
# expect: healthy
# quiet: finalizer-stuck
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 5ea86ba4-68fa-4d88-8058-27a81d0f6bdc, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.30.8, containerRuntimeVersion: 'containerd://1.7.24'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: aws-load-balancer-controller, namespace: kube-system, uid: bfd9f02d-f368-4f49-b646-d938e8b136b5, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: aws-load-balancer-controller}}, template: {metadata: {labels: {app: aws-load-balancer-controller}}, spec: {containers: [{name: controller, image: 'registry.example.com/controller:3.0'}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: aws-load-balancer-controller-qbm74rp9w, namespace: kube-system, uid: b4050548-1968-44c7-9bd3-8f34498c702c, creationTimestamp: '2026-05-02T12:00:00Z', labels: {app: aws-load-balancer-controller, pod-template-hash: qbm74rp9w}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: aws-load-balancer-controller, uid: bfd9f02d-f368-4f49-b646-d938e8b136b5, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: aws-load-balancer-controller, pod-template-hash: qbm74rp9w}}}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: aws-load-balancer-controller-qbm74rp9w-qs7hm, namespace: kube-system, uid: 07cf9c44-d79b-4e8b-a9a6-d5ec41501cfb, creationTimestamp: '2026-05-26T12:00:00Z', labels: {app: aws-load-balancer-controller, pod-template-hash: qbm74rp9w}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: aws-load-balancer-controller-qbm74rp9w, uid: b4050548-1968-44c7-9bd3-8f34498c702c, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: controller, image: 'registry.example.com/controller:3.0'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-05-26T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-26T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-26T12:00:06Z'}], containerStatuses: [{name: controller, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-26T12:00:06Z'}}}]}
- apiVersion: v1
  kind: Service
  metadata: {name: public, namespace: edge, uid: b764516e-c832-40a7-99ff-0ed28f1653f5, creationTimestamp: '2025-11-13T12:00:00Z', deletionTimestamp: '2026-06-01T11:56:00Z', deletionGracePeriodSeconds: 0, finalizers: [service.kubernetes.io/load-balancer-cleanup]}
  spec: {type: LoadBalancer, selector: {app: public}, ports: [{port: 443, targetPort: 8443}]}
  status: {loadBalancer: {ingress: [{hostname: public.elb.example.com}]}}
- apiVersion: v1
  kind: Event
  metadata: {name: public.18b4f3060bde732f, namespace: edge, uid: 1f5dfcb8-6926-46b4-8866-e2209af61b9a, creationTimestamp: '2026-06-01T11:56:00Z'}
  type: Normal
  reason: DeletingLoadBalancer
  involvedObject: {apiVersion: v1, kind: Service, namespace: edge, name: public, uid: b764516e-c832-40a7-99ff-0ed28f1653f5}
  message: Deleting load balancer
  count: 1
  firstTimestamp: '2026-06-01T11:56:00Z'
  lastTimestamp: '2026-06-01T11:56:00Z'
  source: {component: service-controller}
