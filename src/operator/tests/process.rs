//! One installation of the operator: its stored diagnosis, its receivers, and whichever process leads just now.
//! The term, the ledger, the outbox and the writer are the real ones.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use kube::runtime::{reflector, watcher};
use serde_json::{Value, json};
use tokio::time::Instant;

use super::watches::Watches;
use super::world::{Part, World};
use crate::api::{Severity, Status};
use crate::diagnosis::{Change, Keep};
use crate::model::{MINUTE, Time};
use crate::operator::fake_server::FakeServer;
use crate::operator::outbox::{Delivery, Item, Outbox};
use crate::operator::pace::MAX_GAP;
use crate::operator::state::{Role, State};
use crate::operator::stored::StoredDiagnosis;
use crate::operator::term::Term;
use crate::operator::writer::Writer;
use crate::operator::{controller, events, notifications};
use crate::text::{Kind, Text};

const PATH: &str = "/apis/kube-diagnose.dev/v1alpha1/clusterdiagnoses/cluster";

/// One thing that was told of a finding.
pub type Told = (Change, Severity);
/// What was told of each finding, by its rule and culprit.
pub type Story = BTreeMap<String, Vec<Told>>;

pub struct Installation {
    server: FakeServer,
    flags: &'static [&'static str],
    leader: Option<Process>,
    /// The watches of a replica that stands by.
    standby: Option<Watches>,
    pub chat: Story,
    pub events: Story,
    /// The text of each notification, and the note of each Event by the Event's name.
    pub messages: Vec<String>,
    pub notes: BTreeMap<String, String>,
    /// The receiver's next answers. After those it accepts.
    pub answers: Vec<Delivery>,
}

struct Process {
    state: Arc<State>,
    watches: Watches,
    term: Term,
    writer: Writer,
    wake_at: Option<Time>,
    spec: Value,
}

