//! Puts a program's own error into plain words, checked against its pod's spec, with what to do about it.

use super::calls::Call;
use super::containers::container_name;
use super::outputs::Said;
use super::resolve::Peer;
use super::view::View;
use crate::cause::{Explanation, quoted};
use crate::knowledge::{Problem, ProgramError, gist};
use crate::model::{Container, Pod, Port};
use crate::text::{Name, clip};

impl Explanation {
    /// Adds to the summary why the container fails, in its own words where they are not understood.
    pub fn because_it_says(self, view: &View, pod: &Pod, container: &Container) -> Self {
        let Some(said) = view.said_by(pod, container) else { return self };
        let meaning = said.error.as_ref().map(|error| meaning(view, pod, container, &said, error));
        let start = match &meaning {
            Some((why, _)) => format!("{}: {why}", self.summary),
            None => self.summary.clone(),
        };
        let room = 197_usize.saturating_sub(start.len());
        let line = if said.line.len() > room { gist(&said.line) } else { said.line.to_string() };
        let summary = if room < 30 { start } else { format!("{start}: {}", quoted(&clip(&line, room))) };
        Self { summary, ..self }
            .said(container, &said)
            .with(meaning, |explanation, (_, advice)| explanation.advise(advice))
    }
}

impl Call {
    /// `Service shop/db`, or the address as the program gives it.
    pub fn target(&self) -> String {
        match (&self.peer, &self.address) {
            (Peer::Service(object) | Peer::Pod(object), _) => object.to_string(),
            (_, Some(address)) => quoted(&address.to_string()),
            _ => "the server that it calls".into(),
        }
    }
}

