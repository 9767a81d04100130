//! Fills the model: from watches and requests, or from dumps.

mod api_path;
pub mod decode;
pub mod dump;
mod http;
pub mod live;
mod scan;
mod tail;
