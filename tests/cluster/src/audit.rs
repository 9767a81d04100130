//! Reads the API server's audit log.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

/// Only pods that run for real use a ServiceAccount here, so this logs the operator and little else.
pub(crate) const POLICY: &str = "
apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
rules: [{level: Metadata, userGroups: ['system:serviceaccounts']}]
";

/// One request. A watch is listed when it starts and again when it ends.
#[derive(Clone, Debug)]
pub struct Request {
    pub user: String,
    pub verb: String,
    /// Such as `pods` or `clusterdiagnoses/status`; empty for a path that is no resource.
    pub resource: String,
    pub uri: String,
    pub code: u64,
    pub received: k8s_openapi::jiff::Timestamp,
}

impl Request {
    pub fn is_write(&self) -> bool {
        !matches!(self.verb.as_str(), "get" | "list" | "watch")
    }
}

pub(crate) fn read(path: &Path) -> Result<Vec<Request>> {
    let log = std::fs::read_to_string(path).with_context(|| format!("read {}", path.display()))?;
    // The last line may be half written.
    log.split_inclusive('\n').filter(|line| line.ends_with('\n')).map(parse).collect()
}

fn parse(line: &str) -> Result<Request> {
    let entry: Value = serde_json::from_str(line)?;
    let text = |pointer| entry.pointer(pointer).and_then(Value::as_str).unwrap_or_default().to_owned();
    let resource = format!("{}/{}", text("/objectRef/resource"), text("/objectRef/subresource"));
    Ok(Request {
        user: text("/user/username"),
        verb: text("/verb"),
        resource: resource.trim_end_matches('/').to_owned(),
        uri: text("/requestURI"),
        code: entry["responseStatus"]["code"].as_u64().unwrap_or_default(),
        received: text("/requestReceivedTimestamp").parse()?,
    })
}
