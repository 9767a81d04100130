# What each version of Kubernetes stops accepting. The last version that these rows cover is in src/model/known/upgrades.rs.

- version: '1.16'
  api: {name: extensions/v1beta1, kinds: [Deployment, DaemonSet, ReplicaSet]}
  advice: Change the manifest or the client to apps/v1.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-16
  examples: ['extensions/v1beta1 Deployment']

- version: '1.16'
  api: {name: apps/v1beta1, kinds: [Deployment, StatefulSet]}
  advice: Change the manifest or the client to apps/v1.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-16
  examples: ['apps/v1beta1 Deployment']

- version: '1.16'
  api: {name: apps/v1beta2, kinds: [Deployment, DaemonSet, ReplicaSet, StatefulSet]}
  advice: Change the manifest or the client to apps/v1.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-16
  examples: ['apps/v1beta2 Deployment']

- version: '1.16'
  api: {name: extensions/v1beta1, kinds: [NetworkPolicy]}
  advice: Change the manifest or the client to networking.k8s.io/v1.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-16
  examples: ['extensions/v1beta1 NetworkPolicy']

- version: '1.16'
  api: {name: extensions/v1beta1, kinds: [PodSecurityPolicy]}
  advice: Change the manifest or the client to policy/v1beta1, which 1.25 removes in turn.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-16
  examples: ['extensions/v1beta1 PodSecurityPolicy']

- version: '1.22'
  api: {name: extensions/v1beta1, kinds: [Ingress]}
  advice: Change the manifest or the client to networking.k8s.io/v1.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-22
  examples: ['extensions/v1beta1 Ingress']

- version: '1.22'
  api: {name: networking.k8s.io/v1beta1, kinds: [Ingress, IngressClass]}
  advice: Change the manifest or the client to networking.k8s.io/v1.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-22
  examples: ['networking.k8s.io/v1beta1 Ingress']

- version: '1.22'
  api: {name: admissionregistration.k8s.io/v1beta1, kinds: [MutatingWebhookConfiguration, ValidatingWebhookConfiguration]}
  advice: Change the manifest or the client to admissionregistration.k8s.io/v1.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-22
  examples: ['admissionregistration.k8s.io/v1beta1 MutatingWebhookConfiguration']

- version: '1.22'
  api: {name: apiextensions.k8s.io/v1beta1, kinds: [CustomResourceDefinition]}
  advice: Change the manifest or the client to apiextensions.k8s.io/v1.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-22
  examples: ['apiextensions.k8s.io/v1beta1 CustomResourceDefinition']

- version: '1.22'
  api: {name: apiregistration.k8s.io/v1beta1, kinds: [APIService]}
  advice: Change the manifest or the client to apiregistration.k8s.io/v1.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-22
  examples: ['apiregistration.k8s.io/v1beta1 APIService']

- version: '1.22'
  api: {name: certificates.k8s.io/v1beta1, kinds: [CertificateSigningRequest]}
  advice: Change the manifest or the client to certificates.k8s.io/v1.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-22
  examples: ['certificates.k8s.io/v1beta1 CertificateSigningRequest']

- version: '1.22'
  api: {name: coordination.k8s.io/v1beta1, kinds: [Lease]}
  advice: Change the manifest or the client to coordination.k8s.io/v1.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-22
  examples: ['coordination.k8s.io/v1beta1 Lease']

- version: '1.22'
  api: {name: rbac.authorization.k8s.io/v1beta1, kinds: [Role, RoleBinding, ClusterRole, ClusterRoleBinding]}
  advice: Change the manifest or the client to rbac.authorization.k8s.io/v1.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-22
  examples: ['rbac.authorization.k8s.io/v1beta1 Role']

- version: '1.22'
  api: {name: scheduling.k8s.io/v1beta1, kinds: [PriorityClass]}
  advice: Change the manifest or the client to scheduling.k8s.io/v1.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-22
  examples: ['scheduling.k8s.io/v1beta1 PriorityClass']

- version: '1.22'
  api: {name: storage.k8s.io/v1beta1, kinds: [CSIDriver, CSINode, StorageClass, VolumeAttachment]}
  advice: Change the manifest or the client to storage.k8s.io/v1.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-22
  examples: ['storage.k8s.io/v1beta1 CSIDriver']

- version: '1.25'
  api: {name: batch/v1beta1, kinds: [CronJob]}
  advice: Change the manifest or the client to batch/v1.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-25
  examples: ['batch/v1beta1 CronJob']

- version: '1.25'
  api: {name: discovery.k8s.io/v1beta1, kinds: [EndpointSlice]}
  advice: Change the manifest or the client to discovery.k8s.io/v1.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-25
  examples: ['discovery.k8s.io/v1beta1 EndpointSlice']

