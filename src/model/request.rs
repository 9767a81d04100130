//! Questions that no watch answers: what to ask the API server, and what is kept of its answer.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::api_path::{self, escape};
use super::decode::Content;
use super::messages::LogLine;
use super::{ApiAnswer, Kind, Meta, Name, Output, Ref, Text, Uid, decode};

/// The most objects being deleted that one answer keeps.
const MOST_KEPT: usize = 100;

/// Where the API serves a kind.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Served {
    pub kind: Kind,
    pub version: Name,
    pub plural: Name,
}

impl Served {
    /// `pods`, `widgets.example.com`.
    pub fn resource(&self) -> String {
        if self.kind.group().is_empty() {
            self.plural.to_string()
        } else {
            format!("{}.{}", self.plural, self.kind.group())
        }
    }

    fn path(&self, namespace: &str) -> String {
        api_path::collection(self.kind.group(), &self.version, namespace, &self.plural)
    }
}

/// One GET request.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Request {
    /// Does this object exist? The API server is asked, whatever the model holds.
    Exists { served: Served, object: Ref },
    /// Does this resource list, and which of its objects are being deleted? An empty namespace means all.
    List { served: Served, namespace: Name },
    /// The last lines of a container's log.
    Log { pod: Ref, container: Name, previous: bool, lines: u32 },
    /// The API server's own checks.
    Readyz,
    /// A kubelet's configuration. It needs `nodes/proxy`, so the operator never asks.
    KubeletConfig { node: Name },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// Something points at it. Asked first, and again every few seconds while it is needed.
    Suspect,
    /// It only adds to a finding's evidence. Asked again every few minutes.
    Detail,
    /// It is about something new, which may soon change. Asked again every few seconds, when there is time.
    Fresh,
    /// Nothing points at it. Asked when there is time, and again every half hour.
    Routine,
}

impl Urgency {
    /// How long an answer stands before the request is sent again.
    pub fn refresh_seconds(self) -> u32 {
        match self {
            Self::Suspect => 4,
            Self::Detail => 3 * 60,
            Self::Fresh => 10,
            // With the time that 1,000 of these take, each is asked within half an hour.
            Self::Routine => 25 * 60,
        }
    }
}

/// A request that a rule needs answered, and how soon.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Need {
    pub urgency: Urgency,
    pub request: Request,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Exists {
        uid: Uid,
        deleting: bool,
    },
    /// The objects being deleted, oldest first. `complete` is false where there were more objects than one page.
    Listed {
        deleting: Vec<(Ref, Meta)>,
        complete: bool,
        /// It has objects, deleted or not.
        #[serde(default)]
        any: bool,
    },
    Text(Text),
    /// A container's log.
    Output(Box<Output>),
    NotFound,
    Forbidden,
    /// This one request failed while the API server as a whole answers. The code is 0 for a broken or hanging stream.
    Failed {
        code: u16,
        message: Text,
    },
}

impl Answer {
    /// Whether an object that the earlier list showed being deleted has gone.
    pub(super) fn shows_progress_since(&self, earlier: &Self) -> bool {
        let (Self::Listed { deleting, .. }, Self::Listed { deleting: before, .. }) = (self, earlier) else {
            return false;
        };
        before.iter().any(|(object, _)| deleting.iter().all(|(other, _)| other != object))
    }
}

impl Request {
    /// How much of a failing container's log is read.
    pub const LOG_LINES: u32 = 200;

    /// How much of the controller manager's log is searched for the garbage collector's lines.
    pub const COLLECTOR_LINES: u32 = 2000;

    pub fn path(&self) -> String {
        match self {
            Self::Exists { served, object } => format!("{}/{}", served.path(&object.namespace), escape(&object.name)),
            Self::List { served, namespace } => format!("{}?limit=250", served.path(namespace)),
            Self::Log { pod, container, previous, lines } => {
                let (namespace, name, container) = (escape(&pod.namespace), escape(&pod.name), escape(container));
                // `limitBytes` would keep the start of these lines, and cut off the end that tells why.
                let query = format!("container={container}&previous={previous}&tailLines={lines}");
                format!("/api/v1/namespaces/{namespace}/pods/{name}/log?{query}")
            }
            Self::Readyz => "/readyz?verbose".into(),
            Self::KubeletConfig { node } => format!("/api/v1/nodes/{}/proxy/configz", escape(node)),
        }
    }

    /// For a log, the same request with `previous` turned round.
    pub(super) fn of_the_other_run(&self) -> Option<Self> {
        let Self::Log { pod, container, previous, lines } = self.clone() else { return None };
        Some(Self::Log { pod, container, previous: !previous, lines })
    }

