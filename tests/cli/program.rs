//! Runs the binary in an empty folder, with none of the caller's environment.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_kube-diagnose");

pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).env_clear().env("HOME", self.0.path()).stdin(Stdio::null());
        command.envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        Outcome::of(self.command(BINARY).args(shlex::split(arguments).unwrap()))
    }

    /// A shell line, in which `$KD` is the binary.
    pub fn sh(&self, line: &str) -> Outcome {
        Outcome::of(self.command("bash").env("KD", BINARY).args(["-o", "pipefail", "-c", line]))
    }
}

impl Outcome {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self
    }

    /// Wherever the lines were wrapped.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        let all = format!("{} {}", self.stdout, self.stderr);
        assert!(all.split_whitespace().collect::<Vec<_>>().join(" ").contains(words), "no {words:?} in:\n{all}");
        self
    }

    /// It gave no answer, and said this.
    #[track_caller]
    pub fn refuses(self, words: &str) -> Self {
        assert_eq!(self.stdout, "");
        self.exits(2).says(words)
    }

    #[track_caller]
    pub fn status(&self) -> Value {
        assert!(self.stdout.starts_with('{'), "{self:?}");
        serde_json::from_str::<Value>(&self.stdout).unwrap()["status"].take()
    }

    /// The findings' rules, in alphabetical order.
    #[track_caller]
    pub fn rules(&self) -> Vec<String> {
        let findings = self.status()["findings"].as_array().cloned().unwrap_or_default();
        let mut rules: Vec<_> = findings.iter().map(|finding| finding["rule"].as_str().unwrap().to_owned()).collect();
        rules.sort();
        rules
    }
}
