# What a pod's Killing or BackOff Event is about.
# Meanings: definition-changed, killed-by-probe ($name is the kind of probe), restart-back-off.

- meaning: definition-changed
  phrases: [definition changed, resize requires restart]
  examples:
  - Container web definition changed, will be restarted
  - Container web resize requires restart

- meaning: killed-by-probe
  phrases: [failed $name probe]
  examples:
  - Container web failed liveness probe, will be restarted
  - Init container proxy failed startup probe

- meaning: restart-back-off
  phrases: [back-off restarting]
  examples:
  - Back-off restarting failed container web in pod web-0_shop(1d299952-ca3b-4775-8ad0-e9ff130bd060)
