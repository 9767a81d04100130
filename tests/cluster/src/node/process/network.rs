//! Gives a real pod a network namespace of its own, so that two replicas can bind one port.

use std::path::PathBuf;

use anyhow::Result;

use crate::node::Fleet;
use crate::sandbox::HOST;
use crate::shell::quoted;

/// It lasts as long as the cluster.
pub struct Network {
    pub ip: String,
    pub(super) file: PathBuf,
}

impl Network {
    /// The pod's only route is to the API server's address, from which the tests reach it too.
    pub async fn create(fleet: &Fleet) -> Result<Self> {
        let (ip, link) = (fleet.address([198, 19, 0, 0]), format!("pod{}", fleet.next_serial()));
        let file = fleet.shell.scratch.join(format!("{link}.net"));
        let net = quoted(&file);
        let script = format!(
            "set -e
            touch {net}
            unshare --net={net} true
            ip link add {link} type veth peer name eth0 netns {net}
            ip link set {link} up
            ip route add {ip} dev {link} src {HOST}
            nsenter --net={net} sh -ec 'ip link set lo up; ip addr add {ip} dev eth0
                ip link set eth0 up; ip route add {HOST} dev eth0'"
        );
        fleet.shell.run(&script).await?;
        Ok(Self { ip, file })
    }
}
