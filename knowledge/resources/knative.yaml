# Knative Serving. From pkg/apis/serving/v1 of knative/serving.

- groups: [serving.knative.dev]
  kinds: [Revision]
  getsStatus: true
  # Each change makes a new one, and the old ones stay.
  oneRun: true
  broken: [{when: Ready=False}]
  advice:
    ContainerMissing: Correct the image, or the credentials with which Knative resolves its tag.
    '*': Correct what the log of its user-container reports. A change to the Service makes a new Revision.
  examples:
  - 'Failing: {status: {conditions: [{type: Ready, status: "False", reason: ContainerMissing}]}}'
  - 'Well: {status: {conditions: [{type: Ready, status: "True"}, {type: Active, status: "False", reason: NoTraffic}]}}'

- groups: [serving.knative.dev]
  kinds: [Service, Configuration, Route]
  getsStatus: true
  broken: [{when: Ready=False}, {when: ConfigurationsReady=False}, {when: RoutesReady=False}]
  needs: [{at: status.latestCreatedRevisionName, kind: Revision}, {at: 'spec.traffic[].configurationName', kind: Configuration}]
  examples:
  - 'Failing: {status: {conditions: [{type: RoutesReady, status: "False"}]}}'
  - 'Working: {status: {conditions: [{type: Ready, status: "Unknown"}]}}'

# These read as not ready whenever a Revision is scaled to zero.
- groups: ['*.internal.knative.dev']
  kinds: [PodAutoscaler, ServerlessService, Metric]
  unconventional: true
  examples:
  - 'Unjudged: {status: {conditions: [{type: Ready, status: "False", reason: NoTraffic}]}}'
