# Strimzi. From StatusUtils.java in strimzi/strimzi-kafka-operator. The reason is the name of a Java exception.

- groups: [kafka.strimzi.io]
  kinds: [Kafka]
  controller: [strimzi-cluster-operator]
  getsStatus: true
  resting: [ReconciliationPaused=True]
  broken: [{when: 'NotReady=True && !NotReady=True:Creating'}]
  working: [NotReady=True]
  makes: [{at: metadata.name, kind: Secret, suffix: -cluster-ca-cert}]
  advice:
    UnsupportedVersionException|UnsupportedKafkaVersionException: Use a Kafka version that this operator supports.
    InvalidResourceException|InvalidConfigurationException: Correct the field that the message names.
  examples:
  - 'Failing: {status: {conditions: [{type: NotReady, status: "True", reason: TimeoutException}]}}'
  - 'Working: {status: {conditions: [{type: NotReady, status: "True", reason: Creating}]}}'
  - 'Well: {status: {conditions: [{type: Ready, status: "True"}, {type: Warning, status: "True"}]}}'

# These have no CA of their own.
- groups: [kafka.strimzi.io]
  kinds: [KafkaConnect, KafkaMirrorMaker2, KafkaBridge]
  controller: [strimzi-cluster-operator]
  getsStatus: true
  resting: [ReconciliationPaused=True]
  broken: [{when: 'NotReady=True && !NotReady=True:Creating'}]
  working: [NotReady=True]
  advice:
    UnsupportedVersionException|UnsupportedKafkaVersionException: Use a Kafka version that this operator supports.
    InvalidResourceException|InvalidConfigurationException: Correct the field that the message names.
  examples:
  - 'Failing: {status: {conditions: [{type: NotReady, status: "True", reason: TimeoutException}]}}'

# A Kafka runs these only where it has an entity operator, so a missing status proves nothing.
- groups: [kafka.strimzi.io]
  kinds: [KafkaTopic, KafkaUser]
  controller: [entity-operator, strimzi-topic-operator, strimzi-user-operator]
  resting: [ReconciliationPaused=True]
  broken: [{when: 'NotReady=True && !NotReady=True:Creating'}]
  working: [NotReady=True]
  needs: [{at: 'metadata.labels[strimzi.io/cluster]', kind: Kafka}]
  makes: [{at: status.secret, kind: Secret}]
  examples:
  - 'Failing: {status: {conditions: [{type: Ready, status: "False", reason: KafkaError}]}}'

# The cluster operator runs it, but only for a KafkaConnect annotated with strimzi.io/use-connector-resources.
- groups: [kafka.strimzi.io]
  kinds: [KafkaConnector]
  controller: [strimzi-cluster-operator]
  resting: [ReconciliationPaused=True]
  broken: [{when: 'NotReady=True && !NotReady=True:Creating'}]
  working: [NotReady=True]
  needs: [{at: 'metadata.labels[strimzi.io/cluster]', kind: KafkaConnect}]
  examples:
  - 'Failing: {status: {conditions: [{type: NotReady, status: "True", reason: ConnectRestException}]}}'
