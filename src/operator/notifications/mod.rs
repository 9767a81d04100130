//! Sends the notifications that wait in the outbox to one webhook.

mod message;
mod webhook;

use std::convert::Infallible;

pub(super) use message::body;
pub(super) use webhook::Webhook;

use super::outbox::Delivery;
use super::state::State;

pub(super) async fn send(state: &State, webhook: Option<Webhook>) -> Infallible {
    let Some(webhook) = webhook else { return std::future::pending().await };
    loop {
        let message = state.next_in_outbox(|outbox, now| outbox.next_message(now, state.is_leader())).await;
        let _under_way = state.delivery.lock().await;
        let news: Vec<_> = message.iter().map(|item| &item.news).collect();
        let (result, delivery) = match webhook.post(body(&news, &state.options).to_string()).await {
            Ok(()) => ("ok", Delivery::Done),
            Err(refusal) => {
                tracing::warn!("notify the webhook: {}", refusal.cause);
                ("retried", Delivery::Failed(refusal.retry_after))
            }
        };
        let is_given_up = state.change_outbox(|outbox| outbox.settle_message(&message, delivery, state.now()));
        if is_given_up {
            tracing::warn!(changes = message.len(), "dropped a notification that the webhook keeps refusing");
        }
        state.counters.count_notifications(if is_given_up { "error" } else { result }, 1);
        state.wake_writer();
    }
}
