//! What a failing program says that it cannot reach, and what stands in its way.

use std::rc::Rc;

use crate::analysis::pods::outputs::{ErrorLine, UnreadyContainer, error_line_of, unready_containers};
use crate::analysis::resources::custom::failing_secret_producers;
use crate::analysis::traffic::network_policies::{Block, block_to_dns, block_to_outside, block_to_service};
use crate::analysis::traffic::resolve::{Peer, cluster_dns, is_serving, resolve, stopped_behind};
use crate::analysis::{PodFailures, View};
use crate::cause::{Aspect, ContainerLog, Fault, Symptom};
use crate::knowledge::{Address, Problem, ProgramError};
use crate::model::{CertificateRequest, ClusterIp, Container, GivenAddress, HOUR, Pod, PodTemplate, Replicas, Service};
use crate::text::{Kind, Name, Ref};

/// A call that fails.
pub struct Call {
    pub problem: Problem,
    pub address: Option<Address>,
    pub peer: Peer,
    /// The variable that gives the program this address.
    pub variable: Option<Name>,
    /// The error names no address, so it is one that the container is given.
    pub is_guess: bool,
    pub blocker: Option<CallBlocker>,
    /// The symptoms of other objects that would explain it.
    causes: Vec<Symptom>,
}

/// A cause that no other rule would find.
pub enum CallBlocker {
    NoService(Ref),
    NoPort(Ref),
    Policy(Block),
    /// The Service, and its workload, which is scaled to zero.
    Stopped(Ref, Ref),
    /// The Service, and its workload, which runs and turns its callers away.
    Refusing(Ref, Ref),
}

pub fn failed_call(view: &View, pod: &Pod, container: &Container, said: &ErrorLine) -> Option<Rc<Call>> {
    let error = said.error.as_ref().filter(|error| error.problem.has_peer())?;
    // What a Job met long ago says nothing of the cluster as it is now.
    if pod.has_ended() && view.reached(pod.failed_at().plus(HOUR)) {
        return None;
    }
    // Replicas get the same answer, unless a policy can tell them apart.
    let key = (std::ptr::from_ref(&*pod.template), pod.own_labels().cloned(), container.name.clone(), error.clone());
    Some(view.remembered(key, || Rc::new(trace_call(view, pod, container, error, &said.line))))
}

pub fn failed_calls<'m, 'f>(
    view: &'f View<'m>,
    failures: &'f PodFailures<'f>,
) -> impl Iterator<Item = (UnreadyContainer<'f>, ErrorLine, Rc<Call>)> + use<'f, 'm> {
    unready_containers(view, failures)
        .filter_map(|(it, said)| failed_call(view, it.pod, it.container, &said).map(|call| (it, said, call)))
}

fn trace_call(view: &View, caller: &Pod, container: &Container, error: &ProgramError, line: &str) -> Call {
    let template = &caller.template;
    let resolved = error.peers.iter().map(|address| (address, resolve(view, &template.namespace, address)));
    // A word such as `postgres` in "waiting for postgres" is a host only if there is such a Service.
    let is_lookup = matches!(error.problem, Problem::Unresolved | Problem::DnsUnreachable);
    let resolved: Vec<_> =
        resolved.filter(|(it, peer)| is_lookup || it.port.is_some() || !matches!(peer, Peer::Missing(_))).collect();
    let named = resolved.into_iter().min_by_key(|(_, peer)| match peer {
        Peer::Missing(_) if is_lookup => 0,
        Peer::Missing(_) | Peer::Unknown => 1,
        _ => 0,
    });
    let is_guess = named.is_none();
    let (address, peer) = named.or_else(|| likeliest_address(view, template, container, error.problem, line)).unzip();
    let peer = peer.or_else(|| exhausted_server(view, &template.namespace, error.problem, line).map(Peer::Service));
    let peer = peer.unwrap_or(Peer::Unknown);
    let is_same = |given: &&GivenAddress| match peer {
        Peer::Unknown | Peer::Local => Some(&given.address.host) == address.map(|it| &it.host),
        _ => resolve(view, &template.namespace, &given.address) == peer,
    };
    let given = template.addresses().filter(|given| given.container == container.name).find(is_same);
    let address =
        address.map(|it| Address { port: it.port.or(given.and_then(|given| given.address.port)), ..it.clone() });
    let variable = given.and_then(|given| given.variable.nonempty().cloned());
    let mut call =
        Call { problem: error.problem, address, peer, variable, is_guess, blocker: None, causes: Vec::new() };
    if is_lookup {
        trace_lookup(view, caller, &mut call)
    } else {
        trace_connection(view, caller, &mut call)
    }
    call
}

