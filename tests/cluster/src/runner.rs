//! Presents scenarios as tests, and runs each suite in a child process that reports their outcomes.

use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitCode, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{self, Sender};

use anyhow::{Context, Result};
use libtest_mimic::{Arguments, Completion, Failed, Trial};

use crate::node::locked;
use crate::session::{self, Outcome};
use crate::shell::quoted;
use crate::suite::{Scenario, Suite, minor};
use crate::{cluster, guests, image, node, sandbox};

/// Tells the child its suite and scenarios, separated by spaces.
const ASSIGNMENT: &str = "TESTBED_ASSIGNMENT";

/// A suite mostly waits, so two cores carry this many. `--test-threads` gives another number.
const SUITES_AT_ONCE: usize = 3;

/// The `main` of a scenario binary. It takes the arguments of any Rust test, and starts the suites in this order.
pub fn main(suites: Vec<Suite>) -> ExitCode {
    if let Ok(assignment) = std::env::var(ASSIGNMENT) {
        return serve(suites, &assignment);
    }
    // `make test` runs them in a process of their own, beside the other tests.
    let suites = if std::env::var_os("TESTBED_ELSEWHERE").is_some() { Vec::new() } else { suites };
    let mut arguments = Arguments::from_args();
    let (mut trials, mut runs) = (Vec::new(), VecDeque::new());
    for suite in &suites {
        let mut run = Run { suite: suite.name, kubernetes: suite.kubernetes.clone(), awaited: HashMap::new() };
        trials.extend(suite.scenarios.iter().map(|scenario| trial(suite, scenario, &arguments, &mut run)));
        if !run.awaited.is_empty() && !arguments.list {
            runs.push_back(run);
        }
    }
    let (at_once, runs) = (suites_at_once(&arguments), Mutex::new(runs));
    // A trial only waits for its outcome. With a thread each, they are printed as they end.
    arguments.test_threads = Some(trials.len().max(1));
    std::thread::scope(|scope| {
        for _ in 0..at_once {
            scope.spawn(|| work_through(&runs));
        }
        libtest_mimic::run(&arguments, trials).exit_code()
    })
}

fn suites_at_once(arguments: &Arguments) -> usize {
    // An existing cluster is shared, and one suite's guests keep the cores busy.
    if cluster::existing().is_some() || guests::folder().is_some() {
        return 1;
    }
    arguments.test_threads.unwrap_or(SUITES_AT_ONCE).max(1)
}

fn work_through(runs: &Mutex<VecDeque<Run>>) {
    loop {
        let Some(run) = locked(runs).pop_front() else { return };
        run.finish();
    }
}

fn serve(suites: Vec<Suite>, assignment: &str) -> ExitCode {
    let names: Vec<&str> = assignment.split(' ').collect();
    let Some(mut suite) = suites.into_iter().find(|suite| names.first() == Some(&suite.name)) else {
        return ExitCode::FAILURE;
    };
    suite.scenarios.retain(|scenario| names.contains(&scenario.name.as_str()));
    session::run(&suite)
}

/// Why the scenario is not meant for this cluster.
fn reason_to_skip(suite: &Suite, scenario: &Scenario) -> Option<String> {
    if cluster::existing().is_some() && !scenario.portable {
        return Some("needs the test cluster".to_owned());
    }
    if minor(&suite.kubernetes) < scenario.since {
        return Some(format!("needs Kubernetes 1.{}", scenario.since));
    }
    // In CI it runs all the same, and fails.
    let script = scenario.needs.filter(|_| !is_ci())?;
    let output = Command::new(crate::repository().join(script)).output().ok()?;
    (!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).trim().to_owned())
}

fn is_ci() -> bool {
    std::env::var("CI").is_ok_and(|ci| ci == "true")
}

/// Makes the scenario's test, and adds the scenario to the run where the arguments choose it.
fn trial(suite: &Suite, scenario: &Scenario, arguments: &Arguments, run: &mut Run) -> Trial {
    let title = format!("{}::{}", suite.name, scenario.name);
    if let Some(why) = reason_to_skip(suite, scenario) {
        return Trial::ignorable_test(title, || Ok(Completion::ignored_with(why)));
    }
    let (sender, outcome) = mpsc::channel();
    let trial = Trial::ignorable_test(title, move || outcome.recv()?);
    if !arguments.is_filtered_out(&trial) && !arguments.is_ignored(&trial) {
        run.awaited.insert(scenario.name.clone(), sender);
    }
    trial
}

/// One suite's run in a child process.
struct Run {
    suite: &'static str,
    kubernetes: String,
    /// The way to the trial of each scenario that has no outcome yet.
    awaited: HashMap<String, Sender<Result<Completion, Failed>>>,
}

impl Run {
    /// Gives every scenario an outcome, and returns once the cluster is gone.
    fn finish(mut self) {
        let why = match self.spawn() {
            Ok(child) => match self.relay_outcomes(child) {
                Ok(()) => "the suite ended without it".to_owned(),
                Err(error) => format!("read the suite's outcomes: {error:#}"),
            },
            Err(error) if is_ci() => format!("cannot run: {error:#}"),
            Err(error) => {
                for trial in self.awaited.values() {
                    trial.send(Ok(Completion::ignored_with(format!("{error:#}")))).ok();
                }
                return;
            }
        };
        for (scenario, trial) in &self.awaited {
            trial.send(Err(self.failure(scenario, &why))).ok();
        }
    }

    fn spawn(&self) -> Result<Child> {
        // Two suites must not install the same binaries at once.
        static INSTALLING: Mutex<()> = Mutex::new(());
        let _turn = locked(&INSTALLING);
        image::layout()?;
        let mut command = match cluster::existing() {
            Some(_) => Command::new(std::env::current_exe()?),
            None => sandbox::command(&self.kubernetes)?,
        };
        let scenarios: Vec<&str> = self.awaited.keys().map(String::as_str).collect();
        command.env(ASSIGNMENT, format!("{} {}", self.suite, scenarios.join(" ")));
        Ok(command.stdout(Stdio::piped()).spawn()?)
    }

    fn relay_outcomes(&mut self, mut child: Child) -> Result<()> {
        for line in BufReader::new(child.stdout.take().context("no pipe from the suite")?).lines() {
            let line = line?;
            let Ok(Outcome { scenario, failure }) = serde_json::from_str(&line) else {
                eprintln!("{line}");
                continue;
            };
            let outcome = match failure {
                None => Ok(Completion::Completed),
                Some(why) => Err(self.failure(&scenario, &why)),
            };
            if let Some(trial) = self.awaited.remove(&scenario) {
                trial.send(outcome).ok();
            }
        }
        child.wait()?;
        Ok(())
    }

    fn failure(&self, scenario: &str, why: &str) -> Failed {
        let logs = cluster::log_folder(self.suite);
        let target = match guests::folder() {
            Some(_) => "test-node".to_owned(),
            None => format!("scenarios SEED={}", quoted(node::seed())),
        };
        let repeat = format!("make {target} ONLY={}::{scenario}", self.suite);
        format!("{why}\n\nLogs: {}\nRepeat it: {repeat}", logs.display()).into()
    }
}
