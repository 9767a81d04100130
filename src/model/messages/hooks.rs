//! Why a lifecycle hook failed.

use super::{Connection, Wording, between, word_after};
use crate::model::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HookStage {
    PostStart,
    PreStop,
}

/// From the least telling to the most.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HookError {
    /// The message is empty, or says only that the hook failed.
    Withheld,
    Other,
    /// The container had ended before the hook could run in it.
    ContainerGone,
    /// It sleeps for the pod's whole grace period, so the kubelet cuts it short.
    OutlastsGrace,
    Http(Connection),
    Exited(u8),
    NotInImage(Name),
}

impl HookError {
    pub fn parse(message: &str) -> Self {
        let wording = Wording::of(message);
        // The command comes first, and may hold any words.
        let Some((_, error)) = wording.plain.split_once(" failed - error: ") else {
            return if message.len() <= "PostStartHook failed".len() { Self::Withheld } else { Self::Other };
        };
        let cause = Wording::of(error);
        if let Some(program) = between(error, "exec: \"", "\"").filter(|_| cause.any(&["not found", "no such file"])) {
            return Self::NotInImage(program.into());
        }
        if cause.any(&[
            "stopped container",
            "stopped state",
            "container not running",
            "container_exited",
            "no such container",
        ]) {
            return Self::ContainerGone;
        }
        if let Some(code) = word_after(error, "' exited with ").and_then(|code| code.parse().ok()) {
            return Self::Exited(code);
        }
        Connection::parse(&cause).filter(|_| wording.has("http lifecycle hook")).map_or(Self::Other, Self::Http)
    }
}

/// What the hook printed, from the kubelet's full message.
pub fn hook_output(message: &str) -> Option<String> {
    let (_, rest) = message.split_once("' exited with ")?.1.split_once(':')?;
    let (stderr, quoted) = rest.split_once(", message: ").unwrap_or((rest, ""));
    let output =
        [stderr, quoted.trim_matches('"')].into_iter().map(Wording::of).find(|output| !output.plain.is_empty());
    output.map(|output| output.plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_parse() {
        let exec = |error| {
            format!(r#"Exec lifecycle hook ([sh -c x]) for Container "c" in Pod "p_n(u)" failed - error: {error}"#)
        };
        let exited = exec(r#"command 'sh -c x' exited with 3: , message: "no licence\n""#);
        assert_eq!(HookError::parse(&exited), HookError::Exited(3));
        assert_eq!(hook_output(&exited).as_deref(), Some("no licence"));
        assert_eq!(hook_output(&exec(r#"command 'x' exited with 137: , message: """#)), None);
        let absent =
            exec(r#"command 'sh' exited with 126: , message: "exec: \"sh\": executable file not found in $PATH""#);
        assert_eq!(HookError::parse(&absent), HookError::NotInImage("sh".into()));
        let http = r#"Http lifecycle hook (/up) for Container "c" in Pod "p" failed - error: Get http://a/up: dial tcp a: connect: connection refused"#;
        assert_eq!(HookError::parse(http), HookError::Http(Connection::Refused));
        for bare in ["", "PostStartHook failed", "PreStopHook failed"] {
            assert_eq!(HookError::parse(bare), HookError::Withheld);
        }
    }
}
