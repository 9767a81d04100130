# KEDA. From apis/keda/v1alpha1 of kedacore/keda. Its conditions have no times, and Active=False only means idle.

- groups: [keda.sh]
  kinds: [ScaledObject, ScaledJob]
  controller: [keda-operator]
  getsStatus: true
  eventSaysMore: true
  unconventional: true
  resting: [Paused=True]
  broken: [{when: Ready=False, aside: true}, {when: Fallback=True, aside: true}, {when: 'Ready=Unknown:PartialTriggerError', aside: true}]
  well: [Ready=True]
  makes: [{at: status.hpaName, kind: HorizontalPodAutoscaler}]
  advice:
    '*': >-
      Correct the trigger's metadata or its authentication, or create the target or the trigger's source if it is
      missing.
  examples:
  - 'Failing: {status: {conditions: [{type: Ready, status: "True"}, {type: Fallback, status: "True"}]}}'
  - 'Well: {status: {conditions: [{type: Ready, status: "True"}, {type: Active, status: "False"}, {type: Paused, status: "Unknown"}]}}'
