//! Sets up the log.

use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::options::{LogFormat, Options};

pub(super) fn install(options: &Options) {
    // Only our own lines are logged, at any level, since kube logs the whole body of a response that it cannot decode.
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), options.log_level);
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_target(false);
    let lines = match options.log_format {
        LogFormat::Text => lines.boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    // A program that embeds the operator keeps the subscriber that it has.
    tracing_subscriber::registry().with(lines).with(ours).try_init().ok();
}