fn meaning(view: &View, pod: &Pod, container: &Container, said: &Said, error: &ProgramError) -> (String, String) {
    let call = view.failed_call(pod, container, said);
    let target = call.as_ref().map_or("the server that it calls".into(), |call| call.target());
    let given = call
        .as_ref()
        .and_then(|call| call.variable.as_ref())
        .map(|name| format!(" The address is in variable {name}."))
        .unwrap_or_default();
    let path = error.subject.nonempty().map_or("a file".into(), |path| quoted(path));
    let mount = container.mount_at(&error.subject);
    let plain = |why: &str, advice: &str| (why.to_owned(), advice.to_owned());
    match error.problem {
        Problem::DnsLoop => plain(
            "CoreDNS forwards to itself",
            "The nodes' resolv.conf names a local resolver. Set the kubelet's resolvConf to /run/systemd/resolve/resolv.conf, or forward to a real server in the Corefile.",
        ),
        Problem::Forbidden => plain("the API server forbids a request", "Grant that one verb to the user that the error names."),
        Problem::KubeletCertificate => plain("a kubelet has no serving certificate", "Check the kubelets' certificate requests, and approve those that are genuine."),
        Problem::DnsUnreachable | Problem::Unresolved if ["None", "Default"].contains(&pod.template.dns_policy.as_str()) => (
            format!("names do not resolve, and with dnsPolicy {} it does not use the cluster's DNS", pod.template.dns_policy),
            "Set dnsPolicy to ClusterFirst, or correct the name servers in dnsConfig.".into(),
        ),
        Problem::DnsUnreachable | Problem::Unresolved if pod.template.host_network && pod.template.dns_policy != "ClusterFirstWithHostNet" => {
            plain("names do not resolve, and on the host's network it uses the node's DNS", "Set dnsPolicy to ClusterFirstWithHostNet.")
        }
        Problem::DnsUnreachable => plain("no DNS server answers", "Check the cluster's DNS pods, their upstream servers, and the network from this pod's node to them."),
        Problem::Unresolved => (format!("{target} does not resolve"), format!("Correct that name, or add it to DNS.{given}")),
        Problem::TooManyConnections => (format!("{target} has too many connections"), "Shrink the callers' pools, or raise the server's connection limit.".into()),
        Problem::ReadOnlyServer => (format!("{target} is read-only"), format!("Call the primary, or make the server writable again.{given}")),
        Problem::Credentials => (
            format!("{target} refuses its credentials"),
            "Make the user and password that it is given match the server's. A database keeps its first password when the Secret changes.".into(),
        ),
        Problem::CertificateExpired => plain("a certificate has expired", "Renew the certificate that the error names. If it is not due, check the node's clock."),
        Problem::CertificateUntrusted => (format!("it does not trust the certificate of {target}"), "Give it the authority that signed that certificate, and call the server by a name that is in it.".into()),
        Problem::NoSpace => plain("a disk is full", "Free space where it writes, or raise the sizeLimit of that emptyDir."),
        Problem::ReadOnly => match mount {
            Some(mount) => (format!("it writes to {path}, on the read-only volume {}", mount.name), "Write elsewhere, or mount a writable volume there. A ConfigMap or Secret is always read-only.".into()),
            None if container.security_context.read_only_root_filesystem => (
                format!("it writes to {path}, and readOnlyRootFilesystem is set"),
                "Mount an emptyDir at that folder, which keeps the rest of the root read-only.".into(),
            ),
            None => plain("a file system is read-only", "Mount a writable volume where it writes. A disk also turns read-only after I/O errors."),
        },
        Problem::TooManyFiles => plain(
            "it has too many open files",
            "If it fails as it starts, raise fs.inotify.max_user_instances and max_user_watches on the node. Otherwise raise its limit, or mend the leak.",
        ),
        Problem::AddressInUse => port_conflict(pod, container, &error.subject),
        Problem::PermissionDenied => match mount {
            Some(mount) => (format!("permission is denied on volume {}", mount.name), "Set fsGroup, or make the volume's files belong to the user that it runs as.".into()),
            None => plain("permission is denied", "Run it as the user that the image is built for, or mount an emptyDir where it writes. A port below 1024 needs NET_BIND_SERVICE."),
        },
        Problem::NoQuorum => plain("it has no quorum", "Bring back the other members, and check that they reach each other through the headless Service."),
        Problem::Refused => (format!("{target} refuses the connection"), format!("Check that the server runs, and listens on that port.{given}")),
        Problem::TimedOut => (format!("{target} does not answer"), format!("Check the address, and the firewalls and policies on the way.{given}")),
        Problem::Unreachable => (format!("it cannot connect to {target}"), format!("Check the address and the port, and that the server runs.{given}")),
        Problem::Waiting => plain("it waits for something", "Start what it waits for, or correct that address."),
        Problem::VariableUnset => (
            format!("variable {} is not set", quoted(&error.subject)),
            format!("Give {} that variable, in env or through envFrom.", container_name(container)),
        ),
        Problem::BadFlag => plain("it does not know a flag", "Correct the args, or use the version of the image that they were written for."),
        Problem::BadConfiguration => plain("its configuration is not valid", "Find the quoted setting in its ConfigMap or Secret and correct it, or restore the version that last worked."),
        Problem::OutOfMemory => plain("its heap is full", "Raise its heap size, and the memory limit with it."),
        Problem::FileMissing => (format!("{path} does not exist"), "Mount that file, or correct the path. A volume hides what the image has under it.".into()),
        Problem::FileExists => plain("a file already exists", "An emptyDir outlives a container's restart, so make that step repeatable. Deleting the pod gives it a new one."),
        Problem::Aftermath => plain("it gives up", "Read the lines before that one."),
    }
}

fn port_conflict(pod: &Pod, container: &Container, port: &Name) -> (String, String) {
    let others = || pod.template.containers.iter().filter(|it| it.name != container.name && !it.runs_once());
    let is_wanted = |it: &Port| {
        if port.is_empty() { container.port(&it.container_port).is_some() } else { it.container_port == *port }
    };
    let rival = others()
        .find(|it| it.ports.iter().any(is_wanted))
        .or(others().next().filter(|_| others().count() == 1 && !pod.template.host_network));
    let port = port.nonempty().map_or("its port".into(), |port| format!("port {port}"));
    match rival {
        Some(rival) => (
            format!("{port} is already in use, by container {}", rival.name),
            "The containers of a pod share their ports. Give one of the two another.".into(),
        ),
        None if pod.template.host_network => (
            format!("{port} is already in use on node {}", pod.node),
            "Find what listens there with `ss -ltnp` on the node, or use another port.".into(),
        ),
        None => (
            format!("{port} is already in use"),
            "Something else in the pod listens there. Give one of the two another port.".into(),
        ),
    }
}
