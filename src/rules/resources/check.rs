//! Makes a rule of one of a diagnosis's own checks. The model has run its expressions already.

use std::sync::Arc;

use crate::analysis::resources::custom::notable_resources;
use crate::api::Check;
use crate::rules::MayPass;
use crate::rules::prelude::*;
use crate::rules::rule::Rule;

pub(in crate::rules) fn rule(check: &Check) -> Rule {
    let digest = digest_of(check);
    let shared = Arc::new(check.clone());
    Rule {
        id: check.rule_id(),
        culprit: "the resource that fails it".into(),
        docs: format!("A {} fails the diagnosis's own check {}.\n", check.resource.kind, check.name),
        fallback: false,
        may_pass: MayPass::Always,
        check: Some(digest),
        find: Box::new(move |view, _| find(view, digest, &shared)),
    }
}

fn find<'v>(view: &'v View, digest: u32, check: &Arc<Check>) -> Faults<'v> {
    // While the kind is not current, the rule's findings stay open.
    view.is_current(&kind_checked_by(check));
    // So they do while an edit has broken the check.
    if !view.model.checks().has(digest) {
        view.doubt_everything();
    }
    let faults = notable_resources(view).filter(|resource| resource.meta.deletion.is_none()).filter_map(|resource| {
        let result = resource.facts.result_of(digest)?;
        if result.is_error {
            view.doubt_about(resource.key);
            return None;
        }
        let check = check.clone();
        let fault = Fault::new(resource.key.clone(), view.undated(resource.meta.created), move || {
            explain(resource.key, &check, &result.message)
        });
        Some(fault.explains(resource.key, Aspect::Serve))
    });
    faults.collect()
}

fn explain(key: &Ref, check: &Check, message: &str) -> Explanation {
    let said = if message.is_empty() { String::new() } else { format!(": {}", quoted(message)) };
    Explanation::new(format!("{} {} fails check {}{said}", key.kind, key.name, check.name))
        .note(key, format!("This is true of it: {}", check.failed))
        .check("Read its status and Events.", describe(key))
        .fix(check.remediation.as_deref().map(Fix::by_hand))
}
