//! The CPU time and memory of other processes, from Linux's own accounts.

use std::{
    ffi::{OsStr, OsString},
    fs::{self, File},
    os::unix::process::ExitStatusExt,
    path::Path,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use wait4::Wait4;

const SIGABRT: i32 = 6;

/// A running process. Dropping this value kills it.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A command that can reach no cluster but the one in `kubeconfig`.
pub fn command(program: impl AsRef<OsStr>, kubeconfig: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path))).env("KUBECONFIG", kubeconfig);
    command.envs(kubeconfig.parent().map(|folder| ("HOME", folder))).stdin(Stdio::null());
    command
}

impl Process {
    pub fn start(command: &mut Command) -> Result<Self> {
        command.spawn().map(Self).with_context(|| format!("start {}", command.get_program().display()))
    }

    pub fn logging_to(log: &Path, command: &mut Command) -> Result<Self> {
        let log = File::create(log)?;
        Self::start(command.stdout(log.try_clone()?).stderr(log))
    }

    pub fn ensure_running(&mut self, log: &Path) -> Result<()> {
        let Some(status) = self.0.try_wait()? else { return Ok(()) };
        bail!("a process ended with {status}:\n{}", fs::read_to_string(log)?)
    }

    /// The CPU time of all its threads, to the nanosecond.
    pub fn cpu_seconds(&self) -> Result<f64> {
        let mut nanoseconds = 0.0;
        for thread in fs::read_dir(format!("/proc/{}/task", self.0.id()))? {
            let times = fs::read_to_string(thread?.path().join("schedstat"))?;
            nanoseconds += times.split(' ').next().unwrap_or_default().parse::<f64>()?;
        }
        Ok(nanoseconds / 1e9)
    }

    pub fn peak_mebibytes(&self) -> Result<f64> {
        self.memory("VmHWM:")
    }

    pub fn resident_mebibytes(&self) -> Result<f64> {
        self.memory("VmRSS:")
    }

    fn memory(&self, field: &str) -> Result<f64> {
        mebibytes_in(&format!("/proc/{}/status", self.0.id()), field)
    }
}

fn mebibytes_in(file: &str, field: &str) -> Result<f64> {
    let text = fs::read_to_string(file)?;
    let line = text.lines().find_map(|line| line.strip_prefix(field));
    Ok(line.with_context(|| format!("{file} lacks {field}"))?.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
}

/// The time and memory that a finished process used.
#[derive(Serialize, Deserialize)]
pub struct Usage {
    pub seconds: f64,
    pub cpu_seconds: f64,
    pub peak_mebibytes: f64,
    /// It aborted, as a program does when it is refused memory.
    pub aborted: bool,
}

/// Runs a command to its end, with its output in a file.
pub fn usage(program: &Path, arguments: &[&str], kubeconfig: &Path, output: &Path) -> Result<Usage> {
    let usage = measure(program, arguments, kubeconfig, output)?;
    ensure!(!usage.aborted, "{} aborted", program.display());
    Ok(usage)
}

/// Like [`usage`], for a command that could exhaust the machine. It gets half of the free memory, and may abort there.
pub fn usage_within_memory(command: &[&str], kubeconfig: &Path, output: &Path) -> Result<Usage> {
    let allowed = mebibytes_in("/proc/meminfo", "MemAvailable:")? / 2.0;
    let limit = format!("--as={}", (allowed as u64) << 20);
    let usage = measure(Path::new("prlimit"), &[&[&limit, "--core=0"], command].concat(), kubeconfig, output)?;
    ensure!(!usage.aborted || usage.peak_mebibytes > allowed / 2.0, "{command:?} aborted with memory to spare");
    Ok(usage)
}

/// A small intermediate process starts the command, because a child's peak memory begins at its parent's.
fn measure(program: &Path, arguments: &[&str], kubeconfig: &Path, output: &Path) -> Result<Usage> {
    let mut between = command(std::env::current_exe()?, kubeconfig);
    between.arg("usage").arg(output).arg("--").arg(program).args(arguments).stderr(Stdio::inherit());
    let report = between.output()?;
    ensure!(report.status.success(), "{} failed", program.display());
    Ok(serde_json::from_slice(&report.stdout)?)
}

pub fn report_usage(command: &[OsString], output: &Path) -> Result<()> {
    let (program, arguments) = command.split_first().context("no command")?;
    let started = Instant::now();
    let child = Command::new(program).args(arguments).stdout(File::create(output)?).spawn();
    let used = child.with_context(|| format!("start {}", program.display()))?.wait4()?;
    let aborted = used.status.signal() == Some(SIGABRT);
    // `check` exits with 1 where it has findings.
    ensure!(aborted || matches!(used.status.code(), Some(0 | 1)) && fs::metadata(output)?.len() > 0, "{}", used.status);
    let usage = Usage {
        seconds: started.elapsed().as_secs_f64(),
        cpu_seconds: (used.rusage.utime + used.rusage.stime).as_secs_f64(),
        peak_mebibytes: used.rusage.maxrss as f64 / f64::from(1 << 20),
        aborted,
    };
    println!("{}", serde_json::to_string(&usage)?);
    Ok(())
}

/// Asks every 10 ms until there is an answer.
pub async fn eventually<T>(what: &str, mut ask: impl AsyncFnMut() -> Result<Option<T>>) -> Result<T> {
    let started = Instant::now();
    loop {
        if let Some(answer) = ask().await? {
            return Ok(answer);
        }
        ensure!(started.elapsed() < Duration::from_secs(600), "waited ten minutes for {what}");
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}