    pub fn accept(&self) -> &'static str {
        match self {
            Self::Exists { .. } => "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1,application/json",
            Self::List { .. } => "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json",
            _ => "*/*",
        }
    }

    /// The resource that it reads, as RBAC spells it.
    pub fn resource(&self) -> String {
        match self {
            Self::Exists { served, .. } | Self::List { served, .. } => served.resource(),
            Self::Log { .. } => "pods/log".into(),
            Self::Readyz => "/readyz".into(),
            Self::KubeletConfig { .. } => "nodes/proxy".into(),
        }
    }

    /// What a response means. None where it means nothing about the question, so that an earlier answer stands.
    pub fn read(&self, code: u16, body: &[u8]) -> Option<Answer> {
        let text = String::from_utf8_lossy(body);
        match (self, code) {
            (_, 401) => None,
            (_, 403) => Some(Answer::Forbidden),
            (_, 404) => Some(Answer::NotFound),
            (Self::Readyz, 200 | 500) => Some(lines(&text, 10, |line| line.starts_with("[-]"))),
            (Self::Exists { .. }, 200) => {
                read_meta(body).map(|(_, meta)| Answer::Exists { uid: meta.uid, deleting: meta.deletion.is_some() })
            }
            (Self::List { served, .. }, 200) => read_list(&served.kind, body),
            (Self::Log { lines: Self::COLLECTOR_LINES, .. }, 200) => {
                Some(lines(&text, 2, |line| LogLine::parse(line) == Some(LogLine::CollectorSync)))
            }
            (Self::Log { .. }, 200) => Some(Answer::Output(Output::read(&text).into())),
            (Self::KubeletConfig { .. }, 200) => {
                let config: serde_json::Value = serde_json::from_slice(body).ok()?;
                Some(Answer::Text(Text::new(config.pointer("/kubeletconfig/cgroupDriver")?.as_str()?)))
            }
            // A 429 is throttling, unless the watch cache says that it cannot fill.
            (_, 429) if ApiAnswer::parse(&text) != Some(ApiAnswer::CacheNotFilled) => None,
            _ => {
                let status: serde_json::Value = serde_json::from_slice(body).unwrap_or_default();
                let message = status.get("message").and_then(|message| message.as_str()).unwrap_or(&text);
                Some(Answer::Failed { code, message: Text::new(message) })
            }
        }
    }
}

fn lines(text: &str, most: usize, wanted: impl Fn(&str) -> bool) -> Answer {
    let mut last: Vec<&str> = text.lines().rev().filter(|line| wanted(line)).take(most).collect();
    last.reverse();
    Answer::Text(Text::new(&last.join("\n")))
}

fn read_meta(json: &[u8]) -> Option<(Ref, Meta)> {
    let decoded = decode(&Kind::default(), json, &Default::default()).ok()?;
    if let Content::Object(meta, _) = decoded.content { Some((decoded.key, meta)) } else { None }
}

fn read_list(kind: &Kind, body: &[u8]) -> Option<Answer> {
    #[derive(Deserialize)]
    struct List<'j> {
        #[serde(default)]
        metadata: Page,
        #[serde(borrow)]
        items: Option<Vec<&'j RawValue>>,
    }
    #[derive(Default, Deserialize)]
    struct Page {
        r#continue: Option<String>,
    }
    let list: List = serde_json::from_slice(body).ok()?;
    let any = list.items.as_ref().is_some_and(|items| !items.is_empty());
    let objects = list.items.into_iter().flatten().filter_map(|item| read_meta(item.get().as_bytes()));
    let mut deleting: Vec<(Ref, Meta)> = objects
        .filter(|(_, meta)| meta.deletion.is_some())
        .map(|(key, meta)| (Ref { kind: kind.clone(), ..key }, meta))
        .collect();
    deleting.sort_by(|a, b| (a.1.created, &a.0).cmp(&(b.1.created, &b.0)));
    let complete = deleting.len() <= MOST_KEPT && list.metadata.r#continue.is_none_or(|token| token.is_empty());
    deleting.truncate(MOST_KEPT);
    Some(Answer::Listed { deleting, complete, any })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_change_the_path() {
        let served = Served { kind: Kind::REPLICA_SET, version: "v1".into(), plural: "replicasets".into() };
        for (name, escaped) in [("../secrets?x", "..%2Fsecrets%3Fx"), ("..", "%2E%2E"), ("web-1.2", "web-1.2")] {
            let request = Request::Exists { served: served.clone(), object: Ref::new(Kind::REPLICA_SET, "shop", name) };
            assert_eq!(request.path(), format!("/apis/apps/v1/namespaces/shop/replicasets/{escaped}"));
        }
    }

    #[test]
    fn throttling_is_no_answer_but_a_cache_that_cannot_fill_is() {
        assert_eq!(Request::Readyz.read(429, b"Too many requests"), None);
        let stuck = Request::Readyz.read(429, br#"{"message":"storage is (re)initializing"}"#);
        assert_eq!(stuck, Some(Answer::Failed { code: 429, message: Text::new("storage is (re)initializing") }));
    }
}
