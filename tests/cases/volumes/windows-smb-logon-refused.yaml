# source: https://github.com/kubernetes-csi/csi-driver-smb/issues/520
# story: A Windows node had its SMB logon refused; the maintainer asked whether the account needs a domain. No fix was seen.
# expect: storage-access-denied PersistentVolume/forms-share
# mention: password | credential | secret
apiVersion: v1
kind: List
items:
- apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata: {name: smb.csi.k8s.io, uid: 506e0788-1ac7-4281-bdd7-ba11b7d1de01, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {attachRequired: false}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: forms
    namespace: claims
    uid: b9a5944f-20da-4b58-9ee8-1a91f453bb11
    creationTimestamp: '2026-06-01T11:12:00Z'
    finalizers: [kubernetes.io/pvc-protection]
    annotations: {pv.kubernetes.io/bind-completed: 'yes'}
  spec:
    accessModes: [ReadWriteMany]
    storageClassName: ''
    volumeMode: Filesystem
    resources:
      requests: {storage: 20Gi}
    volumeName: forms-share
  status:
    phase: Bound
    accessModes: [ReadWriteMany]
    capacity: {storage: 20Gi}
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: forms-share
    uid: 5d964d5d-b5bd-4e7b-a92c-8862a09b6b08
    creationTimestamp: '2026-06-01T11:12:00Z'
    finalizers: [kubernetes.io/pv-protection]
  spec:
    accessModes: [ReadWriteMany]
    capacity: {storage: 20Gi}
    volumeMode: Filesystem
    storageClassName: ''
    persistentVolumeReclaimPolicy: Retain
    claimRef: {kind: PersistentVolumeClaim, namespace: claims, name: forms, uid: b9a5944f-20da-4b58-9ee8-1a91f453bb11}
    csi:
      driver: smb.csi.k8s.io
      volumeHandle: forms-share
      volumeAttributes: {source: //192.0.2.220/forms}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: form-renderer
    namespace: claims
    uid: f54a93b7-a1ca-4efb-a952-6052db082100
    creationTimestamp: '2026-06-01T11:13:00Z'
    generation: 1
    labels: {app: form-renderer}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    selector:
      matchLabels: {app: form-renderer}
    template:
      metadata:
        labels: {app: form-renderer}
      spec:
        containers:
        - name: form-renderer
          image: registry.example.com/form-renderer:1.9.5
          volumeMounts:
          - {name: data, mountPath: /mnt/data}
        nodeSelector: {kubernetes.io/os: windows}
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: forms}
    replicas: 1
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:13:00Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: Progressing, status: 'False', lastTransitionTime: '2026-06-01T11:23:00Z', reason: ProgressDeadlineExceeded, message: ReplicaSet
        "form-renderer-wgbvdcv5t5" has timed out progressing.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: form-renderer-wgbvdcv5t5
    namespace: claims
    uid: 643d7854-6562-40d5-a2ef-3164dc4865a1
    creationTimestamp: '2026-06-01T11:13:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: form-renderer, uid: f54a93b7-a1ca-4efb-a952-6052db082100, controller: true,
      blockOwnerDeletion: true}
    generation: 1
    labels: {app: form-renderer, pod-template-hash: wgbvdcv5t5}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    selector:
      matchLabels: {app: form-renderer, pod-template-hash: wgbvdcv5t5}
    template:
      metadata:
        labels: {app: form-renderer, pod-template-hash: wgbvdcv5t5}
      spec:
        containers:
        - name: form-renderer
          image: registry.example.com/form-renderer:1.9.5
          volumeMounts:
          - {name: data, mountPath: /mnt/data}
        nodeSelector: {kubernetes.io/os: windows}
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: forms}
    replicas: 1
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: form-renderer-wgbvdcv5t5-mkxqx
    namespace: claims
    uid: 1929e492-8902-43a1-ad8c-0ec13059cec4
    creationTimestamp: '2026-06-01T11:13:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: form-renderer-wgbvdcv5t5, uid: 643d7854-6562-40d5-a2ef-3164dc4865a1, controller: true,
      blockOwnerDeletion: true}
    labels: {app: form-renderer, pod-template-hash: wgbvdcv5t5}
  spec:
    containers:
    - name: form-renderer
      image: registry.example.com/form-renderer:1.9.5
      volumeMounts:
      - {name: data, mountPath: /mnt/data}
    nodeSelector: {kubernetes.io/os: windows}
    volumes:
    - name: data
      persistentVolumeClaim: {claimName: forms}
    nodeName: win-1
  status:
    phase: Pending
    startTime: '2026-06-01T11:13:00Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:13:00Z', reason: ContainersNotReady, message: 'containers
        with unready status: [form-renderer]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:13:00Z', reason: ContainersNotReady, message: 'containers
        with unready status: [form-renderer]'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}
    containerStatuses:
    - name: form-renderer
      image: registry.example.com/form-renderer:1.9.5
      imageID: ''
      ready: false
      started: false
      restartCount: 0
      state:
        waiting: {reason: ContainerCreating}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: gateway
    namespace: claims
    uid: cbb69556-7ba9-41c5-aae2-9305da5a4736
    creationTimestamp: '2026-05-26T12:00:00Z'
    generation: 1
    labels: {app: gateway}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    selector:
      matchLabels: {app: gateway}
    template:
      metadata:
        labels: {app: gateway}
      spec:
        containers:
        - {name: gateway, image: 'registry.example.com/gateway:4.11.0'}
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
        "gateway-9d6hmxfrqp" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: gateway-9d6hmxfrqp
    namespace: claims
    uid: 0d4a2701-21bb-497d-bcfc-6c93a57eb9f7
    creationTimestamp: '2026-05-26T12:00:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: gateway, uid: cbb69556-7ba9-41c5-aae2-9305da5a4736, controller: true,
      blockOwnerDeletion: true}
    generation: 1
    labels: {app: gateway, pod-template-hash: 9d6hmxfrqp}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    selector:
      matchLabels: {app: gateway, pod-template-hash: 9d6hmxfrqp}
    template:
      metadata:
        labels: {app: gateway, pod-template-hash: 9d6hmxfrqp}
      spec:
        containers:
        - {name: gateway, image: 'registry.example.com/gateway:4.11.0'}
    replicas: 1
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: gateway-9d6hmxfrqp-692kg
    namespace: claims
    uid: 1d9cf976-ff58-4b1c-9f28-518a4b678eea
    creationTimestamp: '2026-05-26T12:00:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: gateway-9d6hmxfrqp, uid: 0d4a2701-21bb-497d-bcfc-6c93a57eb9f7, controller: true,
      blockOwnerDeletion: true}
    labels: {app: gateway, pod-template-hash: 9d6hmxfrqp}
  spec:
    containers:
    - {name: gateway, image: 'registry.example.com/gateway:4.11.0'}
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
    - name: gateway
      image: registry.example.com/gateway:4.11.0
      imageID: ''
      ready: true
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-05-26T12:00:09Z'}
      containerID: containerd://ad1ba0d922e112afdd976fb4cdbc1ecb0f56319a0fd1b3d814f078bf95078c63
