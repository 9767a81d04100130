# source: modelled on a published dump of a real cluster
# story: Ownerless scan Jobs failed half a year ago and were never cleaned up. They are litter, worth an info finding and no warning.
# expect: healthy
# info: job-failed Job/scanner/scan-image-84e6a0
# info: job-failed Job/scanner/scan-image-6a1b9e
# info: job-failed Job/scanner/scan-image-7c3d2f
# info: job-failed Job/scanner/scan-image-5d8f7c
apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata: {name: scan-image-5d8f7c, namespace: scanner, uid: 284cbdc5-c4ee-514c-b813-18f7283bd588, creationTimestamp: '2025-11-23T11:55:00Z', labels: {app.kubernetes.io/managed-by: scanner}}
  spec: {backoffLimit: 0, activeDeadlineSeconds: 300}
  status:
    failed: 1
    startTime: '2025-11-23T11:55:00Z'
    conditions: [{type: Failed, status: 'True', lastTransitionTime: '2025-11-23T12:00:00Z', reason: DeadlineExceeded, message: Job was active longer than specified deadline}]
- apiVersion: batch/v1
  kind: Job
  metadata: {name: scan-image-6a1b9e, namespace: scanner, uid: a743aeb7-7420-5531-9ebe-da3a3a3eb288, creationTimestamp: '2025-11-23T11:55:00Z', labels: {app.kubernetes.io/managed-by: scanner}}
  spec: {backoffLimit: 0, activeDeadlineSeconds: 300}
  status:
    failed: 1
    startTime: '2025-11-23T11:55:00Z'
    conditions: [{type: Failed, status: 'True', lastTransitionTime: '2025-11-23T12:00:00Z', reason: DeadlineExceeded, message: Job was active longer than specified deadline}]
- apiVersion: batch/v1
  kind: Job
  metadata: {name: scan-image-7c3d2f, namespace: scanner, uid: 27bae674-87f3-54e8-b093-e764afe863a4, creationTimestamp: '2025-11-23T11:55:00Z', labels: {app.kubernetes.io/managed-by: scanner}}
  spec: {backoffLimit: 0, activeDeadlineSeconds: 300}
  status:
    failed: 1
    startTime: '2025-11-23T11:55:00Z'
    conditions: [{type: Failed, status: 'True', lastTransitionTime: '2025-11-23T12:00:00Z', reason: DeadlineExceeded, message: Job was active longer than specified deadline}]
- apiVersion: batch/v1
  kind: Job
  metadata: {name: scan-image-84e6a0, namespace: scanner, uid: 07434fe1-2224-5db1-9781-709dfcaf0b9d, creationTimestamp: '2025-11-23T11:55:00Z', labels: {app.kubernetes.io/managed-by: scanner}}
  spec: {backoffLimit: 0, activeDeadlineSeconds: 300}
  status:
    failed: 1
    startTime: '2025-11-23T11:55:00Z'
    conditions: [{type: Failed, status: 'True', lastTransitionTime: '2025-11-23T12:00:00Z', reason: DeadlineExceeded, message: Job was active longer than specified deadline}]
