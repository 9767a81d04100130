//! Why a lifecycle hook failed.

use serde::Deserialize;

use super::Connection;
use super::cut::unescaped;
use crate::knowledge::matcher::{Message, Wordings, table};
use crate::text::Name;

pub(super) static HOOKS: Wordings<HookError> = table!("messages/hooks.yaml");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HookStage {
    PostStart,
    PreStop,
}

/// In order, from the one that says least about the cause to the one that says most.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
    NotInImage(#[serde(skip)] Name),
}

impl HookError {
    pub fn parse(message: &str) -> Self {
        // The hook's command is given twice before the cause, and may hold any words.
        let Some((hook, error)) = message.split_once(" failed - error: ") else {
            return if message.len() <= "PostStartHook failed".len() { Self::Withheld } else { Self::Other };
        };
        let exit = error.split_once("' exited with ").map(|(_, exit)| exit);
        let cause = Message::new(exit.unwrap_or(error));
        match HOOKS.find(&cause) {
            Some((Self::NotInImage(_), found)) => Self::NotInImage(found.name()),
            Some((error, _)) => error,
            None if let Some(code) = exit.and_then(|exit| exit.split([':', ',', ' ']).next()?.parse().ok()) => {
                Self::Exited(code)
            }
            None if hook.to_ascii_lowercase().contains("http lifecycle hook") => {
                Connection::parse(&cause).map_or(Self::Other, Self::Http)
            }
            None => Self::Other,
        }
    }
}

/// What the hook printed, from the kubelet's full message.
pub fn hook_output(message: &str) -> Option<String> {
    let (_, rest) = message.split_once("' exited with ")?.1.split_once(':')?;
    let (stderr, quoted) = rest.split_once(", message: ").unwrap_or((rest, ""));
    [stderr, quoted.trim_matches('"')].into_iter().map(unescaped).find(|output| !output.is_empty())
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
        assert_eq!(hook_output(&exec(r#"command 'x' exited with 1: , message: "no\r\n""#)).as_deref(), Some("no"));
        assert_eq!(hook_output(&exec(r#"command 'x' exited with 137: , message: """#)), None);
        let absent =
            exec(r#"command 'sh' exited with 126: , message: "exec: \"sh\": executable file not found in $PATH""#);
        assert_eq!(HookError::parse(&absent), HookError::NotInImage("sh".into()));
        let http = concat!(
            r#"Http lifecycle hook (/up) for Container "c" in Pod "p" failed - error: "#,
            "Get http://a/up: dial tcp a: connect: connection refused"
        );
        assert_eq!(HookError::parse(http), HookError::Http(Connection::Refused));
        for bare in ["", "PostStartHook failed", "PreStopHook failed"] {
            assert_eq!(HookError::parse(bare), HookError::Withheld);
        }
    }
}
