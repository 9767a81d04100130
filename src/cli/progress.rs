//! Shows on a terminal that a long read is moving. Anywhere else it shows nothing.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::service::Progress;
use crate::text::Kind;

/// Nothing is shown for this long, so that a quick read does not flicker.
const QUIET: Duration = Duration::from_millis(300);

/// It appears only once data flows, and so never over a credential plugin's prompt. Dropping it clears it.
pub(super) struct Bar {
    began: Instant,
    bar: OnceCell<ProgressBar>,
    /// The size of the dumps, if all of them are plain files.
    total: Option<u64>,
    bytes: std::cell::Cell<u64>,
    objects: RefCell<BTreeMap<Kind, usize>>,
}

impl Bar {
    pub fn new(paths: &[PathBuf]) -> Self {
        let size = |path: &PathBuf| path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
        let total = paths.iter().map(size).sum();
        Self { began: Instant::now(), bar: OnceCell::new(), total, bytes: 0.into(), objects: RefCell::default() }
    }

    pub fn show(&self, progress: Progress) {
        match progress {
            Progress::MoreBytes(more) => self.bytes(more),
            Progress::Listed(kind, count) => self.objects(kind, count),
        }
    }

    fn bytes(&self, more: u64) {
        self.bytes.set(self.bytes.get() + more);
        if self.began.elapsed() > QUIET {
            let template = match self.total {
                Some(_) => "Reading [{bar:30}] {bytes} of {total_bytes}, {eta} left",
                None => "{spinner} Reading, {bytes} so far",
            };
            self.bar(template).set_position(self.bytes.get());
        }
    }

    /// The spinner keeps turning after the lists, while the rules' requests are answered.
    fn objects(&self, kind: &Kind, count: usize) {
        let mut objects = self.objects.borrow_mut();
        objects.insert(kind.clone(), count);
        self.bar("{spinner} Reading the cluster: {human_pos} objects, {elapsed}")
            .set_position(objects.values().sum::<usize>() as u64);
    }

    fn bar(&self, template: &str) -> &ProgressBar {
        self.bar.get_or_init(|| {
            let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner());
            let bar = ProgressBar::new(self.total.unwrap_or_default()).with_style(style.progress_chars("=> "));
            if !bar.is_hidden() {
                bar.enable_steady_tick(Duration::from_millis(120));
            }
            bar.with_finish(ProgressFinish::AndClear)
        })
    }
}
