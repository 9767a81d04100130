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
        .filter(|service| service.lacks_address && service.meta.deletion.is_none())
        .map(|service| {
            let lead = view.model.leads(service.key).find(|lead| !is_about_endpoints(&lead.reason));
            let since = view.undated(service.meta.created).min(lead.map_or(Time::NEVER, |lead| lead.first));
            Fault::new(service.key.clone(), since, move || explain(service, lead)).explains(service.key, Aspect::Admit)
        });
    faults.collect()
}

fn explain(service: Item<Service>, lead: Option<&Lead>) -> Explanation {
    let explanation = |why: String| {
        Explanation::new(format!("Service {} gets no load balancer address: {why}", service.key.name))
            .lead(service.key, lead)
    };
    match (lead, service.load_balancer_class.nonempty()) {
        (Some(lead), _) => explanation(quoted(&gist(&lead.text))).check("Read its Events.", describe(service.key)).advise(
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
