//! Makes the conditions of a status, so that their generation and times are right by construction.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::Condition;

use crate::api::Status;
use crate::model::Time;

pub struct Conditions<'s> {
    pub previous: Option<&'s Status>,
    pub generation: Option<i64>,
    pub now: Time,
}

impl Conditions<'_> {
    /// A condition whose status has not changed keeps its `lastTransitionTime`.
    pub fn make(&self, type_: &str, status: &str, reason: &str, message: String) -> Condition {
        let mut earlier = self.previous.into_iter().flat_map(|previous| &previous.conditions);
        let unchanged = earlier.find(|condition| condition.type_ == type_ && condition.status == status);
        Condition {
            type_: type_.into(),
            status: status.into(),
            reason: reason.into(),
            message,
            observed_generation: self.generation,
            last_transition_time: unchanged.map_or(self.now.into(), |earlier| earlier.last_transition_time.clone()),
        }
    }
}
