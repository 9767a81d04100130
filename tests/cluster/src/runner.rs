//! Presents scenarios as tests, and runs each suite in a child process that reports their outcomes.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitCode, Stdio};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use libtest_mimic::{Arguments, Completion, Failed, Trial};

use crate::session::{self, Outcome};
use crate::shell::quoted;
use crate::suite::{Scenario, Suite, minor};
use crate::{cluster, guests, image, node, sandbox};

/// Tells the child its suite and scenarios, separated by spaces.
const ASSIGNMENT: &str = "TESTBED_ASSIGNMENT";

/// The `main` of a scenario binary. It takes the arguments of any Rust test.
pub fn main(suites: Vec<Suite>) -> ExitCode {
    if let Ok(assignment) = std::env::var(ASSIGNMENT) {
        return serve(suites, &assignment);
    }
    // `make test` runs them in a process of their own, beside the other tests.
    let suites = if std::env::var_os("TESTBED_ELSEWHERE").is_some() { Vec::new() } else { suites };
    let mut arguments = Arguments::from_args();
    // Trials only collect outcomes; one thread keeps it to one cluster at a time.
    arguments.test_threads = Some(1);
    let trials = suites.iter().flat_map(|suite| trials(suite, &arguments)).collect();
    libtest_mimic::run(&arguments, trials).exit_code()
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

fn trials(suite: &Suite, arguments: &Arguments) -> Vec<Trial> {
    let run = Arc::new(Mutex::new(Run { suite: suite.name, kubernetes: suite.kubernetes.clone(), ..Run::default() }));
    let mut trials = Vec::new();
    for scenario in &suite.scenarios {
        let (name, shared) = (scenario.name.clone(), run.clone());
        let title = format!("{}::{name}", suite.name);
        if let Some(why) = reason_to_skip(suite, scenario) {
            trials.push(Trial::ignorable_test(title, || Ok(Completion::ignored_with(why))));
            continue;
        }
        let trial = Trial::ignorable_test(title, move || shared.lock()?.outcome(&name));
        if !arguments.is_filtered_out(&trial)
            && let Ok(mut run) = run.lock()
        {
            run.awaited.push(scenario.name.clone());
        }
        trials.push(trial);
    }
    trials
}

/// One suite's child, started by the first trial that needs it.
#[derive(Default)]
struct Run {
    suite: &'static str,
    kubernetes: String,
    awaited: Vec<String>,
    child: Option<Result<Reporter, String>>,
    outcomes: HashMap<String, Outcome>,
}

struct Reporter {
    child: Child,
    lines: std::io::Lines<BufReader<std::process::ChildStdout>>,
}

impl Run {
    fn spawn(&self) -> Result<Reporter> {
        image::layout()?;
        let mut command = match cluster::existing() {
            Some(_) => Command::new(std::env::current_exe()?),
            None => sandbox::command(&self.kubernetes)?,
        };
        command.env(ASSIGNMENT, format!("{} {}", self.suite, self.awaited.join(" "))).stdout(Stdio::piped());
        let mut child = command.spawn()?;
        let lines = BufReader::new(child.stdout.take().context("no pipe from the suite")?).lines();
        Ok(Reporter { child, lines })
    }

    fn outcome(&mut self, name: &str) -> Result<Completion, Failed> {
        let child = self.child.take().unwrap_or_else(|| self.spawn().map_err(|error| format!("{error:#}")));
        let reporter = match self.child.insert(child) {
            Ok(reporter) => reporter,
            Err(why) if is_ci() => return Err(format!("cannot run: {why}").into()),
            Err(why) => return Ok(Completion::ignored_with(why)),
        };
        self.awaited.retain(|other| other != name);
        // The last trial reads to the end, so that this cluster is gone before the next starts.
        while (self.awaited.is_empty() || !self.outcomes.contains_key(name))
            && let Some(line) = reporter.lines.next().transpose()?
        {
            match serde_json::from_str::<Outcome>(&line) {
                Ok(outcome) => drop(self.outcomes.insert(outcome.scenario.clone(), outcome)),
                Err(_) => eprintln!("{line}"),
            }
        }
        if self.awaited.is_empty() {
            reporter.child.wait()?;
        }
        let failure = self.outcomes.remove(name).map_or(Some("the suite ended without it".to_owned()), |it| it.failure);
        match failure {
            None => Ok(Completion::Completed),
            Some(why) => {
                let logs = cluster::log_folder(self.suite);
                let target = match guests::folder() {
                    Some(_) => "test-node".to_owned(),
                    None => format!("scenarios SEED={}", quoted(node::seed())),
                };
                let repeat = format!("make {target} ONLY={}::{name}", self.suite);
                Err(format!("{why}\n\nLogs: {}\nRepeat it: {repeat}", logs.display()).into())
            }
        }
    }
}