- version: '1.25'
  api: {name: autoscaling/v2beta1, kinds: [HorizontalPodAutoscaler]}
  advice: Change the manifest or the client to autoscaling/v2.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-25
  examples: ['autoscaling/v2beta1 HorizontalPodAutoscaler']

- version: '1.25'
  api: {name: policy/v1beta1, kinds: [PodDisruptionBudget]}
  advice: Change the manifest or the client to policy/v1.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-25
  examples: ['policy/v1beta1 PodDisruptionBudget']

- version: '1.25'
  api: {name: policy/v1beta1, kinds: [PodSecurityPolicy]}
  advice: Change the manifest or the client to Pod Security admission.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-25
  examples: ['policy/v1beta1 PodSecurityPolicy']

- version: '1.25'
  api: {name: node.k8s.io/v1beta1, kinds: [RuntimeClass]}
  advice: Change the manifest or the client to node.k8s.io/v1.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-25
  examples: ['node.k8s.io/v1beta1 RuntimeClass']

- version: '1.26'
  api: {name: autoscaling/v2beta2, kinds: [HorizontalPodAutoscaler]}
  advice: Change the manifest or the client to autoscaling/v2.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-26
  examples: ['autoscaling/v2beta2 HorizontalPodAutoscaler']

- version: '1.26'
  api: {name: flowcontrol.apiserver.k8s.io/v1beta1, kinds: [FlowSchema, PriorityLevelConfiguration]}
  advice: Change the manifest or the client to a later version of that group.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-26
  examples: ['flowcontrol.apiserver.k8s.io/v1beta1 FlowSchema']

- version: '1.27'
  api: {name: storage.k8s.io/v1beta1, kinds: [CSIStorageCapacity]}
  advice: Change the manifest or the client to storage.k8s.io/v1.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-27
  examples: ['storage.k8s.io/v1beta1 CSIStorageCapacity']

- version: '1.29'
  api: {name: flowcontrol.apiserver.k8s.io/v1beta2, kinds: [FlowSchema, PriorityLevelConfiguration]}
  advice: Change the manifest or the client to flowcontrol.apiserver.k8s.io/v1.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-29
  examples: ['flowcontrol.apiserver.k8s.io/v1beta2 FlowSchema']

- version: '1.32'
  api: {name: flowcontrol.apiserver.k8s.io/v1beta3, kinds: [FlowSchema, PriorityLevelConfiguration]}
  advice: Change the manifest or the client to flowcontrol.apiserver.k8s.io/v1.
  source: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-32
  examples: ['flowcontrol.apiserver.k8s.io/v1beta3 FlowSchema']

- version: '1.22'
  volume: scaleIO
  advice: Move it to a CSI driver first.
  source: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.22.md
  examples: ['scaleIO']

- version: '1.25'
  volume: flocker
  advice: Move it to a CSI driver first.
  source: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.25.md
  examples: ['flocker']

- version: '1.25'
  volume: quobyte
  advice: Move it to its CSI driver first.
  source: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.25.md
  examples: ['quobyte']

- version: '1.25'
  volume: storageos
  advice: Move it to a CSI driver first.
  source: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.25.md
  examples: ['storageos']

- version: '1.26'
  volume: glusterfs
  advice: Move it to NFS or a CSI driver first.
  source: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.26.md
  examples: ['glusterfs']

- version: '1.31'
  volume: cephfs
  advice: Move it to the Ceph CSI driver first.
  source: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.31.md
  examples: ['cephfs']

- version: '1.31'
  volume: rbd
  advice: Move it to the Ceph CSI driver first.
  source: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.31.md
  examples: ['rbd']

- version: '1.33'
  volume: gitRepo
  advice: Move it to an emptyDir that an init container fills first.
  source: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.33.md
  examples: ['gitRepo']

- version: '1.19'
  hostPathType: File
  advice: Declare the type Socket, which older kubelets accept too.
  source: https://github.com/kubernetes/kubernetes/blob/v1.19.0/pkg/volume/util/hostutil/hostutil.go
  examples: ['File']

- version: '1.24'
  runtime: {name: docker}
  advice: Move the node to containerd or CRI-O first, unless it runs cri-dockerd.
  source: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.24.md
  examples: ['docker://20.10.7']

- version: '1.26'
  runtime: {name: containerd, before: '1.6'}
  advice: Upgrade containerd to 1.6 or later first, since the kubelet speaks only CRI v1.
  source: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.26.md
  examples: ['containerd://1.5.9']

- version: '1.35'
  cgroups: v1
  advice: 'Boot the node with cgroup v2, or set failCgroupV1: false in the kubelet''s configuration.'
  source: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.35.md
  examples: ['cgroups']
