# docs/testing.md explains these targets.

CARGO ?= cargo
# release: the static binary that ships. dev: the development build, with its libraries, for quick turns.
PROFILE ?= release
# Arguments for the scenario runner, such as a part of a name.
ONLY ?=
# A command to run the cluster under, such as `timeout 300`.
WRAP ?=

# For the benchmark: any of 1/100, 1/10 and full, then options such as `--only start,dump`.
SIZES ?= 1/100 1/10

TARGET := $(or $(CARGO_TARGET_DIR),target)
IMAGE := $(TARGET)/image
CLUSTER := TESTBED_IMAGE=$(abspath $(IMAGE)) TESTBED_INSTALL=1

.PHONY: demo test scenarios soak test-kind lint bench generate image packages

# Without an image, the demo says why and diagnoses a dump.
demo:
	@echo "The demo installs what is missing of iproute2, util-linux, openssl and umoci (with apt-get), and of etcd,"
	@echo "the Kubernetes control plane, kubectl and Helm (into ~/.cache/kube-diagnose)."
	@echo "The control plane is real. The node is simulated: no container runs, only the operator's process."
	@$(MAKE) --no-print-directory image || rm -rf $(IMAGE)
	$(CLUSTER) $(WRAP) "$$(scripts/executable demo $(CARGO) build --workspace --example demo)"

# Without an image, the cluster tests are named as not run, or fail where CI=true.
test:
	@$(MAKE) --no-print-directory image || rm -rf $(IMAGE)
	-scripts/monitoring --install
	$(CLUSTER) $(CARGO) test --workspace --no-fail-fast

scenarios: image
	-scripts/monitoring --install
	runner=$$(scripts/executable scenarios $(CARGO) build --workspace --test scenarios) && $(CLUSTER) $(WRAP) "$$runner" $(ONLY)

# Twenty minutes of churn on a healthy cluster, in which any finding fails.
soak:
	SOAK_MINUTES=$(or $(MINUTES),20) $(MAKE) --no-print-directory scenarios ONLY=soak::

# Needs a throwaway cluster whose nodes have the Dockerfile's image as KIND_IMAGE. It installs and removes the chart.
KIND_IMAGE ?= registry.test/kube-diagnose:test
test-kind: image
	@test -n "$(KUBECONFIG)" || { echo "Set KUBECONFIG to the file of a throwaway cluster." >&2; exit 2; }
	PATH="$$(scripts/tools --install 1.34.3):$$PATH" TESTBED_KUBECONFIG=$(abspath $(KUBECONFIG)) \
		TESTBED_IMAGE_NAME=$(KIND_IMAGE) $(CLUSTER) $(CARGO) test --workspace --test scenarios -- $(ONLY)

lint:
	scripts/packages shellcheck
	cargo fmt --all --check
	$(CARGO) clippy --workspace --all-targets -- -D warnings
	shellcheck .ci/run scripts/*
	"$$(scripts/tools --install 1.34.3)/helm" lint --strict charts/kube-diagnose
	scripts/deny

# Outside CI. docs/performance.md has its method and figures.
bench:
	scripts/packages jq ip:iproute2 unshare:util-linux prlimit:util-linux openssl
	$(CARGO) rustc --locked --profile dist --bin kube-diagnose -- -C target-feature=+crt-static
	$(CARGO) build --locked --profile dist -p kube-diagnose -p bench --bin bench
	$(WRAP) $(TARGET)/dist/bench --binary $(TARGET)/dist/kube-diagnose --plot $(TARGET)/performance.svg $(SIZES)

# Rewrites the CRD and the chart's files that follow the code. A test fails while they are stale.
generate:
	REGENERATE=1 $(CARGO) test --lib generated

image: packages
ifeq ($(PROFILE),dev)
	$(CARGO) build --workspace --bin kube-diagnose --test scenarios
	scripts/image --with-libraries $(TARGET)/debug/kube-diagnose $(IMAGE)
else
	$(CARGO) rustc --locked --profile dist --bin kube-diagnose -- -C target-feature=+crt-static
	scripts/image $(TARGET)/dist/kube-diagnose $(IMAGE)
endif

packages:
	scripts/packages
