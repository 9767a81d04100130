//! The `kube-diagnose` binary, which also runs as `kubectl diagnose`.

/// The model is mostly blocks of under 64 bytes, and this allocator puts no header on them.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // Freed pages go back at once, or what one step of a pass left would add to the next one's peak.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
    kube_diagnose::cli::main()
}