/// Of the Services that the container is given, the one that the error's words or the Service's state single out.
fn likeliest_address<'t>(
    view: &View,
    template: &'t PodTemplate,
    container: &Container,
    problem: Problem,
    line: &str,
) -> Option<(&'t Address, Peer)> {
    let given = template.addresses().filter(|given| given.container == container.name).filter_map(|given| {
        let Peer::Service(key) = resolve(view, &template.namespace, &given.address) else { return None };
        let is_down = problem.is_no_connection() && is_serving(view, view.model.get(&key)?) == Some(false);
        Some(((crate::knowledge::mentions(line, &key.name).len(), is_down), &given.address, key))
    });
    let mut given: Vec<_> = given.collect();
    given.sort_by(|a, b| (b.0, &b.2).cmp(&(a.0, &a.2)));
    given.dedup_by(|a, b| a.2 == b.2);
    // A certificate's error may be about anything outside the cluster, so only its words count.
    let needs_words = matches!(
        problem,
        Problem::CertificateExpired | Problem::CertificateUntrusted | Problem::Unresolved | Problem::DnsUnreachable
    );
    let (best, address, key) = given.first().filter(|(best, ..)| best.0 > 0 || !needs_words)?;
    given.get(1).is_none_or(|(second, ..)| second < best).then(|| (*address, Peer::Service(key.clone())))
}

/// A server's own refusal names no address, but its wording tells the engine, and so the port. Of the Services with
/// that port, the one counts whose pods log the same, or else the only one.
fn exhausted_server(view: &View, namespace: &Name, problem: Problem, line: &str) -> Option<Ref> {
    let port = crate::knowledge::port_of_engine(line).filter(|_| problem == Problem::TooManyConnections)?;
    let services = view.model.all_in::<Service>(&Kind::SERVICE, namespace);
    let on_port = services.filter(|it| it.facts.ports.iter().any(|it| it.port == port));
    let mut servers: Vec<(bool, Ref, &Ref)> = Vec::new();
    for service in on_port {
        let pods: Vec<&Pod> = view.replicas_behind(service).flat_map(Replicas::pods).collect();
        let agrees = pods.iter().any(|pod| has_logged(view, pod, problem));
        servers.extend(pods.first().map(|pod| (!agrees, view.workload_of(pod), service.key)));
    }
    servers.sort();
    servers.dedup_by(|a, b| a.1 == b.1);
    let (best, _, service) = servers.first()?;
    servers.get(1).is_none_or(|(second, ..)| second > best).then(|| (*service).clone())
}

/// Whether a log that has been read, or a probe's output, has this problem.
fn has_logged(view: &View, pod: &Pod, problem: Problem) -> bool {
    let is_it = |error: Option<&ProgramError>| error.is_some_and(|it| it.problem == problem);
    let mut logs =
        pod.template.containers.iter().filter_map(|it| view.output(&ContainerLog::last_lines(pod, &it.name)));
    logs.any(|output| is_it(output.error.as_ref()))
        || view.model.observations_on(pod).any(|event| is_it(ProgramError::parse(&event.text).as_ref()))
}

fn trace_lookup(view: &View, caller: &Pod, call: &mut Call) {
    let template = &caller.template;
    if ["None", "Default"].contains(&template.dns_policy.as_str())
        || template.host_network && template.dns_policy != "ClusterFirstWithHostNet"
    {
        return;
    }
    let dns = cluster_dns(view);
    call.causes.extend(dns.map(|dns| Symptom::new(dns.key, Aspect::Serve)));
    if dns.is_some_and(|dns| is_serving(view, dns) == Some(false)) {
        return;
    }
    call.blocker = block_to_dns(view, caller).map(CallBlocker::Policy);
    match &call.peer {
        _ if call.blocker.is_some() => {}
        Peer::Missing(service) if call.problem == Problem::Unresolved => {
            call.blocker = Some(CallBlocker::NoService(service.clone()))
        }
        // A headless Service has no name while it has no ready pod.
        Peer::Service(key)
            if view.model.get::<Service>(key).is_some_and(|it| it.facts.cluster_ip == ClusterIp::Headless) =>
        {
            trace_connection(view, caller, call)
        }
        Peer::Pod(_) => trace_connection(view, caller, call),
        _ => {}
    }
}

