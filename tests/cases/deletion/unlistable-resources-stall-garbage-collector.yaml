# source: https://github.com/kubernetes/kubernetes/issues/92858
# story: the API server panics on three custom resources; the namespace and the garbage collector both hang on them
# expect: resource-unlistable CustomResourceDefinition/prometheusrules.monitoring.coreos.com
# mention: monitoring.coreos.com
# mention: 1.16.2
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: master-1
    uid: 7a160c67-30f4-538e-af16-3c08d5e45fc3
    creationTimestamp: '2026-05-12T12:00:00Z'
    labels:
      kubernetes.io/hostname: master-1
  spec: {}
  status:
    conditions:
    - type: Ready
      status: 'True'
      reason: KubeletReady
      lastHeartbeatTime: '2026-06-01T11:59:40Z'
      lastTransitionTime: '2026-05-27T12:00:00Z'
    allocatable:
      cpu: '4'
      memory: 8Gi
      pods: '110'
    nodeInfo:
      kubeletVersion: v1.16.0
      containerRuntimeVersion: docker://19.3.5
      osImage: CentOS Linux 7 (Core)
      kernelVersion: 3.10.0-1062.el7.x86_64
      architecture: amd64
      operatingSystem: linux
- apiVersion: v1
  kind: Namespace
  metadata:
    name: monitoring
    uid: e08bd161-2741-5acc-8a3c-8b03aa674672
    creationTimestamp: '2026-05-31T05:00:00Z'
    deletionTimestamp: '2026-05-31T05:59:00Z'
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Terminating
    conditions:
    - type: NamespaceDeletionDiscoveryFailure
      status: 'False'
      reason: ResourcesDiscovered
      message: All resources successfully discovered
      lastTransitionTime: '2026-05-31T06:00:00Z'
    - type: NamespaceDeletionGroupVersionParsingFailure
      status: 'False'
      reason: ParsedGroupVersions
      message: All legacy kube types successfully parsed
      lastTransitionTime: '2026-05-31T06:00:00Z'
    - type: NamespaceDeletionContentFailure
      status: 'True'
      reason: ContentDeletionFailed
      message: 'Failed to delete all resource types, 3 remaining: Delete https://apiserver.cluster.local:6443/apis/monitoring.coreos.com/v1/namespaces/monitoring/prometheusrules: stream error: stream ID 190119; INTERNAL_ERROR, Delete https://apiserver.cluster.local:6443/apis/monitoring.coreos.com/v1/namespaces/monitoring/servicemonitors: stream error: stream ID 190153; INTERNAL_ERROR, Delete https://apiserver.cluster.local:6443/apis/monitoring.coreos.com/v1/namespaces/monitoring/thanosrulers: stream error: stream ID 190187; INTERNAL_ERROR'
      lastTransitionTime: '2026-05-31T06:00:00Z'
