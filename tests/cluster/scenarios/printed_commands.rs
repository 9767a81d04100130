//! The commands in the findings of `tests/cases`, given to a real kubectl.

use std::collections::BTreeMap;

use testbed::prelude::*;

/// Without the word `kubectl`.
pub fn commands_of_the_cases() -> Result<Vec<String>> {
    let mut all = Vec::new();
    for file in std::fs::read_dir(testbed::repository().join("tests/cases/snapshots"))? {
        let text = std::fs::read_to_string(file?.path())?;
        // A command stands on a line of its own, indented further than its step's words.
        all.extend(text.lines().filter_map(|line| line.strip_prefix("       kubectl ")).map(String::from));
    }
    all.sort();
    Ok(all)
}

/// Those that differ only in names and values count once.
fn one_of_each_form(commands: Vec<String>) -> Vec<String> {
    let form = |arguments: &str| {
        let (verb, rest) = arguments.split_once(' ').unwrap_or((arguments, ""));
        let flags = rest.split(' ').filter(|word| word.starts_with('-')).filter_map(|flag| flag.split('=').next());
        [verb].into_iter().chain(rest.split([' ', '/']).next()).chain(flags).collect::<Vec<_>>().join(" ")
    };
    commands.into_iter().map(|command| (form(&command), command)).collect::<BTreeMap<_, _>>().into_values().collect()
}

/// It runs as a user with no rights, so it changes nothing. It reaches the API server only if it is well formed.
async fn is_understood(t: &Test, arguments: &str) -> Result<()> {
    let output = t.attempt(&format!("kubectl --as=nobody {arguments}"), "").await?;
    let is_refused = ["orbidden", "doesn't have a resource type"].iter().any(|words| output.stderr.contains(words));
    ensure!(output.code == Some(0) || is_refused, "kubectl {arguments}: {}", output.stderr);
    Ok(())
}

pub async fn kubectl_understands_each_form(t: Test) -> Result<()> {
    for wrong in ["logs web --prevous", "get pod/web web"] {
        ensure!(is_understood(&t, wrong).await.is_err(), "kubectl takes `{wrong}`");
    }
    let (commands, mut errors) = (one_of_each_form(commands_of_the_cases()?), Vec::new());
    ensure!(commands.len() > 50, "the cases have only {} forms of command", commands.len());
    for arguments in commands.iter().filter(|arguments| !arguments.starts_with("diagnose ")) {
        errors.extend(is_understood(&t, arguments).await.err().map(|error| error.to_string()));
    }
    ensure!(errors.is_empty(), "{}", errors.join("\n"));
    Ok(())
}
