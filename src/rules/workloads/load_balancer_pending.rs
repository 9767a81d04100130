use crate::rules::prelude::*;

rule! {
    /// A Service of type LoadBalancer gets no address.
    ///
    /// Either its controller fails, and says why in an Event, or the cluster has no such controller.
    ///
    /// ## Fix
    ///
    /// Correct what the Event names: a used-up pool, a quota, a subnet. Without a cloud, install a controller such as
    /// MetalLB, or use the type NodePort.
    id: "load-balancer-pending",
    culprit: "the Service",
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let faults = view
        .model
        .suspects::<Service>()
        .filter(|service| service.facts.lacks_address && service.meta.deletion.is_none())
        .map(|service| {
            let observation =
                view.model.observations(service.key).find(|observation| !is_about_endpoints(&observation.topic.reason));
            let since = view
                .undated(service.meta.created)
                .min(observation.map_or(Time::NEVER, |observation| observation.first));
            Fault::new(service.key.clone(), since, move || explain(service, observation))
                .explains(service.key, Aspect::Admit)
        });
    faults.collect()
}

fn explain(service: Item<Service>, observation: Option<&Observation>) -> Explanation {
    let explanation = |why: String| {
        Explanation::new(format!("Service {} gets no load balancer address: {why}", service.key.name))
            .observation(service.key, observation)
    };
    match (observation, service.facts.load_balancer_class.nonempty()) {
        (Some(observation), _) => explanation(quoted(&gist(&observation.text))).check("Read its Events.", describe(service.key)).advise(
            "Correct what the controller names: widen the address pool, raise the cloud's quota, or mend the subnet, \
             permission or annotation.",
        ),
        (None, class) => explanation(class.map_or("no controller reports on it".into(), |class| {
            format!("no controller of class {class} reports on it")
        }))
        .note(service.key, "Its status has no address, and it has no warning Event.")
        .advise(
            "Check that a load balancer controller runs. Without a cloud, install one such as MetalLB, or use the \
             type NodePort.",
        ),
    }
}
