use crate::rules::prelude::*;

rule! {
    /// A CRD may still have objects stored in a version that is deprecated or no longer served.
    ///
    /// An upgrade of its add-on that drops that version is refused. Kubernetes' own upgrade is not held up, so this is
    /// `info`.
    ///
    /// ## Fix
    ///
    /// Rewrite its objects in the current version, and then remove the old one from the CRD's `status.storedVersions`.
    id: "upgrade-crd-version",
    culprit: "the CustomResourceDefinition",
    may_pass: Never,
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let faults = view.model.all::<Crd>(&Kind::CRD).filter_map(|crd| {
        let going = crd.facts.going.as_ref()?;
        let fault = Fault::new(crd.key.clone(), view.now, move || {
            Explanation::new(format!("CRD {} may have objects stored as {going}, which is going", crd.key.name))
                .note(crd.key, "That version is in status.storedVersions, and is deprecated or not served.")
                .fix(Fix::by_hand("Follow the add-on's steps to migrate stored objects before you upgrade it."))
        });
        Some(fault.severity(Severity::Info))
    });
    faults.collect()
}
