# source: none
# story: The blue Deployment was deleted while the Service still selects slot=blue; the green pods run and get no traffic.
# expect: service-misconfigured Service/booking/seats
# mention: slot
apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: seats-green
    namespace: booking
    uid: a1c55aa3-141d-4b06-95dd-a092b6535285
    creationTimestamp: '2026-06-01T10:00:00Z'
    labels: {app: seats, slot: green}
    annotations: {deployment.kubernetes.io/revision: '1'}
    generation: 1
  spec:
    replicas: 2
    progressDeadlineSeconds: 600
    selector:
      matchLabels: {app: seats, slot: green}
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
    template:
      metadata:
        labels: {app: seats, slot: green}
      spec:
        containers:
        - name: seats
          image: registry.example.com/apps/seats:3.1.2
          ports:
          - {name: http, containerPort: 8080, protocol: TCP}
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status:
    observedGeneration: 1
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:00:12Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability., lastUpdateTime: '2026-06-01T10:00:12Z'}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T10:00:12Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "seats-green-5mz2pxchtr" has successfully progressed., lastUpdateTime: '2026-06-01T10:00:12Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: seats-green-5mz2pxchtr
    namespace: booking
    uid: 50453f7c-d458-4f70-8c32-4146fcc991cd
    creationTimestamp: '2026-06-01T10:00:00Z'
    labels: {app: seats, slot: green, pod-template-hash: 5mz2pxchtr}
    annotations: {deployment.kubernetes.io/revision: '1'}
    generation: 1
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: seats-green, uid: a1c55aa3-141d-4b06-95dd-a092b6535285, controller: true,
      blockOwnerDeletion: true}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: seats, slot: green, pod-template-hash: 5mz2pxchtr}
    template:
      metadata:
        labels: {app: seats, slot: green, pod-template-hash: 5mz2pxchtr}
      spec:
        containers:
        - name: seats
          image: registry.example.com/apps/seats:3.1.2
          ports:
          - {name: http, containerPort: 8080, protocol: TCP}
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status: {observedGeneration: 1, replicas: 2, readyReplicas: 2, availableReplicas: 2}
- apiVersion: v1
  kind: Pod
  metadata:
    name: seats-green-5mz2pxchtr-lcmx5
    namespace: booking
    uid: e691e764-1191-4f5a-a809-1e023abdc8d0
    creationTimestamp: '2026-06-01T10:00:00Z'
    labels: {app: seats, slot: green, pod-template-hash: 5mz2pxchtr}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: seats-green-5mz2pxchtr, uid: 50453f7c-d458-4f70-8c32-4146fcc991cd, controller: true,
      blockOwnerDeletion: true}
  spec:
    containers:
    - name: seats
      image: registry.example.com/apps/seats:3.1.2
      ports:
      - {name: http, containerPort: 8080, protocol: TCP}
      resources:
        requests: {cpu: 100m, memory: 128Mi}
    restartPolicy: Always
    terminationGracePeriodSeconds: 30
    nodeName: gke-main-pool-7c1e09ab-n1
  status:
    phase: Running
    hostIP: 192.0.2.11
    podIP: 198.51.100.21
    startTime: '2026-06-01T10:00:00Z'
    qosClass: Burstable
    conditions:
    - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-06-01T10:00:02Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:12Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T10:00:12Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}
    containerStatuses:
    - name: seats
      image: registry.example.com/apps/seats:3.1.2
      imageID: registry.example.com/apps/seats@sha256:fbccc5ff274233fc35fea3976761bb4e5e172f5c7e1856f6bf6beca09dc9e24a
      ready: true
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-06-01T10:00:05Z'}
      containerID: containerd://2e82b7e07be0e91f56685710390951ff8afd241c06725516ddeb6253c129b38f
- apiVersion: v1
  kind: Pod
  metadata:
    name: seats-green-5mz2pxchtr-g9ttw
    namespace: booking
    uid: 085f3f55-b31b-4f3a-84c6-a4e4a5705e60
    creationTimestamp: '2026-06-01T10:00:00Z'
    labels: {app: seats, slot: green, pod-template-hash: 5mz2pxchtr}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: seats-green-5mz2pxchtr, uid: 50453f7c-d458-4f70-8c32-4146fcc991cd, controller: true,
      blockOwnerDeletion: true}
  spec:
    containers:
    - name: seats
      image: registry.example.com/apps/seats:3.1.2
      ports:
      - {name: http, containerPort: 8080, protocol: TCP}
      resources:
        requests: {cpu: 100m, memory: 128Mi}
    restartPolicy: Always
    terminationGracePeriodSeconds: 30
    nodeName: gke-main-pool-7c1e09ab-n2
  status:
    phase: Running
    hostIP: 192.0.2.12
    podIP: 198.51.100.22
    startTime: '2026-06-01T10:00:00Z'
    qosClass: Burstable
    conditions:
    - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-06-01T10:00:02Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:12Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T10:00:12Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}
    containerStatuses:
    - name: seats
      image: registry.example.com/apps/seats:3.1.2
      imageID: registry.example.com/apps/seats@sha256:63aa3d186c146e87265714b241b78f6fe320e93ba9a87d9d54236bcfa13f3a04
      ready: true
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-06-01T10:00:05Z'}
      containerID: containerd://cf1e847996e5d2e75d894d12a97bcf17d915120ff460434d97a2d0598881c4c3
- apiVersion: v1
  kind: Service
  metadata: {name: seats, namespace: booking, uid: 9b16d78c-f949-49aa-b401-a6e1649a5956, creationTimestamp: '2026-05-20T12:00:00Z'}
  spec:
    type: ClusterIP
    clusterIP: 203.0.113.23
    selector: {app: seats, slot: blue}
    ports:
    - {name: http, port: 80, targetPort: http, protocol: TCP}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: seats
    namespace: booking
    uid: 7632bbb7-31f4-415b-aac4-5df1dd864fb1
    creationTimestamp: '2026-05-20T12:00:00Z'
    annotations: {kubernetes.io/ingress.class: gce}
  spec:
    rules:
    - host: seats.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: seats
              port: {number: 80}
  status:
    loadBalancer:
      ingress:
      - {ip: 192.0.2.200}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: seats-s26q2
    namespace: booking
    uid: de472f14-dcd7-4fba-ae73-740e78198a0f
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {kubernetes.io/service-name: seats}
    ownerReferences:
    - {apiVersion: v1, kind: Service, name: seats, uid: 9b16d78c-f949-49aa-b401-a6e1649a5956, controller: true, blockOwnerDeletion: true}
  addressType: IPv4
  endpoints: null
  ports: null
