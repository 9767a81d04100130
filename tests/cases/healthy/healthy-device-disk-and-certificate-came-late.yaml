# source: made up, from Kubernetes' own wording
# story: A DRA driver started after its first pod, which now pulls its image. A disk attached once another had left. A kubelet's second certificate request was approved, and another request's node is gone.
# expect: healthy
# quiet: device-unavailable, attach-limit-reached, node-certificate-pending
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: 60f4a89a-537d-5139-a70b-cb9eaec86327, creationTimestamp: '2026-06-01T01:00:00Z'}
  status:
    allocatable: {cpu: '8', memory: 32Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-06-01T01:01:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z'}]
- apiVersion: v1
  kind: Pod
  metadata: {name: train, namespace: shop, uid: 9c961075-9792-5cf5-98d9-c44dd39fc998, creationTimestamp: '2026-06-01T11:50:00Z'}
  spec: {nodeName: worker-1, containers: [{name: app, image: 'registry.example.com/app:1'}]}
  status:
    phase: Pending
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-06-01T11:50:00Z'}]
    containerStatuses: [{name: app, state: {waiting: {reason: ContainerCreating}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: train.1, namespace: shop}
  involvedObject: {kind: Pod, namespace: shop, name: train, uid: 9c961075-9792-5cf5-98d9-c44dd39fc998}
  type: Warning
  reason: FailedPrepareDynamicResources
  message: 'Failed to prepare dynamic resources: prepare dynamic resources: get gRPC client for DRA driver gpu.nvidia.com: plugin name gpu.nvidia.com not found in the list of registered DRA plugins'
  count: 7
  firstTimestamp: '2026-06-01T11:50:00Z'
  lastTimestamp: '2026-06-01T11:58:00Z'
- apiVersion: v1
  kind: Event
  metadata: {name: train.2, namespace: shop}
  involvedObject: {kind: Pod, namespace: shop, name: train, uid: 9c961075-9792-5cf5-98d9-c44dd39fc998}
  type: Normal
  reason: Pulling
  message: 'Pulling image "registry.example.com/app:1"'
  count: 1
  firstTimestamp: '2026-06-01T11:59:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
- apiVersion: v1
  kind: Pod
  metadata: {name: shard, namespace: shop, uid: 64054b8f-73bc-5e78-a459-688313e4c203, creationTimestamp: '2026-06-01T11:40:00Z'}
  spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], nodeName: worker-1, containers: [{name: app, image: 'registry.example.com/app:1'}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:00Z'}]
    containerStatuses: [{name: app, ready: true, started: true, state: {running: {startedAt: '2026-06-01T11:59:00Z'}}}]
- apiVersion: v1
  kind: Event
  metadata: {name: shard.1, namespace: shop}
  involvedObject: {kind: Pod, namespace: shop, name: shard, uid: 64054b8f-73bc-5e78-a459-688313e4c203}
  type: Warning
  reason: FailedAttachVolume
  message: 'AttachVolume.Attach failed for volume "pvc-1" : rpc error: code = InvalidArgument desc = Failed to Attach: operation failed (UNSUPPORTED_OPERATION): Maximum hyperdisk-balanced disks count should be less than or equal to [3], Requested : [4]'
  count: 9
  firstTimestamp: '2026-06-01T11:40:00Z'
  lastTimestamp: '2026-06-01T11:58:00Z'
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: csr-first, uid: 90cda099-9bdb-5ab0-a9a5-2eb9141e2dac, creationTimestamp: '2026-06-01T11:20:00Z'}
  spec: {signerName: kubernetes.io/kubelet-serving, username: 'system:node:worker-1'}
  status: {}
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: csr-second, uid: 12374ac6-3b0e-5b23-b104-7736b148740a, creationTimestamp: '2026-06-01T11:35:00Z'}
  spec: {signerName: kubernetes.io/kubelet-serving, username: 'system:node:worker-1'}
  status: {conditions: [{type: Approved, status: 'True'}], certificate: UkVEQUNURUQ=}
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: csr-other, uid: 5dafefd9-c658-5bb1-a881-1cd971f87ac5, creationTimestamp: '2026-06-01T11:40:00Z'}
  spec: {signerName: kubernetes.io/kubelet-serving, username: 'system:node:worker-2'}
  status: {}
