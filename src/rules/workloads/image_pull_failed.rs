use crate::rules::prelude::*;

rule! {
    /// An image does not pull: a bad name or tag, no credentials, a rate limit, a wrong platform or an unreachable registry.
    ///
    /// The finding says which, from the runtime's own error and not from `ImagePullBackOff`.
    ///
    /// ## Fix
    ///
    /// Correct the image or the pull secret. The kubelet retries by itself, every five minutes at the slowest.
    id: "image-pull-failed",
    culprit: "the workload",
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let waiting = view.model.troubled_pods().filter(|pod| pod.is_active()).flat_map(|pod| {
        pod.statuses()
            .filter(|(_, status)| is_pull_reason(status.waiting_reason()))
            .map(move |(container, status)| (pod, container, status))
    });
    let faults = waiting.map(|(pod, container, status)| {
        let failures = view
            .container_leads(pod, &container.name)
            .filter_map(|lead| if let Signal::Pull(error) = lead.signal { Some((error, lead)) } else { None });
        let failures: Vec<_> = failures
            .filter(|(_, lead)| !lead.container.is_empty() || lead.text.contains(container.image.as_str()))
            .collect();
        let known = failures
            .iter()
            .find(|(error, _)| *error != PullError::Other)
            .or(failures.iter().find(|(_, lead)| !lead.captured))
            .or(failures.first());
        let (error, lead) = known.map_or((PullError::Other, None), |(error, lead)| (*error, Some(*lead)));
        let admitted = pod.started().unwrap_or(pod.created);
        let earlier_steps = pod.statuses().filter_map(|(other, own)| {
            own.exit()?.finished_at.filter(|_| other.runs_once() || std::ptr::eq(own, status))
        });
        let fault = Fault::new(view.workload_of(pod), earlier_steps.fold(admitted, Time::max), move || {
            explain(view, pod, container, error, lead)
        })
        .explains(&pod.key(), Aspect::Run(container.name.clone()))
        .variant(&container.image)
        .rank(u32::from(error == PullError::Other));
        let node = || Symptom::new(&Ref::global(Kind::NODE, &pod.node), Aspect::Admit);
        fault.caused_by_any((error == PullError::DiskFull).then(node))
    });
    faults.collect()
}

fn explain(view: &View, pod: &Pod, container: &Container, error: PullError, lead: Option<&Lead>) -> Explanation {
    let (key, image) = (pod.key(), &container.image);
    let absent_secret = view.model.leads_on(pod).find(|lead| matches!(lead.signal, Signal::PullSecretMissing(_)));
    let secret = absent_secret
        .and_then(|lead| if let Signal::PullSecretMissing(name) = &lead.signal { Some(name) } else { None });
    let secret = secret.filter(|_| {
        matches!(error, PullError::Denied | PullError::DeniedOrAbsent | PullError::Other | PullError::RateLimited)
    });
    let login = match &*pod.pull_secrets {
        [] => "Add an imagePullSecret for the registry, or give the nodes access to it.".into(),
        secrets => format!(
            "Check that pull secret {} is current, is for this registry's host, and may read the repository.",
            list(secrets)
        ),
    };
    let architecture = view
        .node(&pod.node)
        .and_then(|node| node.facts.info.architecture.nonempty())
        .map_or("the node's platform", Name::as_str);
    let (why, advice): (String, String) = match (error, secret) {
        (_, Some(secret)) => (
            format!("the pull secret that the pod names, {secret}, does not exist"),
            format!(
                "Create Secret {secret} in namespace {}: pull secrets are not shared between namespaces.",
                pod.namespace
            ),
        ),
        (PullError::NotFound, _) if image.contains('@') => {
            ("the digest does not exist".into(), "Correct the digest, or push the image.".into())
        }
        (PullError::NotFound, _) => (
            "the tag does not exist".into(),
            "Correct the tag or the repository, or push the image. Its publisher may have moved it.".into(),
        ),
        (PullError::DeniedOrAbsent, _) => (
            "the repository does not exist, or needs credentials".into(),
            format!("Check the repository's name. If it is private: {login}"),
        ),
        (PullError::Denied, _) if pod.pull_secrets.is_empty() => {
            ("the registry wants credentials, and the pod has no pull secret".into(), login)
        }
        (PullError::Denied, _) => ("the registry refuses the credentials".into(), login),
        (PullError::AddressRefused, _) => (
            "the registry's firewall refuses the node's address".into(),
            "Allow the cluster's outbound addresses in the registry's network rules. The credentials are not at fault."
                .into(),
        ),
        (PullError::RateLimited, _) => (
            "the rate limit for pulls is used up".into(),
            "Pull with credentials or through a mirror, and use imagePullPolicy IfNotPresent.".into(),
        ),
        (PullError::WrongPlatform, _) => (
            format!("it is not built for {architecture}"),
            "Use a multi-platform image, or keep the pods to nodes that it is built for, with the label \
             kubernetes.io/arch."
                .into(),
        ),
        (PullError::ObsoleteFormat, _) => (
            "its manifest is in the obsolete schema 1".into(),
            "Use a newer tag, or push the image again with a current tool.".into(),
        ),
        (PullError::InvalidName, _) => (
            "the name is not a valid image reference".into(),
            "Correct the name: no capitals, spaces, URL scheme or unfilled template.".into(),
        ),
        (PullError::NeverPull, _) => (
            format!("node {} lacks it and imagePullPolicy is Never", pod.node),
            "Load the image onto the nodes, or set imagePullPolicy to IfNotPresent.".into(),
        ),
        (PullError::DiskFull, _) => (
            format!("the disk of node {} is full", pod.node),
            "Free space on the node's image filesystem, or enlarge it.".into(),
        ),
        (PullError::Unreachable(Connection::Tls), _) => (
            "the registry fails the TLS handshake".into(),
            "Make the node's runtime trust the registry's certificate authority, or renew the certificate.".into(),
        ),
        (PullError::Unreachable(connection), _) => (
            format!("the registry {}", connection.as_predicate()),
            "Check the registry's name, and the node's DNS, proxy and firewall: the node pulls, not the pod.".into(),
        ),
        (PullError::Other, _) => (
            lead.filter(|lead| !lead.text.starts_with("Back-off"))
                .map_or("the reason is no longer in the API".into(), |lead| quoted(&gist(&lead.text))),
            "Check the image's name, its tag and the pull secret.".into(),
        ),
    };
    let explanation =
        Explanation::new(format!("Image {} does not pull for {}: {why}", clip(image, 100), container_name(container)))
            .field(view.container_field(pod, container, "image"))
            .lead(&key, lead)
            .lead(&key, absent_secret.filter(|_| secret.is_some()))
            .when(error == PullError::Other, |explanation| {
                explanation.check("The pod's Events have the runtime's error.", describe(&key))
            })
            .advise(advice)
            .or_undo(view, pod);
    Explanation { lacks_capture: error == PullError::Other, ..explanation }
}
