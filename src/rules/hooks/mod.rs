//! Lifecycle hooks that fail or hang.

pub mod poststart_hook_failed;
pub mod poststart_hook_hung;
pub mod prestop_hook_failed;
