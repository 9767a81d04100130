//! Relays watches event by event, and freezes, ends, expires or adds to them.

use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use bytes::Bytes;
use http_body_util::{BodyExt, StreamBody};
use hyper::body::Frame;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{Body, Call, Proxy, status};
use crate::wait::{eventually, secs};

#[derive(Clone)]
pub(super) struct Watch {
    resource: String,
    orders: mpsc::Sender<Order>,
    frozen: Arc<AtomicBool>,
}

#[derive(Clone)]
pub(super) enum Order {
    Add(String),
    Expire,
    End,
}

impl Proxy {
    /// Stands for the `resourceVersion` in an injected object.
    pub const VERSION: char = '§';

    /// The open watches stay open and say nothing more, not even that they have ended.
    pub fn freeze_watches(&self) {
        self.settings().watches.drain(..).for_each(|watch| watch.frozen.store(true, Ordering::Relaxed));
    }

    pub async fn end_watches(&self) {
        self.order_all(Order::End).await;
    }

    /// Tells the open watches that their version has been compacted.
    pub async fn expire_watches(&self) {
        self.order_all(Order::Expire).await;
    }

    async fn order_all(&self, order: Order) {
        let watches = {
            let mut settings = self.settings();
            let watched = settings.calls.iter().filter(|call| call.is_watch());
            settings.owed = watched.map(|call| (call.resource().to_owned(), order.clone())).collect();
            std::mem::take(&mut settings.watches)
        };
        for watch in watches {
            if let Ok(room) = watch.orders.reserve().await {
                self.settings().owed.remove(&watch.resource);
                room.send(order.clone());
            }
        }
    }

    /// Adds an object that the API server does not have to the watch of that resource. Waits for a slow client.
    /// The object is JSON text, since a development build could not encode a storm's worth in time.
    pub async fn inject(&self, resource: &str, object: String) -> Result<()> {
        let room = eventually(secs(30), || async {
            let watch = self.settings().watches.iter().rfind(|watch| watch.resource == resource).cloned();
            Ok(watch.with_context(|| format!("nobody watches {resource}"))?.orders.reserve_owned().await?)
        });
        room.await?.send(Order::Add(object));
        Ok(())
    }

    pub(super) fn relay(&self, call: &Call, upstream: kube::client::Body) -> Body {
        let ((orders, inbox), (lines, mut outbox)) = (mpsc::channel(64), mpsc::channel(64));
        let watch = Watch { resource: call.resource().to_owned(), orders, frozen: Arc::default() };
        let mut settings = self.settings();
        settings.watches.retain(|watch| !watch.orders.is_closed());
        settings.watches.push(watch.clone());
        if let Some(order) = settings.owed.remove(&watch.resource) {
            watch.orders.try_send(order).ok();
        }
        let version = call.parameter("resourceVersion").unwrap_or_default().into();
        tokio::spawn(Relay { proxy: self.clone(), watch, lines, version }.run(upstream, inbox));
        let frames = futures::stream::poll_fn(move |context| {
            outbox.poll_recv(context).map(|line| line.map(|line| Ok(Frame::data(line))))
        });
        StreamBody::new(frames).boxed()
    }
}

struct Relay {
    proxy: Proxy,
    watch: Watch,
    lines: mpsc::Sender<Bytes>,
    /// The last real version. Injected objects carry it, since the client resumes from the last that it saw.
    version: Value,
}

impl Relay {
    async fn run(mut self, mut upstream: kube::client::Body, mut orders: mpsc::Receiver<Order>) -> Option<()> {
        let mut buffer = Vec::new();
        loop {
            tokio::select! {
                () = self.lines.closed() => return None,
                order = orders.recv() => self.obey(order?).await?,
                frame = upstream.frame() => {
                    if self.watch.frozen.load(Ordering::Relaxed) {
                        self.lines.closed().await;
                    }
                    let Some(Ok(frame)) = frame else { break };
                    buffer.extend_from_slice(frame.data_ref()?);
                    while let Some(end) = buffer.iter().position(|byte| *byte == b'\n') {
                        let line: Vec<u8> = buffer.drain(..=end).collect();
                        self.pass_on(serde_json::from_slice(&line).ok()?).await?;
                    }
                }
            }
        }
        orders.close();
        while let Some(order) = orders.recv().await {
            self.obey(order).await?;
        }
        None
    }

    async fn pass_on(&mut self, mut event: Value) -> Option<()> {
        if let Some(version) = event.pointer("/object/metadata/resourceVersion") {
            self.version = version.clone();
        }
        let rewrite = self.proxy.settings().rewrite.clone();
        if let Some(rewrite) = rewrite.filter(|_| event["type"] != "BOOKMARK" && event["type"] != "ERROR") {
            rewrite(&self.watch.resource, &mut event["object"]);
        }
        self.send(&event["type"], &event["object"]).await
    }

    /// `None` ends the watch.
    async fn obey(&self, order: Order) -> Option<()> {
        match order {
            Order::Add(object) => {
                self.send(&json!("ADDED"), &object.replace(Proxy::VERSION, self.version.as_str()?)).await
            }
            Order::Expire => self.send(&json!("ERROR"), &status(410)).await.and(None),
            Order::End => None,
        }
    }

    async fn send(&self, change: &Value, object: &(impl Display + Sync)) -> Option<()> {
        self.lines.send(format!("{{\"type\":{change},\"object\":{object}}}\n").into()).await.ok()
    }
}