fn trace_connection(view: &View, caller: &Pod, call: &mut Call) {
    let port = call.address.as_ref().and_then(|address| address.port);
    let gets_no_answer =
        call.problem.is_no_connection() || matches!(call.problem, Problem::Unresolved | Problem::DnsUnreachable);
    let service = match &call.peer {
        Peer::Service(key) => view.model.get::<Service>(key),
        Peer::Pod(pod) if gets_no_answer => return call.causes.push(Symptom::new(pod, Aspect::Ready)),
        Peer::Missing(key) if call.problem == Problem::Waiting => {
            return call.blocker = Some(CallBlocker::NoService(key.clone()));
        }
        Peer::Unknown if call.problem == Problem::TimedOut => {
            // A private address may be a pod's, of which too little is known.
            let outside = call.address.as_ref().filter(|it| it.ip().is_none_or(|ip| !ip.is_private()));
            return call.blocker = outside.and_then(|it| block_to_outside(view, caller, it)).map(CallBlocker::Policy);
        }
        _ => None,
    };
    let Some(service) = service else { return };
    let (key, is_serving) = (service.key.clone(), is_serving(view, service));
    let backend = view.replicas_behind(service).flat_map(Replicas::pods).next();
    if !gets_no_answer {
        if call.problem == Problem::CertificateExpired {
            call.causes.extend(failing_secret_producers(view, &key));
        }
        let is_the_servers =
            matches!(call.problem, Problem::TooManyConnections | Problem::ReadOnlyServer | Problem::CertificateExpired);
        return call.blocker =
            backend.filter(|_| is_the_servers).map(|pod| CallBlocker::Refusing(key, view.workload_of(pod)));
    }
    call.causes.push(Symptom::new(&key, Aspect::Serve));
    let has_ports = !service.facts.ports.is_empty()
        && service.facts.cluster_ip != ClusterIp::Headless
        && service.facts.kind != "ExternalName";
    call.blocker =
        if has_ports && port.is_some_and(|port| service.facts.ports.iter().all(|it| it.port != *port.to_string())) {
            Some(CallBlocker::NoPort(key))
        } else if let Some(workload) = stopped_behind(view, service) {
            Some(CallBlocker::Stopped(key, workload.key.clone()))
        } else if is_serving == Some(false) {
            call.causes.extend(view.workloads_behind(service).map(|it| Symptom::new(it.key, Aspect::Ready)));
            None
        } else {
            block_to_service(view, caller, service, port, "TCP").map(CallBlocker::Policy)
        };
}

/// Whether it says that it cannot reach something, which may yet come.
pub fn may_be_waiting(view: &View, pod: &Pod, container: &Container) -> bool {
    use Problem::*;
    let Some(error) = error_line_of(view, pod, container).and_then(|said| said.error) else { return false };
    // With no other container in the pod, nothing else will come to listen on its loopback address.
    let calls_itself = pod.template.containers.len() == 1
        && !pod.template.host_network
        && !error.peers.is_empty()
        && error.peers.iter().all(|address| resolve(view, pod.namespace(), address) == Peer::Local);
    error.problem.is_no_connection() && !calls_itself
        || matches!(error.problem, Unresolved | DnsUnreachable | NoQuorum | TooManyConnections | ReadOnlyServer)
}

/// The symptoms of other objects that would explain what the container says.
fn causes_of(view: &View, pod: &Pod, container: &Container, said: &ErrorLine) -> Vec<Symptom> {
    let others = |pods: Vec<&Pod>| {
        pods.into_iter()
            .filter(|it| it.name != pod.name && !it.ready)
            .take(8)
            .map(|it| Symptom::new(&it.key(), Aspect::Ready))
            .collect()
    };
    match said.error.as_ref().map(|error| error.problem) {
        Some(Problem::NoQuorum) => {
            let workload = view.workload_of(pod);
            let unready: Vec<Ref> = view.remembered(("unready members", workload.clone()), || {
                view.pods_of(&workload).into_iter().filter(|it| !it.ready).take(9).map(Pod::key).collect()
            });
            return others(unready.iter().filter_map(|key| view.model.pod(key)).collect());
        }
        Some(Problem::KubeletCertificate) => {
            return view
                .model
                .suspects::<CertificateRequest>()
                .take(8)
                .map(|it| Symptom::new(it.key, Aspect::Serve))
                .collect();
        }
        _ => {}
    }
    let Some(call) = failed_call(view, pod, container, said) else { return Vec::new() };
    let mut causes = call.causes.clone();
    if call.peer == Peer::Local && call.problem.is_no_connection() {
        let port = call.address.as_ref().and_then(|it| it.port).map(|port| port.to_string());
        let may_listen =
            |it: &&Container| it.ports.is_empty() || port.as_ref().is_none_or(|port| it.port(port).is_some());
        let siblings =
            pod.template.containers.iter().filter(|it| it.name != container.name && !it.runs_once()).filter(may_listen);
        causes.extend(siblings.map(|it| Symptom::new(&pod.key(), Aspect::Run(it.name.clone()))));
    } else if call.problem.is_no_connection() || call.problem == Problem::DnsUnreachable {
        let is_agent = |it: &&Pod| {
            it.template.host_network
                && !it.ready
                && it.name != pod.name
                && crate::knowledge::is_node_agent(&view.workload_of(it))
        };
        let agents = view
            .troubled_pods_on(&pod.node)
            .filter(|_| call.blocker.is_none() && !crate::knowledge::is_node_agent(&view.workload_of(pod)));
        causes.extend(agents.filter(is_agent).map(|it| Symptom::new(&it.key(), Aspect::Ready)));
    }
    causes
}

impl Fault<'_> {
    /// Puts a container's fault under that of whatever it says it cannot reach.
    pub fn caused_by_what_it_calls(self, view: &View, pod: &Pod, container: &Container) -> Self {
        let Some(said) = error_line_of(view, pod, container) else { return self };
        let is_hindered = failed_call(view, pod, container, &said).is_some_and(|call| call.blocker.is_some());
        let own_symptom = is_hindered.then(|| Symptom::new(&pod.key(), Aspect::Run(container.name.clone())));
        self.caused_by_any(causes_of(view, pod, container, &said)).supported_by_any(own_symptom)
    }
}
