//! What a failing program says that it cannot reach, and what stands in its way.

use std::rc::Rc;

use super::network_policies::Block;
use super::outputs::{Said, Struggling};
use super::pod_failures::PodFailures;
use super::resolve::Peer;
use super::view::View;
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
    pub hindrance: Option<Hindrance>,
    /// The symptoms of other objects that would explain it.
    causes: Vec<Symptom>,
}

/// A cause that no other rule would find.
pub enum Hindrance {
    NoService(Ref),
    NoPort(Ref),
    Policy(Block),
    /// The Service, and its workload, which is scaled to zero.
    Stopped(Ref, Ref),
    /// The Service, and its workload, which runs and turns its callers away.
    Refusing(Ref, Ref),
}

impl<'m> View<'m> {
    pub fn failed_call(&self, pod: &Pod, container: &Container, said: &Said) -> Option<Rc<Call>> {
        let error = said.error.as_ref().filter(|error| error.problem.has_peer())?;
        // What a Job met long ago says nothing of the cluster as it is now.
        if pod.has_ended() && self.reached(pod.failed_at().plus(HOUR)) {
            return None;
        }
        // Replicas get the same answer, unless a policy can tell them apart.
        let key =
            (std::ptr::from_ref(&*pod.template), pod.own_labels().cloned(), container.name.clone(), error.clone());
        Some(self.remembered(key, || Rc::new(self.trace(pod, container, error, &said.line))))
    }

