//! Each command: from its flags, through the service, to its output and exit code.

use super::args::{self, Check, Command, FailOn, Show, Why};
use super::error::Error;
use super::output::{print, print_answer, width};
use super::program::program;
use super::progress::Bar;
use super::{completion, snapshot};
use crate::model::Origin;
use crate::render::rule_docs;
use crate::service::{self, Answer, Filter, Loaded};

#[derive(Clone, Copy)]
pub(super) enum Exit {
    Clear = 0,
    Findings = 1,
    Inconclusive = 2,
}

pub(super) async fn run(command: Command) -> Result<Exit, Error> {
    match command {
        Command::Check(flags) => return check(flags).await,
        Command::Why(flags) => return why(flags).await,
        Command::Show(flags) => return show(flags).await,
        Command::Snapshot(flags) => snapshot::run(flags).await?,
        Command::Explain { rule: Some(id) } => print(&rule_docs::page(&service::explain(&id)?, width()))?,
        Command::Explain { rule: None } => print(&rule_docs::list(&service::rules(), width(), program()))?,
        Command::Completion { shell } => print(&completion::script(shell))?,
        Command::Run(flags) => {
            let cluster = flags.kubeconfig.to_service().find_cluster().await?;
            crate::operator::run(cluster.config, flags.options).await?;
        }
    }
    Ok(Exit::Clear)
}

async fn check(mut flags: Check) -> Result<Exit, Error> {
    flags.source.from.append(&mut flags.more_paths);
    let loaded = load(&flags.source).await?;
    let answer = service::check(&loaded, flags.grace)?;
    // Dumps often lack a kind, so that is no failure.
    let exit = exit_code(&answer, flags.fail_on, answer.conclusive || loaded.model.origin() == Origin::Dump);
    print_answer(answer, flags.output).map(|()| exit)
}

async fn why(flags: Why) -> Result<Exit, Error> {
    let typed = flags.name.as_ref().map_or(flags.object.clone(), |name| format!("{}/{name}", flags.object));
    let parts =
        typed.split_once('/').filter(|(kind, name)| !kind.is_empty() && !name.is_empty() && !name.contains('/'));
    let (kind, name) = parts.ok_or_else(|| Error::NotAnObject(typed.clone()))?;
    let loaded = load(&flags.source).await?;
    let answer = service::why(&loaded, kind, name).await?;
    let exit = if answer.status.findings.is_empty() { Exit::Clear } else { Exit::Findings };
    print_answer(answer, flags.output).map(|()| exit)
}

async fn show(flags: Show) -> Result<Exit, Error> {
    let (kubeconfig, request_timeout) = (flags.cluster.kubeconfig.to_service(), flags.cluster.request_timeout);
    let filter = Filter { id: flags.id, namespace: flags.scope.namespace };
    let answer = service::show(&kubeconfig, request_timeout, flags.diagnosis, filter).await?;
    let exit = exit_code(&answer, flags.fail_on, answer.conclusive);
    print_answer(answer, flags.output).map(|()| exit)
}

async fn load(flags: &args::Source) -> Result<Loaded, Error> {
    let bar = Bar::new(&flags.from);
    Ok(service::load(&flags.to_service()?, &|progress| bar.show(progress)).await?)
}

fn exit_code(answer: &Answer, fail_on: FailOn, conclusive: bool) -> Exit {
    if answer.status.findings.iter().any(|finding| fail_on.is_reached_by(finding.severity)) {
        Exit::Findings
    } else if conclusive {
        Exit::Clear
    } else {
        Exit::Inconclusive
    }
}