- apiVersion: v1
  kind: Event
  metadata: {name: form-renderer-wgbvdcv5t5-mkxqx.18b40c7de478e916, namespace: claims, uid: 8ebd1d1f-02b5-43e8-b799-3cb2275b93c0,
    creationTimestamp: '2026-06-01T11:13:12Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: form-renderer-wgbvdcv5t5-mkxqx, uid: 1929e492-8902-43a1-ad8c-0ec13059cec4,
    namespace: claims}
  type: Warning
  reason: FailedMount
  message: 'MountVolume.MountDevice failed for volume "forms-share" : rpc error: code = Internal desc = volume(forms-share)
    mount "//192.0.2.220/forms" on "\\var\\lib\\kubelet\\plugins\\kubernetes.io\\csi\\pv\\forms-share\\globalmount" failed
    with smb mapping failed with error: rpc error: code = Unknown desc = NewSmbGlobalMapping failed. output: "New-SmbGlobalMapping
    : The user name or password is incorrect. \r\nAt line:1 char:190\r\n+ ... ser, $PWord;New-SmbGlobalMapping -RemotePath
    $Env:smbremotepath -Cred ...\r\n    + CategoryInfo          : AuthenticationError: (MSFT_SmbGlobalMapping:ROOT/Microsoft/...mbGlobalMapping)
    [New-SmbGlobalMapping], CimException\r\n    + FullyQualifiedErrorId : Windows System Error 1326,New-SmbGlobalMapping\r\n
    \r\n", err: exit status 1'
  count: 29
  firstTimestamp: '2026-06-01T11:13:12Z'
  lastTimestamp: '2026-06-01T11:58:54Z'
  source: {component: kubelet, host: win-1}
- apiVersion: v1
  kind: Event
  metadata: {name: form-renderer-wgbvdcv5t5-mkxqx.18b48e56289e8651, namespace: claims, uid: e367453b-ca85-46fb-850e-c6e2d70daaf9,
    creationTimestamp: '2026-06-01T11:15:03Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: form-renderer-wgbvdcv5t5-mkxqx, uid: 1929e492-8902-43a1-ad8c-0ec13059cec4,
    namespace: claims}
  type: Warning
  reason: FailedMount
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[data kube-api-access-c4vd4]:
    timed out waiting for the condition'
  count: 20
  firstTimestamp: '2026-06-01T11:15:03Z'
  lastTimestamp: '2026-06-01T11:59:24Z'
  source: {component: kubelet, host: win-1}
