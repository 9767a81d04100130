//! Fills the model: from watches and probes, or from dumps.
