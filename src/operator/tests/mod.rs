//! The operator's news, on a held clock: what it stores, what it tells, and what a restart changes of that.

mod chat;
mod events;
mod privacy;
mod process;
mod recovery;
mod restarts;
mod stories;
mod watches;
mod world;
