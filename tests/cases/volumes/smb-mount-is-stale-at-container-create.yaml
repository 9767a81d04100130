# source: https://github.com/kubernetes-csi/csi-driver-smb/issues/419
# story: The server went away and came back; the mount on the node is stale.
# expect: mount-path-invalid StatefulSet/media/sonarr
# mention: stale
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: 250a82a2-a361-4ca2-904c-968a1886a7ba, creationTimestamp: '2026-05-04T00:41:00Z', labels: {kubernetes.io/hostname: worker-1}}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:00Z'}], nodeInfo: {kubeletVersion: v1.32.5, containerRuntimeVersion: 'containerd://1.7.27'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: sonarr-data, namespace: media, uid: 450f002a-c83b-4269-aa5c-6817df0c92b9, creationTimestamp: '2026-05-26T06:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 20Gi}}, volumeName: pv-sonarr}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pv-sonarr, uid: f7962f83-43a5-48c4-8fc3-160166e6626d, creationTimestamp: '2026-05-26T06:00:00Z'}
  spec: {accessModes: [ReadWriteMany], capacity: {storage: 20Gi}, claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: sonarr-data, uid: 450f002a-c83b-4269-aa5c-6817df0c92b9, namespace: media}, csi: {driver: smb.csi.k8s.io, volumeHandle: pv-sonarr}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: sonarr, namespace: media, uid: d2253c87-a51b-453f-8e5e-928c02f1679e, creationTimestamp: '2026-06-01T11:13:00Z', generation: 1}
  spec: {replicas: 1, serviceName: sonarr, selector: {matchLabels: {app: sonarr}}, template: {metadata: {labels: {app: sonarr}}, spec: {containers: [{name: sonarr, image: 'registry.example.com/sonarr:2.4', volumeMounts: [{name: data, mountPath: /media}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: sonarr-data}}]}}}
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 0, availableReplicas: 0, updatedReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: sonarr-0, namespace: media, uid: 983fd973-59af-4769-a486-737d8ff4ef93, creationTimestamp: '2026-06-01T11:13:00Z', labels: {app: sonarr}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: sonarr, uid: d2253c87-a51b-453f-8e5e-928c02f1679e, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: sonarr, image: 'registry.example.com/sonarr:2.4', volumeMounts: [{name: data, mountPath: /media}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: sonarr-data}}], nodeName: worker-1}
  status: {phase: Pending, startTime: '2026-06-01T11:13:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:13:00Z', reason: ContainersNotReady}], containerStatuses: [{name: sonarr, image: 'registry.example.com/sonarr:2.4', ready: false, restartCount: 0, state: {waiting: {reason: CreateContainerError, message: 'failed to generate container "5c58ac5831be38cb8cb4ba2e751989a01749ddb14f71010b93b7d946bf54074e" spec: failed to apply OCI options: failed to stat "/var/lib/kubelet/pods/983fd973-59af-4769-a486-737d8ff4ef93/volumes/kubernetes.io~csi/pv-sonarr/mount": stat /var/lib/kubelet/pods/983fd973-59af-4769-a486-737d8ff4ef93/volumes/kubernetes.io~csi/pv-sonarr/mount: stale NFS file handle'}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: sonarr-0.18b4ef750110c575, namespace: media, uid: 1adbe533-c764-4bde-a967-ebdb0ef1f012, creationTimestamp: '2026-06-01T11:14:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: sonarr-0, uid: 983fd973-59af-4769-a486-737d8ff4ef93, namespace: media, fieldPath: 'spec.containers{sonarr}'}
  type: Warning
  reason: Failed
  message: 'Error: failed to generate container "5c58ac5831be38cb8cb4ba2e751989a01749ddb14f71010b93b7d946bf54074e" spec: failed to apply OCI options: failed to stat "/var/lib/kubelet/pods/983fd973-59af-4769-a486-737d8ff4ef93/volumes/kubernetes.io~csi/pv-sonarr/mount": stat /var/lib/kubelet/pods/983fd973-59af-4769-a486-737d8ff4ef93/volumes/kubernetes.io~csi/pv-sonarr/mount: stale NFS file handle'
  count: 26
  firstTimestamp: '2026-06-01T11:14:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: worker-1}