- apiVersion: v1
  kind: Namespace
  metadata:
    name: default
    uid: b75f1a6b-a530-5f05-9433-59c8e7dc57f3
    creationTimestamp: '2026-05-12T12:00:00Z'
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: prometheusrules.monitoring.coreos.com
    uid: 177a8d96-21a4-55bb-813a-7d62fd94a259
    creationTimestamp: '2026-05-31T05:00:00Z'
  spec:
    group: monitoring.coreos.com
    scope: Namespaced
    names:
      plural: prometheusrules
      kind: PrometheusRule
    conversion:
      strategy: None
    versions:
    - name: v1
      served: true
      storage: true
  status:
    conditions:
    - type: Established
      status: 'True'
    storedVersions:
    - v1
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: servicemonitors.monitoring.coreos.com
    uid: 5a42edac-fad4-532f-a493-aa5dbdd05875
    creationTimestamp: '2026-05-31T05:00:00Z'
  spec:
    group: monitoring.coreos.com
    scope: Namespaced
    names:
      plural: servicemonitors
      kind: ServiceMonitor
    conversion:
      strategy: None
    versions:
    - name: v1
      served: true
      storage: true
  status:
    conditions:
    - type: Established
      status: 'True'
    storedVersions:
    - v1
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: thanosrulers.monitoring.coreos.com
    uid: d8f43f0b-0636-5e67-8072-f4f34e6fa0b0
    creationTimestamp: '2026-05-31T05:00:00Z'
  spec:
    group: monitoring.coreos.com
    scope: Namespaced
    names:
      plural: thanosrulers
      kind: ThanosRuler
    conversion:
      strategy: None
    versions:
    - name: v1
      served: true
      storage: true
  status:
    conditions:
    - type: Established
      status: 'True'
    storedVersions:
    - v1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    uid: 6ac4696d-d87b-5916-870e-913264f0fbaa
    creationTimestamp: '2026-05-12T12:00:00Z'
    namespace: default
    labels:
      app: web
  spec:
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: registry.example.com/web:1.4
    replicas: 1
  status:
    replicas: 1
    readyReplicas: 1
    availableReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-7b9c
    uid: 752d397a-c98b-5eb8-8024-0987b09740d4
    creationTimestamp: '2026-05-12T12:00:00Z'
    namespace: default
    labels:
      app: web
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      controller: true
      blockOwnerDeletion: true
      name: web
      uid: 6ac4696d-d87b-5916-870e-913264f0fbaa
  spec:
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: registry.example.com/web:1.4
    replicas: 1
  status:
    replicas: 1
    readyReplicas: 1
    availableReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-7b9c-h6k2m
    uid: 93665bef-253d-50c8-85c3-47cc4f080fb5
    creationTimestamp: '2026-05-28T12:00:00Z'
    namespace: default
    labels:
      app: web
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      controller: true
      blockOwnerDeletion: true
      name: web-7b9c
      uid: 752d397a-c98b-5eb8-8024-0987b09740d4
  spec:
    containers:
    - name: web
      image: registry.example.com/web:1.4
    nodeName: master-1
    restartPolicy: Always
  status:
    phase: Running
    startTime: '2026-05-28T12:00:00Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-05-28T12:00:00Z'
    - type: ContainersReady
      status: 'True'
      lastTransitionTime: '2026-05-28T12:00:00Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-05-28T12:00:00Z'
    containerStatuses:
    - name: web
      image: registry.example.com/web:1.4
      imageID: ''
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-05-28T12:00:00Z'
      lastState: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5f4d-p8s3w
    uid: b99a6cea-db92-5214-b488-85e814a797cb
    creationTimestamp: '2026-05-28T12:00:00Z'
    namespace: default
    labels:
      app: web
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      controller: true
      blockOwnerDeletion: true
      name: web-5f4d
      uid: 05b84374-b797-5805-aa3c-912a172ab2f7
  spec:
    containers:
    - name: web
      image: registry.example.com/web:1.4
    nodeName: master-1
    restartPolicy: Always
  status:
    phase: Running
    startTime: '2026-05-28T12:00:00Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-05-28T12:00:00Z'
    - type: ContainersReady
      status: 'True'
      lastTransitionTime: '2026-05-28T12:00:00Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-05-28T12:00:00Z'
    containerStatuses:
    - name: web
      image: registry.example.com/web:1.4
      imageID: ''
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-05-28T12:00:00Z'
      lastState: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5f4d-t2n7j
    uid: 831e2f4b-9703-57e9-bc4c-5013b698d646
    creationTimestamp: '2026-05-28T12:00:00Z'
    namespace: default
    labels:
      app: web
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      controller: true
      blockOwnerDeletion: true
      name: web-5f4d
      uid: 05b84374-b797-5805-aa3c-912a172ab2f7
  spec:
    containers:
    - name: web
      image: registry.example.com/web:1.4
    nodeName: master-1
    restartPolicy: Always
  status:
    phase: Running
    startTime: '2026-05-28T12:00:00Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-05-28T12:00:00Z'
    - type: ContainersReady
      status: 'True'
      lastTransitionTime: '2026-05-28T12:00:00Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-05-28T12:00:00Z'
    containerStatuses:
    - name: web
      image: registry.example.com/web:1.4
      imageID: ''
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-05-28T12:00:00Z'
      lastState: {}
