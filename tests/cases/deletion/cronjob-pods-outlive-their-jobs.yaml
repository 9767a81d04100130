# source: https://github.com/kubernetes/kubernetes/issues/94293
# story: The CronJob prunes its Jobs but their pods stay for days: the collector stopped working while the controller manager keeps its lease.
# expect: garbage-collector-stalled Lease/kube-system/kube-controller-manager
# quiet: owner-reference-invalid
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 13fb0d9e-287e-4c80-9a3a-b9d11cbecb85, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.24.17, containerRuntimeVersion: 'containerd://1.6.28'}}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-controller-manager, namespace: kube-system, uid: b788c248-ae55-4e30-8e6e-97eafbda141d, creationTimestamp: '2026-03-03T12:00:00Z'}
  spec: {holderIdentity: cp-1_2be359b5-d833-44b3-a051-ece567d25edd, leaseDurationSeconds: 15, acquireTime: '2026-05-27T12:00:00.000000Z', renewTime: '2026-06-01T11:59:59.000000Z'}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-scheduler, namespace: kube-system, uid: 9ac6e6d9-b4c0-4ec9-99d0-aaa93b9b8c97, creationTimestamp: '2026-03-03T12:00:00Z'}
  spec: {holderIdentity: cp-1_62496855-9c07-4208-819f-208e3073d912, leaseDurationSeconds: 15, renewTime: '2026-06-01T11:59:59.000000Z'}
- apiVersion: batch/v1
  kind: CronJob
  metadata: {name: curator, namespace: logs, uid: b286ae2d-faa3-48f3-a108-75f543bcd369, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {schedule: 0 1 * * *, successfulJobsHistoryLimit: 1, jobTemplate: {spec: {template: {spec: {containers: [{name: curator, image: 'registry.example.com/curator:4.6'}], restartPolicy: Never}}}}}
  status: {lastScheduleTime: '2026-06-01T01:00:00Z', lastSuccessfulTime: '2026-06-01T01:01:00Z'}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: curator-29671260, namespace: logs, uid: 4e27ca2c-629c-457c-9728-b193207d0e82, creationTimestamp: '2026-06-01T01:00:00Z', ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: curator, uid: b286ae2d-faa3-48f3-a108-75f543bcd369, controller: true, blockOwnerDeletion: true}]}
  spec: {template: {spec: {containers: [{name: curator, image: 'registry.example.com/curator:4.6'}], restartPolicy: Never}}}
  status: {succeeded: 1, startTime: '2026-06-01T01:00:00Z', completionTime: '2026-06-01T01:01:00Z', conditions: [{type: Complete, status: 'True', lastTransitionTime: '2026-06-01T01:01:00Z'}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: curator-29671260-whgl7, namespace: logs, uid: 02dfdd03-4c44-4db4-8d1d-8174be5b8ebf, creationTimestamp: '2026-06-01T01:00:00Z', ownerReferences: [{apiVersion: batch/v1, kind: Job, name: curator-29671260, uid: 4e27ca2c-629c-457c-9728-b193207d0e82, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: curator, image: 'registry.example.com/curator:4.6'}], restartPolicy: Never, nodeName: n1}
  status: {phase: Succeeded, startTime: '2026-06-01T01:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T01:00:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T01:01:00Z', reason: PodCompleted}], containerStatuses: [{name: curator, ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-06-01T01:00:06Z', finishedAt: '2026-06-01T01:01:00Z'}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: curator-29669820-m8pz4, namespace: logs, uid: a6c18137-e27e-4761-ac7c-133817523c3f, creationTimestamp: '2026-05-31T01:00:00Z', ownerReferences: [{apiVersion: batch/v1, kind: Job, name: curator-29669820, uid: ad876ec8-89d1-4e6d-bb30-47edf36542a8, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: curator, image: 'registry.example.com/curator:4.6'}], restartPolicy: Never, nodeName: n1}
  status: {phase: Succeeded, startTime: '2026-05-31T01:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-31T01:00:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-05-31T01:01:00Z', reason: PodCompleted}], containerStatuses: [{name: curator, ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-05-31T01:00:06Z', finishedAt: '2026-05-31T01:01:00Z'}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: curator-29668380-fjrqv, namespace: logs, uid: aa09c750-be2d-47c8-af01-fbb5fcc79c96, creationTimestamp: '2026-05-30T01:00:00Z', ownerReferences: [{apiVersion: batch/v1, kind: Job, name: curator-29668380, uid: 9d6e4e16-1456-406c-b6d9-dbf53849c51c, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: curator, image: 'registry.example.com/curator:4.6'}], restartPolicy: Never, nodeName: n1}
  status: {phase: Succeeded, startTime: '2026-05-30T01:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-30T01:00:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-05-30T01:01:00Z', reason: PodCompleted}], containerStatuses: [{name: curator, ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-05-30T01:00:06Z', finishedAt: '2026-05-30T01:01:00Z'}}}]}
