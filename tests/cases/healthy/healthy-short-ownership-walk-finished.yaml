# source: none; a look-alike, derived from Kubernetes' documented behaviour
# story: The first mount with a new fsGroup took a minute and a half; the policy is already OnRootMismatch and the pod runs.
# expect: healthy
# quiet: volume-ownership-slow
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: f4a23ea2-1699-4201-aab5-91da5b0dae8c, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.34.1, containerRuntimeVersion: 'containerd://2.1.4'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: home-jenkins-0, namespace: ci, uid: d1f2c00a-0d2d-4ca6-b7c8-9afc2db0a1ae, creationTimestamp: '2026-05-02T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], volumeName: pvc-d1f2c00a-0d2d-4ca6-b7c8-9afc2db0a1ae}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-d1f2c00a-0d2d-4ca6-b7c8-9afc2db0a1ae, uid: e7d76431-6415-4ded-af06-988947049960, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], claimRef: {namespace: ci, name: home-jenkins-0, uid: d1f2c00a-0d2d-4ca6-b7c8-9afc2db0a1ae}, csi: {driver: disk.csi.azure.com, volumeHandle: vol-be19d1e440b658b49}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: jenkins, namespace: ci, uid: 586fa34a-349d-48dd-af9f-8bd5f1687794, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: jenkins}}, template: {metadata: {labels: {app: jenkins}}, spec: {containers: [{name: jenkins, image: 'registry.example.com/jenkins:1.6', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: home-jenkins-0}}], securityContext: {fsGroup: 1000, fsGroupChangePolicy: OnRootMismatch}}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: jenkins-0, namespace: ci, uid: bcc426c6-f0e3-416b-9405-dcbdc5b24315, creationTimestamp: '2026-06-01T11:48:00Z', labels: {app: jenkins}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: jenkins, uid: 586fa34a-349d-48dd-af9f-8bd5f1687794, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: jenkins, image: 'registry.example.com/jenkins:1.6', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: home-jenkins-0}}], securityContext: {fsGroup: 1000, fsGroupChangePolicy: OnRootMismatch}, nodeName: n1}
  status: {phase: Running, startTime: '2026-06-01T11:48:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:48:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:49:54Z'}], containerStatuses: [{name: jenkins, ready: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:49:54Z'}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: jenkins-0.18b4f2aca80c0652, namespace: ci, uid: 90621a7a-2982-4261-9f89-f8e90f6922ea, creationTimestamp: '2026-06-01T11:49:36Z'}
  type: Warning
  reason: VolumePermissionChangeInProgress
  involvedObject: {apiVersion: v1, kind: Pod, namespace: ci, name: jenkins-0, uid: bcc426c6-f0e3-416b-9405-dcbdc5b24315}
  message: 'Setting volume ownership for /var/lib/kubelet/pods/bcc426c6-f0e3-416b-9405-dcbdc5b24315/volumes/kubernetes.io~csi/pvc-d1f2c00a-0d2d-4ca6-b7c8-9afc2db0a1ae/mount, processed 88120 files.'
  count: 1
  firstTimestamp: '2026-06-01T11:49:36Z'
  lastTimestamp: '2026-06-01T11:49:36Z'
  source: {component: kubelet, host: n1}
