# source: https://github.com/awslabs/mountpoint-s3-csi-driver/issues/293
# story: The volume was switched to pod-level identity and the mounter then had no credentials for the bucket; the role of the driver worked.
# expect: storage-access-denied PersistentVolume/corpus-bucket
# mention: credential
apiVersion: v1
kind: List
items:
- apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata: {name: s3.csi.aws.com, uid: ceab4627-0b91-4366-a3b0-0d22400bd269, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {attachRequired: false}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: corpus
    namespace: ml
    uid: f32a8fad-3931-44e6-85d3-4b75633a4fae
    creationTimestamp: '2026-06-01T11:40:00Z'
    finalizers: [kubernetes.io/pvc-protection]
    annotations: {pv.kubernetes.io/bind-completed: 'yes'}
  spec:
    accessModes: [ReadWriteMany]
    storageClassName: ''
    volumeMode: Filesystem
    resources:
      requests: {storage: 20Gi}
    volumeName: corpus-bucket
  status:
    phase: Bound
    accessModes: [ReadWriteMany]
    capacity: {storage: 20Gi}
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: corpus-bucket
    uid: 5ad46759-55b5-471d-8c01-661fc5ababd0
    creationTimestamp: '2026-06-01T11:40:00Z'
    finalizers: [kubernetes.io/pv-protection]
  spec:
    accessModes: [ReadWriteMany]
    capacity: {storage: 20Gi}
    volumeMode: Filesystem
    storageClassName: ''
    persistentVolumeReclaimPolicy: Retain
    claimRef: {kind: PersistentVolumeClaim, namespace: ml, name: corpus, uid: f32a8fad-3931-44e6-85d3-4b75633a4fae}
    csi:
      driver: s3.csi.aws.com
      volumeHandle: corpus-bucket
      volumeAttributes: {bucketName: example-corpus, authenticationSource: pod}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: embedder
    namespace: ml
    uid: 42643fa6-9f03-4210-bb2a-b0d58c0a6ce3
    creationTimestamp: '2026-06-01T11:41:00Z'
    generation: 1
    labels: {app: embedder}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    selector:
      matchLabels: {app: embedder}
    template:
      metadata:
        labels: {app: embedder}
      spec:
        containers:
        - name: embedder
          image: registry.example.com/embedder:1.3.5
          volumeMounts:
          - {name: data, mountPath: /mnt/data}
        serviceAccountName: embedder
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: corpus}
    replicas: 2
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:41:00Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: Progressing, status: 'False', lastTransitionTime: '2026-06-01T11:51:00Z', reason: ProgressDeadlineExceeded, message: ReplicaSet
        "embedder-fmg9ndg9bt" has timed out progressing.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: embedder-fmg9ndg9bt
    namespace: ml
    uid: c1979ef2-fa68-48e1-90a5-bea71e10c68c
    creationTimestamp: '2026-06-01T11:41:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: embedder, uid: 42643fa6-9f03-4210-bb2a-b0d58c0a6ce3, controller: true,
      blockOwnerDeletion: true}
    generation: 1
    labels: {app: embedder, pod-template-hash: fmg9ndg9bt}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    selector:
      matchLabels: {app: embedder, pod-template-hash: fmg9ndg9bt}
    template:
      metadata:
        labels: {app: embedder, pod-template-hash: fmg9ndg9bt}
      spec:
        containers:
        - name: embedder
          image: registry.example.com/embedder:1.3.5
          volumeMounts:
          - {name: data, mountPath: /mnt/data}
        serviceAccountName: embedder
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: corpus}
    replicas: 2
  status: {observedGeneration: 1, replicas: 2, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: embedder-fmg9ndg9bt-qzppk
    namespace: ml
    uid: c88dc349-06d8-4eb8-badd-76a3840a7f43
    creationTimestamp: '2026-06-01T11:41:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: embedder-fmg9ndg9bt, uid: c1979ef2-fa68-48e1-90a5-bea71e10c68c, controller: true,
      blockOwnerDeletion: true}
    labels: {app: embedder, pod-template-hash: fmg9ndg9bt}
  spec:
    containers:
    - name: embedder
      image: registry.example.com/embedder:1.3.5
      volumeMounts:
      - {name: data, mountPath: /mnt/data}
    serviceAccountName: embedder
    volumes:
    - name: data
      persistentVolumeClaim: {claimName: corpus}
    nodeName: ip-192-0-2-10.ec2.internal
  status:
    phase: Pending
    startTime: '2026-06-01T11:41:00Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:41:00Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:41:00Z', reason: ContainersNotReady, message: 'containers
        with unready status: [embedder]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:41:00Z', reason: ContainersNotReady, message: 'containers
        with unready status: [embedder]'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:41:00Z'}
    containerStatuses:
    - name: embedder
      image: registry.example.com/embedder:1.3.5
      imageID: ''
      ready: false
      started: false
      restartCount: 0
      state:
        waiting: {reason: ContainerCreating}