    pub fn failed_calls<'f>(
        &'f self,
        failures: &'f PodFailures<'f>,
    ) -> impl Iterator<Item = (Struggling<'f>, Said, Rc<Call>)> + use<'f, 'm> {
        self.struggling(failures)
            .filter_map(|(it, said)| self.failed_call(it.pod, it.container, &said).map(|call| (it, said, call)))
    }

    fn trace(&self, caller: &Pod, container: &Container, error: &ProgramError, line: &str) -> Call {
        let template = &caller.template;
        let resolved = error.peers.iter().map(|address| (address, self.resolve(&template.namespace, address)));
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
        let (address, peer) = named.or_else(|| self.likeliest_given(template, container, error.problem, line)).unzip();
        let peer = peer.or_else(|| self.exhausted_server(&template.namespace, error.problem, line).map(Peer::Service));
        let peer = peer.unwrap_or(Peer::Unknown);
        let is_same = |given: &&GivenAddress| match peer {
            Peer::Unknown | Peer::Local => Some(&given.address.host) == address.map(|it| &it.host),
            _ => self.resolve(&template.namespace, &given.address) == peer,
        };
        let given = template.addresses().filter(|given| given.container == container.name).find(is_same);
        let address =
            address.map(|it| Address { port: it.port.or(given.and_then(|given| given.address.port)), ..it.clone() });
        let variable = given.and_then(|given| given.variable.nonempty().cloned());
        let mut call =
            Call { problem: error.problem, address, peer, variable, is_guess, hindrance: None, causes: Vec::new() };
        if is_lookup {
            self.trace_lookup(caller, &mut call)
        } else {
            self.trace_connection(caller, &mut call)
        }
        call
    }

    /// Of the Services that the container is given, the one that the error's words or the Service's state single out.
    fn likeliest_given<'t>(
        &self,
        template: &'t PodTemplate,
        container: &Container,
        problem: Problem,
        line: &str,
    ) -> Option<(&'t Address, Peer)> {
        let given = template.addresses().filter(|given| given.container == container.name).filter_map(|given| {
            let Peer::Service(key) = self.resolve(&template.namespace, &given.address) else { return None };
            let is_down = problem.is_no_connection() && self.is_serving(self.model.get(&key)?) == Some(false);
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
    fn exhausted_server(&self, namespace: &Name, problem: Problem, line: &str) -> Option<Ref> {
        let port = crate::knowledge::port_of_engine(line).filter(|_| problem == Problem::TooManyConnections)?;
        let services = self.model.all_in::<Service>(&Kind::SERVICE, namespace);
        let on_port = services.filter(|it| it.facts.ports.iter().any(|it| it.port == port));
        let mut servers: Vec<(bool, Ref, &Ref)> = Vec::new();
        for service in on_port {
            let pods: Vec<&Pod> = self.replicas_behind(service).flat_map(Replicas::pods).collect();
            let agrees = pods.iter().any(|pod| self.has_logged(pod, problem));
            servers.extend(pods.first().map(|pod| (!agrees, self.workload_of(pod), service.key)));
        }
        servers.sort();
        servers.dedup_by(|a, b| a.1 == b.1);
        let (best, _, service) = servers.first()?;
        servers.get(1).is_none_or(|(second, ..)| second > best).then(|| (*service).clone())
    }

    /// Whether a log that has been read, or a probe's output, has this problem.
    fn has_logged(&self, pod: &Pod, problem: Problem) -> bool {
        let is_it = |error: Option<&ProgramError>| error.is_some_and(|it| it.problem == problem);
        let mut logs =
            pod.template.containers.iter().filter_map(|it| self.output(&ContainerLog::last_lines(pod, &it.name)));
        logs.any(|output| is_it(output.error.as_ref()))
            || self.model.observations_on(pod).any(|event| is_it(ProgramError::parse(&event.text).as_ref()))
    }

    fn trace_lookup(&self, caller: &Pod, call: &mut Call) {
        let template = &caller.template;
        if ["None", "Default"].contains(&template.dns_policy.as_str())
            || template.host_network && template.dns_policy != "ClusterFirstWithHostNet"
        {
            return;
        }
        let dns = self.cluster_dns();
        call.causes.extend(dns.map(|dns| Symptom::new(dns.key, Aspect::Serve)));
        if dns.is_some_and(|dns| self.is_serving(dns) == Some(false)) {
            return;
        }
        call.hindrance = self.block_to_dns(caller).map(Hindrance::Policy);
        match &call.peer {
            _ if call.hindrance.is_some() => {}
            Peer::Missing(service) if call.problem == Problem::Unresolved => {
                call.hindrance = Some(Hindrance::NoService(service.clone()))
            }
            // A headless Service has no name while it has no ready pod.
            Peer::Service(key)
                if self.model.get::<Service>(key).is_some_and(|it| it.facts.cluster_ip == ClusterIp::Headless) =>
            {
                self.trace_connection(caller, call)
            }
            Peer::Pod(_) => self.trace_connection(caller, call),
            _ => {}
        }
    }

    fn trace_connection(&self, caller: &Pod, call: &mut Call) {
        let port = call.address.as_ref().and_then(|address| address.port);
        let gets_no_answer =
            call.problem.is_no_connection() || matches!(call.problem, Problem::Unresolved | Problem::DnsUnreachable);
        let service = match &call.peer {
            Peer::Service(key) => self.model.get::<Service>(key),
            Peer::Pod(pod) if gets_no_answer => return call.causes.push(Symptom::new(pod, Aspect::Ready)),
            Peer::Missing(key) if call.problem == Problem::Waiting => {
                return call.hindrance = Some(Hindrance::NoService(key.clone()));
            }
            Peer::Unknown if call.problem == Problem::TimedOut => {
                // A private address may be a pod's, of which too little is known.
                let outside = call.address.as_ref().filter(|it| it.ip().is_none_or(|ip| !ip.is_private()));
                return call.hindrance =
                    outside.and_then(|it| self.block_to_outside(caller, it)).map(Hindrance::Policy);
            }
            _ => None,
        };
        let Some(service) = service else { return };
        let (key, is_serving) = (service.key.clone(), self.is_serving(service));
        let backend = self.replicas_behind(service).flat_map(Replicas::pods).next();
        if !gets_no_answer {
            if call.problem == Problem::CertificateExpired {
                call.causes.extend(self.makers_failing_behind(&key));
            }
            let is_the_servers = matches!(
                call.problem,
                Problem::TooManyConnections | Problem::ReadOnlyServer | Problem::CertificateExpired
            );
            return call.hindrance =
                backend.filter(|_| is_the_servers).map(|pod| Hindrance::Refusing(key, self.workload_of(pod)));
        }
        call.causes.push(Symptom::new(&key, Aspect::Serve));
        let has_ports = !service.facts.ports.is_empty()
            && service.facts.cluster_ip != ClusterIp::Headless
            && service.facts.kind != "ExternalName";
        call.hindrance = if has_ports
            && port.is_some_and(|port| service.facts.ports.iter().all(|it| it.port != *port.to_string()))
        {
            Some(Hindrance::NoPort(key))
        } else if let Some(workload) = self.stopped_behind(service) {
            Some(Hindrance::Stopped(key, workload.key.clone()))
        } else if is_serving == Some(false) {
            call.causes.extend(self.workloads_behind(service).map(|it| Symptom::new(it.key, Aspect::Ready)));
            None
        } else {
            self.block_to_service(caller, service, port, "TCP").map(Hindrance::Policy)
        };
    }

    /// Whether it says that it cannot reach something, which may yet come.
    pub fn may_be_waiting(&self, pod: &Pod, container: &Container) -> bool {
        use Problem::*;
        let Some(error) = self.said_by(pod, container).and_then(|said| said.error) else { return false };
        // With no other container in the pod, nothing else will come to listen on its loopback address.
        let calls_itself = pod.template.containers.len() == 1
            && !pod.template.host_network
            && !error.peers.is_empty()
            && error.peers.iter().all(|address| self.resolve(pod.namespace(), address) == Peer::Local);
        error.problem.is_no_connection() && !calls_itself
            || matches!(error.problem, Unresolved | DnsUnreachable | NoQuorum | TooManyConnections | ReadOnlyServer)
    }

    /// The symptoms of other objects that would explain what the container says.
    fn causes_of(&self, pod: &Pod, container: &Container, said: &Said) -> Vec<Symptom> {
        let others = |pods: Vec<&Pod>| {
            pods.into_iter()
                .filter(|it| it.name != pod.name && !it.ready)
                .take(8)
                .map(|it| Symptom::new(&it.key(), Aspect::Ready))
                .collect()
        };
        match said.error.as_ref().map(|error| error.problem) {
            Some(Problem::NoQuorum) => {
                let workload = self.workload_of(pod);
                let unready: Vec<Ref> = self.remembered(("unready members", workload.clone()), || {
                    self.pods_of(&workload).into_iter().filter(|it| !it.ready).take(9).map(Pod::key).collect()
                });
                return others(unready.iter().filter_map(|key| self.model.pod(key)).collect());
            }
            Some(Problem::KubeletCertificate) => {
                return self
                    .model
                    .suspects::<CertificateRequest>()
                    .take(8)
                    .map(|it| Symptom::new(it.key, Aspect::Serve))
                    .collect();
            }
            _ => {}
        }
        let Some(call) = self.failed_call(pod, container, said) else { return Vec::new() };
        let mut causes = call.causes.clone();
        if call.peer == Peer::Local && call.problem.is_no_connection() {
            let port = call.address.as_ref().and_then(|it| it.port).map(|port| port.to_string());
            let may_listen =
                |it: &&Container| it.ports.is_empty() || port.as_ref().is_none_or(|port| it.port(port).is_some());
            let siblings = pod
                .template
                .containers
                .iter()
                .filter(|it| it.name != container.name && !it.runs_once())
                .filter(may_listen);
            causes.extend(siblings.map(|it| Symptom::new(&pod.key(), Aspect::Run(it.name.clone()))));
        } else if call.problem.is_no_connection() || call.problem == Problem::DnsUnreachable {
            let is_agent = |it: &&Pod| {
                it.template.host_network
                    && !it.ready
                    && it.name != pod.name
                    && crate::knowledge::is_node_agent(&self.workload_of(it))
            };
            let agents = self
                .troubled_pods_on(&pod.node)
                .filter(|_| call.hindrance.is_none() && !crate::knowledge::is_node_agent(&self.workload_of(pod)));
            causes.extend(agents.filter(is_agent).map(|it| Symptom::new(&it.key(), Aspect::Ready)));
        }
        causes
    }
}

impl Fault<'_> {
    /// Puts a container's fault under that of whatever it says it cannot reach.
    pub fn unless_what_it_calls(self, view: &View, pod: &Pod, container: &Container) -> Self {
        let Some(said) = view.said_by(pod, container) else { return self };
        let is_hindered = view.failed_call(pod, container, &said).is_some_and(|call| call.hindrance.is_some());
        let own_symptom = is_hindered.then(|| Symptom::new(&pod.key(), Aspect::Run(container.name.clone())));
        self.caused_by_any(view.causes_of(pod, container, &said)).supported_by_any(own_symptom)
    }
}
