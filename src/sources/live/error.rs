//! Why a cluster could not be read at all.

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("{0}")]
    Configuration(String),
    #[error("cannot reach the API server: {0}")]
    Unreachable(String),
    #[error("cannot log in to the API server: {0}")]
    Login(String),
    #[error("the API server listed nothing: {0}")]
    NothingListed(String),
}
