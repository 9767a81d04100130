name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    name: Lint and the tests that need no cluster
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/kube-diagnose
          key: lint-tools-${{ hashFiles('scripts/tools', 'scripts/deny') }}
      - run: make check

  cluster:
    name: The cluster suites on the binary that ships
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/kube-diagnose
          key: cluster-tools-${{ hashFiles('scripts/tools', 'scripts/monitoring', 'tests/cluster/scenarios/*/mod.rs') }}
      - name: Allow the user namespaces that the test cluster runs in
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: make scenarios PROFILE=dist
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
      - uses: Swatinem/rust-cache@v2
      - run: docker build --tag registry.test/kube-diagnose:test .
      - run: kind create cluster --kubeconfig "$RUNNER_TEMP/kubeconfig" --wait 2m
      - run: kind load docker-image registry.test/kube-diagnose:test
      - run: make test-kind KUBECONFIG="$RUNNER_TEMP/kubeconfig"
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: kind-logs
          path: target/testbed
