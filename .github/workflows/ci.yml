name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - name: Allow the user namespaces that the test cluster runs in
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: cluster-logs
          path: target/testbed

  kind:
    name: The portable scenarios on a real kubelet
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: docker build --tag registry.test/kube-diagnose:test .
      - run: kind create cluster --kubeconfig "$RUNNER_TEMP/kubeconfig" --wait 2m
      - run: kind load docker-image registry.test/kube-diagnose:test
      - run: make test-kind PROFILE=dev KUBECONFIG="$RUNNER_TEMP/kubeconfig"
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: kind-logs
          path: target/testbed
