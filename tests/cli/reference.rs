//! `explain`, help, completions and the version.

use crate::program::Folder;
use crate::shop::HOST_PATH;

#[test]
fn every_listed_rule_has_a_page_whose_prose_fits() {
    let folder = Folder::new();
    let list = folder.run("explain").exits(0).says(HOST_PATH).stdout;
    let rows = list.lines().take_while(|line| !line.is_empty());
    for rule in rows.filter_map(|line| line.split(' ').next()).filter(|word| !word.is_empty()) {
        let page = folder.run(&format!("explain {rule}")).exits(0).says("Culprit:").stdout;
        assert!(page.starts_with(rule), "{page}");
        assert!(page.lines().all(|line| line.starts_with("    ") || line.chars().count() <= 80), "{page}");
    }
    folder.run("explain hostpath").refuses(&format!("did you mean {HOST_PATH}?"));
}

#[test]
fn as_a_plugin_it_calls_itself_kubectl_diagnose() {
    Folder::new().sh("ln -s $KD kubectl-diagnose && ./kubectl-diagnose why --help").says("Usage: kubectl diagnose why");
    Folder::new().run("--version").exits(0).says(concat!("kube-diagnose ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn bash_completes_commands_and_flags() {
    for (words, completed) in [("sn", "snapshot"), ("check --fai", "--fail-on"), ("why --cont", "--context")] {
        let line = format!(
            r#"eval "$($KD completion bash)"; COMP_WORDS=(kube-diagnose {words})
            COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            completer=$(complete -p kube-diagnose | sed 's/.*-F \([^ ]*\).*/\1/')
            $completer kube-diagnose "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}"
            echo "${{COMPREPLY[@]}}""#
        );
        assert_eq!(Folder::new().sh(&line).stdout.trim(), completed);
    }
    for shell in ["zsh", "fish", "powershell"] {
        Folder::new().run(&format!("completion {shell}")).exits(0).says("fail-on");
    }
}
