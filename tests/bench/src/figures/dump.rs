//! `check --from` on the population as one JSON file.

use std::{
    fs::{self, File},
    io::{BufWriter, Write},
    path::Path,
};

use anyhow::Result;

use super::usual;
use crate::{
    operator::ensure_causes,
    process::{usage, usage_within_memory},
    table::{Row, Unit},
};

pub fn dump(binary: &Path, divisor: u32) -> Result<()> {
    let (population, folder) = (usual(divisor), tempfile::tempdir()?);
    let [dump, output, no_cluster] = ["dump.json", "output", "none"].map(|name| folder.path().join(name));
    let mut file = BufWriter::new(File::create(&dump)?);
    write!(file, r#"{{"apiVersion":"v1","items":["#)?;
    for (place, object) in population.watched().enumerate() {
        writeln!(file, "{}{}", if place == 0 { "" } else { "," }, population.typed(object, 1))?;
    }
    writeln!(file, r#"],"kind":"List"}}"#)?;
    file.flush()?;

    let (path, now) = (dump.to_string_lossy(), population.now.to_string());
    let ours = usage(binary, &["check", "--from", &path, "--now", &now, "-o", "json"], &no_cluster, &output)?;
    ensure_causes(&serde_json::from_slice(&fs::read(&output)?)?, &population)?;
    let jq = usage_within_memory(&["jq", ".items | length", &path], &no_cluster, &output)?;
    // jq would have needed longer to finish, so the true ratio is lower still.
    let name = if jq.aborted { "jq, until it ran out of half of the free memory" } else { "jq" };

    let megabytes = fs::metadata(&dump)?.len() / 1_000_000;
    Row::new(format!("`check --from` {megabytes} MB of JSON: time"), ours.seconds, Unit::Seconds)
        .against(name, jq.seconds, Some(0.2))
        .print();
    Row::new("The same: peak memory", ours.peak_mebibytes, Unit::Mebibytes)
        .at_most(70.0)
        .against(name, jq.peak_mebibytes, None)
        .print();
    Ok(())
}
