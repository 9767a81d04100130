# source: https://github.com/kubernetes-csi/csi-driver-smb/issues/294
# story: The share was named by a cluster DNS name, which the Windows host that mounts it cannot resolve.
# expect: storage-unreachable PersistentVolume/spool-share
# mention: samba.files.svc
apiVersion: v1
kind: List
items:
- apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata: {name: smb.csi.k8s.io, uid: aefa3520-fb73-4f60-954c-a9144eb98819, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {attachRequired: false}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: samba
    namespace: files
    uid: d18375c0-d379-4d45-a990-14d3becbccad
    creationTimestamp: '2026-05-26T12:00:00Z'
    generation: 1
    labels: {app: samba}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    selector:
      matchLabels: {app: samba}
    template:
      metadata:
        labels: {app: samba}
      spec:
        containers:
        - name: samba
          image: registry.example.com/samba:5.13.1
          ports:
          - {containerPort: 445}
    replicas: 1
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-05-26T12:00:12Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-26T12:00:18Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "samba-7srrbj6k8l" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: samba-7srrbj6k8l
    namespace: files
    uid: bc6c766b-f6b6-4d27-a2b0-bab24748a64f
    creationTimestamp: '2026-05-26T12:00:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: samba, uid: d18375c0-d379-4d45-a990-14d3becbccad, controller: true, blockOwnerDeletion: true}
    generation: 1
    labels: {app: samba, pod-template-hash: 7srrbj6k8l}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    selector:
      matchLabels: {app: samba, pod-template-hash: 7srrbj6k8l}
    template:
      metadata:
        labels: {app: samba, pod-template-hash: 7srrbj6k8l}
      spec:
        containers:
        - name: samba
          image: registry.example.com/samba:5.13.1
          ports:
          - {containerPort: 445}
    replicas: 1
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: samba-7srrbj6k8l-7zwnf
    namespace: files
    uid: 036c68df-1395-4f03-a0a6-946eadd8f413
    creationTimestamp: '2026-05-26T12:00:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: samba-7srrbj6k8l, uid: bc6c766b-f6b6-4d27-a2b0-bab24748a64f, controller: true,
      blockOwnerDeletion: true}
    labels: {app: samba, pod-template-hash: 7srrbj6k8l}
  spec:
    containers:
    - name: samba
      image: registry.example.com/samba:5.13.1
      ports:
      - {containerPort: 445}
    nodeName: lin-1
  status:
    phase: Running
    startTime: '2026-05-26T12:00:00Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-05-26T12:00:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-26T12:00:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-05-26T12:00:09Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-26T12:00:00Z'}
    podIP: 198.51.100.21
    containerStatuses:
    - name: samba
      image: registry.example.com/samba:5.13.1
      imageID: ''
      ready: true
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-05-26T12:00:09Z'}
      containerID: docker://9a0526bc56c3ad298f7270bd30dc02cfe9410b896cb2a9f5f956cc87fd16c203
