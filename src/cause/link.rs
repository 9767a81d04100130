//! How one fault relates to another that explains one of its symptoms.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Link {
    /// The lower fault is caused by the upper one, even where the upper one is only a fallback.
    CausedBy,
    /// The lower fault is a fallback, and is evidence for the upper one, which says more.
    EvidenceFor,
}
