//! The `silence` command.

use super::args::SilenceFlags;
use super::error::Error;
use super::output::{print, print_to_stderr, width};
use super::program::program;
use crate::model::Time;
use crate::render::{escape, silences};
use crate::service::Silences;

pub(super) async fn run(flags: SilenceFlags) -> Result<(), Error> {
    let all =
        Silences::of(&flags.cluster.kubeconfig.to_service()?, flags.diagnosis, flags.cluster.request_timeout).await?;
    let (done, undoer) = match (flags.target, flags.duration.zip(flags.reason), flags.remove) {
        (Some(target), Some((seconds, reason)), _) => {
            let (silence, undoer) = all.add(&target, flags.namespace, seconds, reason).await?;
            let until = silence.until.as_ref().map(Time::from).unwrap_or_default();
            (
                format!("Silenced until {until}. To end it sooner: {} silence --remove {}", program(), silence.name),
                undoer,
            )
        }
        (.., Some(name)) => (format!("Removed the silence {name}."), all.remove(&name).await?),
        _ => {
            let (listed, now) = all.list().await?;
            return print(&silences::list(&listed, now, width()));
        }
    };
    if let Some(tool) = undoer {
        print_to_stderr(&format!(
            "warning: this comes from {}, which may undo the change. Make it there too.",
            escape::line(&tool)
        ));
    }
    print(&(escape::line(&done) + "\n"))
}