- apiVersion: v1
  kind: Service
  metadata: {name: samba, namespace: files, uid: 57e25092-8022-437c-bef0-6804df722834, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec:
    type: ClusterIP
    clusterIP: 203.0.113.60
    selector: {app: samba}
    ports:
    - {name: https, port: 445, targetPort: 445, protocol: TCP}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: samba-sc8fl
    namespace: files
    uid: acd17a33-779e-4d3c-b21f-8faff3fbc879
    creationTimestamp: '2026-05-02T12:00:00Z'
    ownerReferences:
    - {apiVersion: v1, kind: Service, name: samba, uid: 57e25092-8022-437c-bef0-6804df722834, controller: true, blockOwnerDeletion: true}
    labels: {kubernetes.io/service-name: samba}
  addressType: IPv4
  endpoints:
  - addresses: [198.51.100.21]
    conditions: {ready: true}
    nodeName: lin-1
    targetRef: {kind: Pod, namespace: files, name: samba-7srrbj6k8l-7zwnf, uid: 036c68df-1395-4f03-a0a6-946eadd8f413}
  ports:
  - {name: https, port: 445, protocol: TCP}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: spool
    namespace: print
    uid: 3f2b737f-31b3-45ba-88a6-760a7673b788
    creationTimestamp: '2026-06-01T11:34:00Z'
    finalizers: [kubernetes.io/pvc-protection]
    annotations: {pv.kubernetes.io/bind-completed: 'yes'}
  spec:
    accessModes: [ReadWriteMany]
    storageClassName: ''
    volumeMode: Filesystem
    resources:
      requests: {storage: 20Gi}
    volumeName: spool-share
  status:
    phase: Bound
    accessModes: [ReadWriteMany]
    capacity: {storage: 20Gi}
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: spool-share
    uid: 91ec82a8-5e08-43ff-9c93-29ab9d6a56cf
    creationTimestamp: '2026-06-01T11:34:00Z'
    finalizers: [kubernetes.io/pv-protection]
  spec:
    accessModes: [ReadWriteMany]
    capacity: {storage: 20Gi}
    volumeMode: Filesystem
    storageClassName: ''
    persistentVolumeReclaimPolicy: Retain
    claimRef: {kind: PersistentVolumeClaim, namespace: print, name: spool, uid: 3f2b737f-31b3-45ba-88a6-760a7673b788}
    csi:
      driver: smb.csi.k8s.io
      volumeHandle: spool-share
      volumeAttributes: {source: //samba.files.svc.cluster.local/spool}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: spooler
    namespace: print
    uid: 4beac1a7-a099-417e-b519-0f082c364110
    creationTimestamp: '2026-06-01T11:35:00Z'
    generation: 1
    labels: {app: spooler}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    selector:
      matchLabels: {app: spooler}
    template:
      metadata:
        labels: {app: spooler}
      spec:
        containers:
        - name: spooler
          image: registry.example.com/spooler:5.3.6
          volumeMounts:
          - {name: data, mountPath: /mnt/data}
        nodeSelector: {kubernetes.io/os: windows}
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: spool}
    replicas: 1
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:35:00Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: Progressing, status: 'False', lastTransitionTime: '2026-06-01T11:45:00Z', reason: ProgressDeadlineExceeded, message: ReplicaSet
        "spooler-rqsbkshgt5" has timed out progressing.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: spooler-rqsbkshgt5
    namespace: print
    uid: 72ba2070-7f3a-4f29-a0ca-020f4085a172
    creationTimestamp: '2026-06-01T11:35:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: spooler, uid: 4beac1a7-a099-417e-b519-0f082c364110, controller: true,
      blockOwnerDeletion: true}
    generation: 1
    labels: {app: spooler, pod-template-hash: rqsbkshgt5}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    selector:
      matchLabels: {app: spooler, pod-template-hash: rqsbkshgt5}
    template:
      metadata:
        labels: {app: spooler, pod-template-hash: rqsbkshgt5}
      spec:
        containers:
        - name: spooler
          image: registry.example.com/spooler:5.3.6
          volumeMounts:
          - {name: data, mountPath: /mnt/data}
        nodeSelector: {kubernetes.io/os: windows}
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: spool}
    replicas: 1
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: spooler-rqsbkshgt5-nrfs5
    namespace: print
    uid: f7444639-fc6a-4c77-8072-bf75853cf50d
    creationTimestamp: '2026-06-01T11:35:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: spooler-rqsbkshgt5, uid: 72ba2070-7f3a-4f29-a0ca-020f4085a172, controller: true,
      blockOwnerDeletion: true}
    labels: {app: spooler, pod-template-hash: rqsbkshgt5}
  spec:
    containers:
    - name: spooler
      image: registry.example.com/spooler:5.3.6
      volumeMounts:
      - {name: data, mountPath: /mnt/data}
    nodeSelector: {kubernetes.io/os: windows}
    volumes:
    - name: data
      persistentVolumeClaim: {claimName: spool}
    nodeName: win-3
  status:
    phase: Pending
    startTime: '2026-06-01T11:35:00Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:35:00Z', reason: ContainersNotReady, message: 'containers
        with unready status: [spooler]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:35:00Z', reason: ContainersNotReady, message: 'containers
        with unready status: [spooler]'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    containerStatuses:
    - name: spooler
      image: registry.example.com/spooler:5.3.6
      imageID: ''
      ready: false
      started: false
      restartCount: 0
      state:
        waiting: {reason: ContainerCreating}
- apiVersion: v1
  kind: Event
  metadata: {name: spooler-rqsbkshgt5-nrfs5.18b443fee0e05d56, namespace: print, uid: 0c85afc8-babd-4017-b7ab-ca6db9c09b09,
    creationTimestamp: '2026-06-01T11:35:12Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: spooler-rqsbkshgt5-nrfs5, uid: f7444639-fc6a-4c77-8072-bf75853cf50d, namespace: print}
  type: Warning
  reason: FailedMount
  message: 'MountVolume.MountDevice failed for volume "spool-share" : rpc error: code = Internal desc = volume(spool-share)
    mount "//samba.files.svc.cluster.local/spool" on "\\var\\lib\\kubelet\\plugins\\kubernetes.io\\csi\\pv\\spool-share\\globalmount"
    failed with smb mapping failed with error: rpc error: code = Unknown desc = NewSmbGlobalMapping failed. output: "New-SmbGlobalMapping
    : The network path was not found. \r\nAt line:1 char:190\r\n+ ... ser, $PWord;New-SmbGlobalMapping -RemotePath $Env:smbremotepath
    -Cred ...\r\n    + CategoryInfo          : NotSpecified: (MSFT_SmbGlobalMapping:ROOT/Microsoft/...mbGlobalMapping) [New-SmbGlobalMapping],
    CimException\r\n    + FullyQualifiedErrorId : Windows System Error 53,New-SmbGlobalMapping\r\n \r\n", err: exit status
    1'
  count: 18
  firstTimestamp: '2026-06-01T11:35:12Z'
  lastTimestamp: '2026-06-01T11:58:54Z'
  source: {component: kubelet, host: win-3}
- apiVersion: v1
  kind: Event
  metadata: {name: spooler-rqsbkshgt5-nrfs5.18b43731efa816ad, namespace: print, uid: 6c01666d-0b92-4560-9a1d-f470d0f72a05,
    creationTimestamp: '2026-06-01T11:37:03Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: spooler-rqsbkshgt5-nrfs5, uid: f7444639-fc6a-4c77-8072-bf75853cf50d, namespace: print}
  type: Warning
  reason: FailedMount
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[data kube-api-access-shp2z]:
    timed out waiting for the condition'
  count: 10
  firstTimestamp: '2026-06-01T11:37:03Z'
  lastTimestamp: '2026-06-01T11:59:24Z'
  source: {component: kubelet, host: win-3}
