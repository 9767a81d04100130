//! Runs asynchronous work on the calling thread alone, since the model interns names per thread.

/// Fails only where the runtime cannot start.
pub fn run_on_this_thread<T>(work: impl Future<Output = T>) -> std::io::Result<T> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(work);
    // A name lookup or a credential plugin that hangs must not hold up the exit.
    runtime.shutdown_background();
    Ok(outcome)
}
