# source: none; derived from Kubernetes' documented behaviour
# story: A preview is scaled to zero: its Service is empty and its autoscaler is disabled by design, while a sibling runs.
# expect: healthy
# quiet: service-misconfigured, autoscaler-inactive, route-backend-missing, rollout-stalled
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: app-1, uid: 6d9b8c0f-3783-45c6-8893-50aad603b537, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.32.5, containerRuntimeVersion: 'containerd://1.7.27', osImage: Ubuntu 24.04.2 LTS, kernelVersion: 6.8.0-60-generic, architecture: amd64}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: shop, namespace: preview, uid: cf26dd5c-70ec-44f6-9585-afabbdb64142, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
  spec:
    replicas: 0
    selector: {matchLabels: {app: shop, tier: web}}
    template:
      metadata: {labels: {app: shop, tier: web}}
      spec: {containers: [{name: shop, image: 'registry.example.com/shop:4.10.0', ports: [{name: http, containerPort: 8080}], resources: {requests: {cpu: 100m}}}]}
  status:
    observedGeneration: 1
    replicas: 0
    updatedReplicas: 0
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-05-20T12:00:00Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-05-20T12:00:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: shop-57cbffbfc4
    namespace: preview
    uid: a7fec18b-ce1a-4603-b7c9-36008fa8246b
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: shop, tier: web, pod-template-hash: 57cbffbfc4}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: shop, uid: cf26dd5c-70ec-44f6-9585-afabbdb64142, controller: true}]
  spec: {selector: {matchLabels: {app: shop, tier: web, pod-template-hash: 57cbffbfc4}}, replicas: 0}
  status: {replicas: 0, readyReplicas: 0}
- apiVersion: v1
  kind: Service
  metadata: {name: shop, namespace: preview, uid: 7e8fb2ff-3451-42eb-99cc-a767a2b10c4c, creationTimestamp: '2026-05-20T12:00:00Z'}
  spec: {type: ClusterIP, clusterIP: 192.0.2.201, selector: {app: shop, tier: web}, ports: [{name: http, port: 80, targetPort: http}]}
  status: {loadBalancer: {}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: shop-p2hph
    namespace: preview
    uid: 46383b74-0403-49a5-84db-8e140ea66bf3
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {kubernetes.io/service-name: shop}
    ownerReferences: [{apiVersion: v1, kind: Service, name: shop, uid: 7e8fb2ff-3451-42eb-99cc-a767a2b10c4c, controller: true}]
  addressType: IPv4
  endpoints: null
  ports: null
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: nginx, uid: cc79ee3b-672a-4225-b3ac-6b471a6a2232, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: shop, namespace: preview, uid: 136770d9-baa4-4870-a2d4-e924d811a31b, creationTimestamp: '2026-05-30T12:00:00Z'}
  spec: {ingressClassName: nginx, rules: [{host: shop.example.com, http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: shop, port: {number: 80}}}}]}}]}
  status: {loadBalancer: {ingress: [{hostname: lb.example.com}]}}
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: shop, namespace: preview, uid: 004f09f4-9e6e-4a9e-b30b-d0904780ce49, creationTimestamp: '2026-05-20T12:00:00Z'}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: shop}
    minReplicas: 1
    maxReplicas: 6
    metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]
  status:
    desiredReplicas: 0
    conditions:
    - {type: AbleToScale, status: 'True', reason: SucceededGetScale, message: the HPA controller was able to get the target's current scale, lastTransitionTime: '2026-05-20T12:00:00Z'}
    - {type: ScalingActive, status: 'False', reason: ScalingDisabled, message: scaling is disabled since the replica count of the target is zero, lastTransitionTime: '2026-05-31T21:00:00Z'}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: shop-db, namespace: preview, uid: 187bf341-6d71-49a6-9157-e940c2068df9, creationTimestamp: '2026-05-20T12:00:00Z', generation: 1}
  spec:
    replicas: 1
    selector: {matchLabels: {app: shop, tier: db}}
    template: {metadata: {labels: {app: shop, tier: db}}, spec: {containers: [{name: shop-db, image: 'registry.example.com/shop-db:1.10.1'}]}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: shop-db-0
    namespace: preview
    uid: 89414efb-6e7d-4adc-b6c2-2b5a18cd9943
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: shop, tier: db}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: shop-db, uid: 187bf341-6d71-49a6-9157-e940c2068df9, controller: true}]
  spec: {nodeName: app-1, containers: [{name: shop-db, image: 'registry.example.com/shop-db:1.10.1'}]}
  status:
    phase: Running
    startTime: '2026-05-20T12:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses: [{name: shop-db, image: 'registry.example.com/shop-db:1.10.1', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:06Z'}}}]
