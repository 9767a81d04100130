//! What a term asks of the watched cluster. A test answers it from a model whose clock it holds.

use crate::api::Check;
use crate::model::{Model, Need, Urgency};
use crate::sources::live::Live;
use crate::text::Kind;

pub(super) trait Source {
    fn with_model<T>(&self, use_model: impl FnOnce(&mut Model) -> T) -> T;
    /// `expected` are kinds that are thought to have objects.
    fn follow_custom_kinds(&self, checks: &[Check], expected: &[Kind]);
    fn set_needs(&self, needs: Vec<Need>);
    /// Whether a list, or an answer of at least this urgency, is on its way.
    fn is_loading(&self, urgency: Urgency) -> bool;
}

impl Source for Live {
    fn with_model<T>(&self, use_model: impl FnOnce(&mut Model) -> T) -> T {
        Live::with_model(self, use_model)
    }

    fn follow_custom_kinds(&self, checks: &[Check], expected: &[Kind]) {
        Live::follow_custom_kinds(self, checks, expected);
    }

    fn set_needs(&self, needs: Vec<Need>) {
        Live::set_needs(self, needs);
    }

    fn is_loading(&self, urgency: Urgency) -> bool {
        self.requests_pending(urgency) || !self.synced()
    }
}
