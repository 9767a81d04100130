# What the words of a phase, or of a condition's reason, say of any custom resource. `NotReady` is matched as
# `not-ready`. Where a phrase has words of several rows, failing wins, then resting, then working.

- state: failing
  words: [failed, failure, failing, fail, error, errored, errors, degraded, unhealthy, invalid, faulted, red, broken,
    unavailable, unreachable, unrecoverable, critical, crashed, crash, rejected, denied, exceeded, timeout, timed-out,
    inconsistent, lost, err]
  unless: ['no', without, tolerant, ignore]
  examples: [create-failed, red]
- state: resting
  words: [paused, suspended, suspend, stopped, hibernated, hibernating, hibernation, idle, disabled, cancelled, canceled,
    scaled-to-zero, scaled-down, no-traffic, halted, deleting, terminating, skipped, inactive]
  examples: [scaled-to-zero, reconcile-paused]
- state: working
  words: [creating, progressing, pending, initializing, initialising, provisioning, deploying, installing, updating,
    upgrading, reconciling, in-progress, starting, scaling, restarting, restoring, rolling, syncing, processing,
    waiting, awaiting, queued, building, applying, preparing, bootstrapping, migrating]
  examples: [provisioning, upgrade-in-progress]
- state: well
  words: [ready, running, healthy, available, succeeded, successful, success, completed, complete, active, bound,
    deployed, installed, green, ok, valid, enabled, finished, done, reconciled]
  unless: [not]
  examples: [running, completed]
