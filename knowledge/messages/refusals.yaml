# Why the API server refuses a controller's pod, Job or claim.
# Meanings: harmless, quota, quota-needs-resources, pod-security, policy, missing-service-account,
# missing-runtime-class, missing-priority-class, limit-range, security-constraints, invalid, timed-out.

# The namespace is being deleted, or the controller raced itself.
- meaning: harmless
  phrases: [because it is being terminated, already exists, the object has been modified]
  examples:
  - 'pods "a-" is forbidden: unable to create new content in namespace shop because it is being terminated'
  - 'Error creating job: jobs.batch "report-29671920" already exists'
  - 'Operation cannot be fulfilled on resourcequotas "team": the object has been modified; please apply your changes'

- meaning: quota
  phrases: ['exceeded quota: $name']
  examples:
  - 'pods "allocator-df64r" is forbidden: exceeded quota: team-quota, requested: limits.cpu=1, used: limits.cpu=1'

- meaning: quota-needs-resources
  phrases: ['failed quota: $name']
  examples:
  - 'pods "web-df64r" is forbidden: failed quota: team-quota: must specify limits.cpu for: web'

- meaning: pod-security
  phrases: [violates podsecurity $name]
  examples:
  - 'pods "disk-manager-22tgk" is forbidden: violates PodSecurity "baseline:latest": hostPath volumes (volumes "dev")'

- meaning: policy
  phrases: [admission webhook $name, ValidatingAdmissionPolicy $name]
  examples:
  - 'admission webhook "validation.gatekeeper.sh" denied the request: [must-have-owner] you must provide labels'
  - "pods \"web-\" is forbidden: ValidatingAdmissionPolicy 'no-latest' with binding 'no-latest' denied request: no"

- meaning: missing-service-account
  phrases: [serviceaccount "$name" not found]
  examples:
  - 'pods "agent-0" is forbidden: error looking up service account vault/agent: serviceaccount "agent" not found'

- meaning: missing-runtime-class
  phrases: [RuntimeClass "$name" not found]
  examples:
  - 'pods "web-" is forbidden: pod rejected: RuntimeClass "gvisor" not found'

- meaning: missing-priority-class
  phrases: [no priorityclass with name $name]
  examples:
  - 'pods "web-" is forbidden: no PriorityClass with name high was found'

- meaning: limit-range
  phrases: [usage per container, usage per pod, limit to request ratio]
  examples:
  - 'pods "web-" is forbidden: maximum cpu usage per Container is 1, but limit is 2'
  - 'pods "web-" is forbidden: minimum memory usage per Pod is 64Mi, but request is 33554432'
  - 'pods "web-" is forbidden: cpu max limit to request ratio per Container is 2, but provided ratio is 4.000000'

- meaning: security-constraints
  phrases: [security context constraint*, pod security policy, PodSecurityPolicy]
  examples:
  - 'pods "database-0" is forbidden: unable to validate against any security context constraint: [provider "anyuid"]'
  - 'pods "web-" is forbidden: unable to validate against any pod security policy: []'
  - 'pods "web-" is forbidden: PodSecurityPolicy: unable to admit pod: []'

- meaning: invalid
  phrases: ['is invalid:']
  examples:
  - 'Pod "web-df64r" is invalid: spec.containers[0].resources.requests: Invalid value: "2": must be less than or equal to cpu limit'

# All webhooks together took longer than the request may.
- meaning: timed-out
  phrases: [did not complete within, admission plugin, context deadline exceeded]
  examples:
  - 'Timeout: request did not complete within requested timeout - context deadline exceeded'
  - 'Internal error occurred: admission plugin "MutatingAdmissionWebhook" failed to complete mutation in 13s'
