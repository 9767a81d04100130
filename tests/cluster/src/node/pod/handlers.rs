//! What a container answers on a port: for real where it is a process, and by its program otherwise.

use std::time::Duration;

use k8s_openapi::api::core::v1::HTTPGetAction;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use super::Worker;

pub enum Answer {
    Status(u16),
    Refused,
    Silence,
}

/// Where a probe or hook connects.
pub struct Target {
    ip: String,
    port: i32,
    /// None for a bare connection.
    path: Option<String>,
}

impl Target {
    /// Go's error for a connection that is refused.
    pub fn refusal(&self) -> String {
        self.in_request(&format!("dial tcp {}:{}: connect: connection refused", self.ip, self.port))
    }

    pub fn in_request(&self, error: &str) -> String {
        match &self.path {
            Some(path) => format!("Get \"http://{}:{}{path}\": {error}", self.ip, self.port),
            None => error.to_owned(),
        }
    }

    async fn ask(&self) -> Option<u16> {
        let mut stream = TcpStream::connect(format!("{}:{}", self.ip, self.port)).await.ok()?;
        let Some(path) = &self.path else { return Some(200) };
        let request =
            format!("GET {path} HTTP/1.1\r\nHost: {}\r\nUser-Agent: kube-probe\r\nConnection: close\r\n\r\n", self.ip);
        stream.write_all(request.as_bytes()).await.ok()?;
        BufReader::new(stream).lines().next_line().await.ok()??.split(' ').nth(1)?.parse().ok()
    }
}

impl Worker {
    /// Fails with Go's error for a name that the container does not declare.
    pub(super) fn target(&self, index: usize, port: &IntOrString, path: Option<String>) -> Result<Target, String> {
        let port = match port {
            IntOrString::Int(number) => *number,
            IntOrString::String(name) => {
                let declared =
                    self.containers[index].spec.ports.iter().flatten().find(|port| port.name.as_ref() == Some(name));
                declared.ok_or(format!("strconv.Atoi: parsing \"{name}\": invalid syntax"))?.container_port
            }
        };
        Ok(Target { ip: self.sandbox.ip.clone().unwrap_or_default(), port, path })
    }

    pub(super) fn http_target(&self, index: usize, get: &HTTPGetAction) -> Result<Target, String> {
        self.target(index, &get.port, Some(get.path.clone().unwrap_or_else(|| "/".to_owned())))
    }

    /// Any container of the pod may be the one that listens.
    pub(super) async fn connect(&self, target: &Target, patience: Duration) -> Answer {
        if self.sandbox.network.is_some() {
            return match tokio::time::timeout(patience, target.ask()).await {
                Ok(status) => status.map_or(Answer::Refused, Answer::Status),
                Err(_) => Answer::Silence,
            };
        }
        let mut runs = self.containers.iter().filter_map(|container| container.running());
        let Some(run) =
            runs.find(|run| run.program.ports.contains(&target.port) && run.since.elapsed() >= run.program.warm_up)
        else {
            return Answer::Refused;
        };
        match run.program.answers.iter().find(|(path, _)| Some(path) == target.path.as_ref()) {
            Some((_, status)) => status.map_or(Answer::Silence, Answer::Status),
            None => Answer::Status(200),
        }
    }
}
