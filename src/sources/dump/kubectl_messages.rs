//! What kubectl printed into a dump besides objects. It explains a dump that is empty or incomplete.

use super::error::Printout;
use super::line;

#[derive(Default)]
pub(super) struct KubectlMessages {
    /// The first table or `describe` output.
    pub printout: Option<Printout>,
    /// The first error. The dump lacks the objects that it is about.
    pub kubectl_error: Option<String>,
    /// `cluster-info dump` was stopped while it waited for a log, as it does for a node that is down.
    pub ends_in_logs: bool,
}

impl KubectlMessages {
    pub fn note_printout(&mut self, text: &[u8]) {
        self.printout = self.printout.or(line::printout(text));
    }

    pub fn note_error(&mut self, text: &[u8]) {
        if self.kubectl_error.is_none() && line::is_error(text) {
            self.kubectl_error = Some(String::from_utf8_lossy(text.trim_ascii()).chars().take(300).collect());
        }
    }
}
