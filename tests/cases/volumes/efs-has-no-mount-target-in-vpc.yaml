# source: https://github.com/ydamni/cloud-is-free/issues/3
# story: The EFS name does not resolve in the VPC; the botocore line is a distraction.
# expect: storage-unreachable PersistentVolume/efs-metabase
# mention: resolve | DNS
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: 535b6a43-7178-4a0a-9038-f0b5e998d0ee, creationTimestamp: '2026-05-04T00:41:00Z', labels: {kubernetes.io/hostname: worker-1}}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:00Z'}], nodeInfo: {kubeletVersion: v1.35.0, containerRuntimeVersion: 'containerd://2.1.5'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: metabase-data, namespace: bi, uid: 9b2bd6c0-816b-4e06-b92e-23399ccea098, creationTimestamp: '2026-05-26T06:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 20Gi}}, volumeName: efs-metabase}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: efs-metabase, uid: 46f5a1b4-b156-41ad-b30c-16a3831d03bf, creationTimestamp: '2026-05-26T06:00:00Z'}
  spec: {accessModes: [ReadWriteMany], capacity: {storage: 20Gi}, claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: metabase-data, uid: 9b2bd6c0-816b-4e06-b92e-23399ccea098, namespace: bi}, csi: {driver: efs.csi.aws.com, volumeHandle: fs-0a1b2c3d}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: metabase, namespace: bi, uid: ceaf4915-8885-44e8-8216-858f73ccef03, creationTimestamp: '2026-06-01T11:13:00Z', generation: 1}
  spec: {replicas: 1, serviceName: metabase, selector: {matchLabels: {app: metabase}}, template: {metadata: {labels: {app: metabase}}, spec: {containers: [{name: metabase, image: 'registry.example.com/metabase:2.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: metabase-data}}]}}}
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 0, availableReplicas: 0, updatedReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: metabase-0, namespace: bi, uid: 3f665ede-f106-47ce-81fc-069e7a609683, creationTimestamp: '2026-06-01T11:13:00Z', labels: {app: metabase}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: metabase, uid: ceaf4915-8885-44e8-8216-858f73ccef03, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: metabase, image: 'registry.example.com/metabase:2.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: metabase-data}}], nodeName: worker-1}
  status: {phase: Pending, startTime: '2026-06-01T11:13:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:13:00Z', reason: ContainersNotReady}], containerStatuses: [{name: metabase, image: 'registry.example.com/metabase:2.4', ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: metabase-0.18b486e4d3cea27d, namespace: bi, uid: 4d82feac-ab62-46cd-b672-d6ae12b80aed, creationTimestamp: '2026-06-01T11:14:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: metabase-0, uid: 3f665ede-f106-47ce-81fc-069e7a609683, namespace: bi}
  type: Warning
  reason: FailedMount
  message: "MountVolume.SetUp failed for volume \"efs-metabase\" : rpc error: code = Internal desc = Could not mount \"fs-0a1b2c3d:/\" at \"/var/lib/kubelet/pods/3f665ede-f106-47ce-81fc-069e7a609683/volumes/kubernetes.io~csi/efs-metabase/mount\": mount failed: exit status 1\nMounting command: mount\nMounting arguments: -t efs -o tls fs-0a1b2c3d:/ /var/lib/kubelet/pods/3f665ede-f106-47ce-81fc-069e7a609683/volumes/kubernetes.io~csi/efs-metabase/mount\nOutput: Failed to resolve \"fs-0a1b2c3d.efs.us-west-1.amazonaws.com\" - check that your file system ID is correct, and ensure that the VPC has an EFS mount target for this file system ID.\nSee https://docs.aws.amazon.com/console/efs/mount-dns-name for more detail.\nAttempting to lookup mount target ip address using botocore. Failed to import necessary dependency botocore, please install botocore first.\n"
  count: 26
  firstTimestamp: '2026-06-01T11:14:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: worker-1}
