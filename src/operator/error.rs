//! What ends the operator. All of it is wrong configuration: a request that fails is retried.

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("set up the Kubernetes client: {0}")]
    Connect(String),
    #[error("listen on {address}: {cause}")]
    Listen { address: String, cause: std::io::Error },
    #[error("handle signals: {0}")]
    Signals(std::io::Error),
    #[error("the API server rejects the spec of the diagnosis `cluster` (chart value diagnosis.spec): {0}")]
    SpecRejected(String),
    #[error("use the webhook in KUBE_DIAGNOSE_WEBHOOK_URL: {0}")]
    Webhook(&'static str),
    #[error("run the thread for the Lease and the endpoints: {0}")]
    Thread(std::io::Error),
}
