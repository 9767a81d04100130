//! The memory that custom resources take, on the replay server.

use std::{path::Path, time::Duration};

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::usual;
use crate::{
    operator::Operator,
    replay::Replay,
    table::{Row, Unit},
};

const KINDS: u32 = 1_000;
const KINDS_IN_USE: u32 = 100;
const OBJECTS: u32 = 50_000;

pub async fn custom(binary: &Path, divisor: u32) -> Result<()> {
    let replay = Replay::start(usual(divisor)).await?;
    let operator = Operator::start(binary, &replay.kubeconfig, replay.population()).await?;
    replay.deliver().await?;
    let without = operator.process.peak_mebibytes()?;
    drop(operator);

    let replay = Replay::start(usual(divisor)).await?;
    (0..KINDS).for_each(|kind| replay.add("customresourcedefinitions", definition(kind)));
    (0..OBJECTS).for_each(|number| replay.add(&plural(number % KINDS_IN_USE), object(number)));
    let operator = Operator::start(binary, &replay.kubeconfig, replay.population()).await?;
    // The operator tries five kinds a second.
    for waited in 0.. {
        let watched = replay.watched().await?;
        if (0..KINDS_IN_USE).all(|kind| watched.contains(&plural(kind))) {
            ensure!(!watched.contains(&plural(KINDS_IN_USE)), "a kind with no objects is watched");
            break;
        }
        ensure!(waited < 200, "the custom kinds are not all watched");
        tokio::time::sleep(Duration::from_secs(2)).await;
    }
    let more = operator.process.peak_mebibytes()? - without;
    Row::new("Replay: more memory with 1,000 CRDs, and 50,000 objects in 100 of them", more, Unit::Mebibytes)
        .at_most(16.0)
        .against("without them", without, None)
        .print();
    Ok(())
}

fn plural(kind: u32) -> String {
    format!("appliances{kind:04}")
}

fn definition(kind: u32) -> Value {
    let names = json!({"kind": format!("Appliance{kind}"), "plural": plural(kind)});
    let versions = json!([{"name": "v1", "served": true, "storage": true}]);
    json!({
        "metadata": {"name": format!("{}.add-on.example.com", plural(kind)),
            "creationTimestamp": "2026-01-01T00:00:00Z"},
        "spec": {"group": "add-on.example.com", "scope": "Namespaced", "names": names, "versions": versions},
    })
}

fn object(number: u32) -> Value {
    let (name, since) = (format!("customer-database-{number}"), "2026-01-01T00:00:00Z");
    json!({
        "apiVersion": "add-on.example.com/v1", "kind": format!("Appliance{}", number % KINDS_IN_USE),
        "metadata": {"namespace": "default", "name": name, "uid": name, "creationTimestamp": since},
        "spec": {"secretRef": {"name": name}, "settings": "x".repeat(500)},
        "status": {"conditions": [{"type": "Ready", "status": "True", "lastTransitionTime": since}]},
    })
}
