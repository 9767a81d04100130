//! A step that finds something out.

use super::look::Look;

#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    pub title: String,
    /// None where no command can show it.
    pub look: Option<Look>,
}
