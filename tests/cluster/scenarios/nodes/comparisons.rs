//! What tells a workload's failing pods from its healthy ones, over many nodes.

use testbed::prelude::*;

use super::pool::{self, pooled};

const DEVICE: &str = "/dev/legacy";
const NEW_KERNEL: &str = "6.12.9-amd64";
const VERDICT: &str = "hostpath-check-failed DaemonSet/$NS/agent";

/// The new kernel lacks the device.
fn upgrade(config: &mut NodeConfig) {
    config.kernel = NEW_KERNEL.into();
    config.host_paths.insert(DEVICE.into(), HostPath::Absent);
}

/// Six nodes in two zones, with a DaemonSet that needs the device. The first three get the change.
async fn fleet(t: &Test, change: impl Fn(&mut NodeConfig)) -> Result<()> {
    t.tables().host_path(DEVICE, HostPath::CharDevice);
    for number in 0..6 {
        let zone = ["east", "west"][number % 2];
        let mut config = pool::config(t, &number.to_string()).label("topology.kubernetes.io/zone", zone);
        if number < 3 {
            change(&mut config);
        }
        t.fleet()?.add(config).await?;
    }
    pooled(Workload::new("DaemonSet", "agent"))
        .pod(&format!("volumes: [{{name: device, hostPath: {{path: {DEVICE}, type: CharDevice}}}}]"))
        .container("volumeMounts: [{name: device, mountPath: /device}]")
        .apply(t)
        .await
}

pub async fn only_the_kernel_differs(t: Test) -> Result<()> {
    fleet(&t, upgrade).await?;
    let split = format!("only on kernel {NEW_KERNEL} (3 pods)");
    t.expect_that(VERDICT, |finding| finding.must_mention(&split)).await?.must_mention("will fail next")
}

pub async fn two_things_differ_alike(t: Test) -> Result<()> {
    fleet(&t, |config| {
        upgrade(config);
        config.runtime = "containerd://1.7.27".into();
    })
    .await?;
    let names_both = |finding: &Finding| {
        [NEW_KERNEL, "1.7.27", "The 3 failing pods have", "the 3 healthy pods do not"]
            .iter()
            .try_for_each(|text| finding.must_mention(text))
    };
    let finding = t.expect_that(VERDICT, names_both).await?;
    finding.must_mention("coincidence")?;
    finding.must_not_mention("only on")
}

pub async fn it_began_with_an_upgrade(t: Test) -> Result<()> {
    fleet(&t, |_| ()).await?;
    t.rolled_out("daemonset/agent").await?;
    t.fleet()?.node(&t.expand("$NS-0"))?.reconfigure(upgrade);
    t.kubectl("delete pods --field-selector spec.nodeName=$NS-0").await?;
    let change = format!("kernel from 6.1.0-28-amd64 to {NEW_KERNEL}");
    t.expect_that(VERDICT, |finding| finding.must_mention(&change)).await?.must_mention("coincidence")
}