- apiVersion: v1
  kind: Pod
  metadata:
    name: embedder-fmg9ndg9bt-qssn6
    namespace: ml
    uid: f6429931-9899-4f4a-86ff-cdedb6af3e4d
    creationTimestamp: '2026-06-01T11:41:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: embedder-fmg9ndg9bt, uid: c1979ef2-fa68-48e1-90a5-bea71e10c68c, controller: true,
      blockOwnerDeletion: true}
    labels: {app: embedder, pod-template-hash: fmg9ndg9bt}
  spec:
    containers:
    - name: embedder
      image: registry.example.com/embedder:1.3.5
      volumeMounts:
      - {name: data, mountPath: /mnt/data}
    serviceAccountName: embedder
    volumes:
    - name: data
      persistentVolumeClaim: {claimName: corpus}
    nodeName: ip-192-0-2-11.ec2.internal
  status:
    phase: Pending
    startTime: '2026-06-01T11:41:00Z'
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:41:00Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:41:00Z', reason: ContainersNotReady, message: 'containers
        with unready status: [embedder]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:41:00Z', reason: ContainersNotReady, message: 'containers
        with unready status: [embedder]'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:41:00Z'}
    containerStatuses:
    - name: embedder
      image: registry.example.com/embedder:1.3.5
      imageID: ''
      ready: false
      started: false
      restartCount: 0
      state:
        waiting: {reason: ContainerCreating}
- apiVersion: v1
  kind: Event
  metadata: {name: embedder-fmg9ndg9bt-qzppk.18b418d3d1e6d39a, namespace: ml, uid: 182c4252-d430-42d5-8020-f0d2d9c4d5cd, creationTimestamp: '2026-06-01T11:41:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: embedder-fmg9ndg9bt-qzppk, uid: c88dc349-06d8-4eb8-badd-76a3840a7f43,
    namespace: ml}
  type: Warning
  reason: FailedMount
  message: 'MountVolume.SetUp failed for volume "corpus-bucket" : rpc error: code = Internal desc = Could not mount "example-corpus"
    at "/var/lib/kubelet/pods/c88dc349-06d8-4eb8-badd-76a3840a7f43/volumes/kubernetes.io~csi/corpus-bucket/mount": Mount failed:
    Failed to start service output: Error: Failed to create S3 client  Caused by:     0: initial ListObjectsV2 failed for
    bucket example-corpus in region us-east-1     1: Client error     2: No signing credentials available, see CRT debug logs
    Error: Failed to create mount process'
  count: 15
  firstTimestamp: '2026-06-01T11:41:06Z'
  lastTimestamp: '2026-06-01T11:58:54Z'
  source: {component: kubelet, host: ip-192-0-2-10.ec2.internal}
- apiVersion: v1
  kind: Event
  metadata: {name: embedder-fmg9ndg9bt-qssn6.18b4f35a24af1189, namespace: ml, uid: fd2a1964-5526-431c-8696-9ff48968fa9a, creationTimestamp: '2026-06-01T11:41:06Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: embedder-fmg9ndg9bt-qssn6, uid: f6429931-9899-4f4a-86ff-cdedb6af3e4d,
    namespace: ml}
  type: Warning
  reason: FailedMount
  message: 'MountVolume.SetUp failed for volume "corpus-bucket" : rpc error: code = Internal desc = Could not mount "example-corpus"
    at "/var/lib/kubelet/pods/f6429931-9899-4f4a-86ff-cdedb6af3e4d/volumes/kubernetes.io~csi/corpus-bucket/mount": Mount failed:
    Failed to start service output: Error: Failed to create S3 client  Caused by:     0: initial ListObjectsV2 failed for
    bucket example-corpus in region us-east-1     1: Client error     2: No signing credentials available, see CRT debug logs
    Error: Failed to create mount process'
  count: 15
  firstTimestamp: '2026-06-01T11:41:06Z'
  lastTimestamp: '2026-06-01T11:58:54Z'
  source: {component: kubelet, host: ip-192-0-2-11.ec2.internal}
