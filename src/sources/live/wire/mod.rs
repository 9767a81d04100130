//! Cuts the API server's list and watch responses into single objects as their bytes arrive.

mod list;
mod piece;
mod watch;

pub(super) use list::ListSplitter;
pub(super) use piece::{Malformed, Piece};
pub(super) use watch::{LineSplitter, WatchEvent};
