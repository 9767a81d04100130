//! What will not delete, and the faults of the API that cause it.

pub mod admission_webhook_down;
pub mod api_service_unavailable;
pub mod claim_in_use;
pub mod conversion_webhook_down;
pub mod finalizer_stuck;
pub mod garbage_collector_stalled;
pub mod namespace_stuck;
pub mod objects_stranded;
pub mod owner_reference_invalid;
pub mod pod_stuck_terminating;
pub mod resource_unlistable;
