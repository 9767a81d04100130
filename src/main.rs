//! The `kube-diagnose` binary, which also runs as `kubectl diagnose`.

fn main() -> std::process::ExitCode {
    kube_diagnose::cli::main()
}