impl Installation {
    pub fn new(world: &World, flags: &'static [&'static str]) -> Self {
        let server = FakeServer::default();
        server.put(PATH, json!({"metadata": {"name": "cluster"}}));
        let (chat, events, messages, notes, answers) = Default::default();
        let mut new = Self { server, flags, leader: None, standby: None, chat, events, messages, notes, answers };
        new.start(world, 0);
        new
    }

    pub fn status(&self) -> Status {
        serde_json::from_value(self.server.get(PATH)["status"].take()).unwrap_or_default()
    }

    pub fn change_status(&self, change: impl FnOnce(&mut Value)) {
        let mut object = self.server.get(PATH);
        change(&mut object["status"]);
        self.server.put(PATH, object);
    }

    pub fn writes(&self) -> usize {
        self.server.log().len()
    }

    pub fn has_told_all(&self) -> bool {
        self.leader.as_ref().is_some_and(|leader| leader.state.outbox().is_empty())
    }

    pub fn add_standby(&mut self, world: &World, delay: u32) {
        self.standby = Some(Watches::start(world.now, delay));
    }

    /// The standby takes over, or else a new process, whose lists and answers take `delay` seconds.
    pub fn start(&mut self, world: &World, delay: u32) {
        let (state, _) = self.server.replica(self.flags);
        state.set_role(Role::Leader { until: Instant::now() + Duration::from_secs(1 << 24) });
        let watches = self.standby.take().unwrap_or_else(|| Watches::start(world.now, delay));
        let (term, writer) = (Term::new(None, world.now), Writer::new(state.clone()));
        self.leader = Some(Process { state, watches, term, writer, wake_at: None, spec: Value::Null });
    }

    /// The cluster takes no more writes, so the leader loses its Lease.
    pub fn fill_etcd(&self) {
        let state = &self.leader.as_ref().unwrap().state;
        state.set_write_error(Some(Text::new("etcdserver: mvcc: database space exceeded")));
        state.set_role(Role::Unelected);
    }

    /// Another replica has taken the Lease. Gives what the last leader still has to tell.
    pub fn stand_by(&mut self, world: &World) -> Vec<Change> {
        let Process { state, watches, term, .. } = self.leader.take().unwrap();
        term.end(&state, &watches, world.now);
        let message = state.outbox().next_message(world.now.plus(MINUTE), false);
        message.into_iter().flatten().map(|item| item.news.change).collect()
    }

    /// SIGKILL.
    pub fn kill(&mut self) {
        self.leader = None;
    }

    /// SIGTERM.
    pub async fn stop(&mut self, world: &World) {
        let Some(mut leader) = self.leader.take() else { return };
        leader.show_diagnosis(&self.server, world);
        leader.term.pass(&leader.state, &leader.watches, Keep::All, world.now);
        leader.state.change_outbox(Outbox::store_soon);
        controller::write_all(&leader.state, &leader.writer).await;
    }

    /// All that the leader does in a few seconds.
    pub async fn tick(&mut self, world: &World, objects: &[Value], unreadable: Option<&Kind>) {
        if let Some(watches) = &self.standby {
            watches.sync(world, objects, unreadable);
        }
        let Some(leader) = &mut self.leader else { return };
        let has_changed = leader.watches.sync(world, objects, unreadable) || leader.spec != world.spec;
        leader.show_diagnosis(&self.server, world);
        if has_changed || leader.wake_at.is_none_or(|due| due <= world.now) {
            let due = leader.term.pass(&leader.state, &leader.watches, Keep::OnlyOurs, world.now);
            leader.wake_at = due.into_iter().chain([world.now.plus(MAX_GAP.as_secs() as u32)]).min();
        }
        controller::write_all(&leader.state, &leader.writer).await;

        let state = leader.state.clone();
        while let Some(message) = state.change_outbox(|outbox| outbox.next_message(world.now, true)) {
            let delivery = self.answers.pop().unwrap_or(Delivery::Done);
            if delivery == Delivery::Done {
                for item in &message {
                    note(&mut self.chat, item);
                }
                let news: Vec<_> = message.iter().map(|item| &item.news).collect();
                self.messages.push(notifications::body(&news, &state.options)["text"].as_str().unwrap().into());
            }
            state.change_outbox(|outbox| outbox.settle_message(&message, delivery, world.now));
        }
        while let Some(event) = state.change_outbox(|outbox| outbox.next_event(world.now)) {
            // The API server refuses a second Event of one name.
            let is_new = self.notes.insert(events::name(&event), events::words(&event).2).is_none();
            if is_new && event.workload.is_none() {
                note(&mut self.events, &event);
            }
            state.change_outbox(|outbox| outbox.settle_event(&event, Delivery::Done, world.now));
        }
        if state.outbox().needs_storing() {
            leader.show_diagnosis(&self.server, world);
            controller::write_all(&leader.state, &leader.writer).await;
        }
    }
}

impl Process {
    /// What its watch of the diagnoses brings.
    fn show_diagnosis(&mut self, server: &FakeServer, world: &World) {
        let mut object = server.get(PATH);
        (object["spec"], self.spec) = (world.spec.clone(), world.spec.clone());
        let (store, mut writer) = reflector::store::<StoredDiagnosis>();
        writer.apply_watcher_event(&watcher::Event::Apply(serde_json::from_value(object).unwrap()));
        self.state.diagnoses.send_replace(Some(store));
    }
}

fn note(story: &mut Story, Item { news, .. }: &Item) {
    let about = format!("{} {}", news.headline.rule(), news.headline.culprit());
    story.entry(about).or_default().push((news.change, news.headline.severity()));
}

/// An operator with these flags, that has watched these parts be broken for six minutes.
pub async fn with_broken(parts: &[Part], flags: &'static [&'static str]) -> (World, Installation) {
    let mut world = World::new();
    let mut operator = Installation::new(&world, flags);
    run(&mut world, &mut [&mut operator], 30, None).await;
    for part in parts {
        world.toggle(*part);
    }
    run(&mut world, &mut [&mut operator], 360, None).await;
    (world, operator)
}

/// Lets this many seconds pass, five at a time.
pub async fn run(world: &mut World, all: &mut [&mut Installation], seconds: u32, unreadable: Option<&Kind>) {
    for _ in 0..seconds.div_ceil(5) {
        let objects = world.objects();
        for installation in all.iter_mut() {
            installation.tick(world, &objects, unreadable).await;
        }
        world.tick(5);
    }
}
