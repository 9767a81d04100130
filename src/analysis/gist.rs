//! Cuts an error down to the part that says what is wrong, so that it fits in a summary.

/// What a summary has room for beside its own words.
const ROOM: usize = 110;

/// What the layers on the way put before an error. Everything up to the last of them is dropped.
const WRAPPERS: &[&str] = &[
    "\" : ",
    " desc = ",
    "Output: ",
    "is forbidden: ",
    "Error creating: ",
    "Error: ",
    "Error response from daemon: ",
    "container init: ",
    "process caused: ",
    "load balancer: ",
    "network for sandbox ",
];

/// The innermost error. Go wraps errors from the left, so where that is still long, its end is what is kept.
pub fn gist(message: &str) -> String {
    if let Some(said) = of_cloud(message) {
        return said;
    }
    let inner = WRAPPERS.iter().filter_map(|wrapper| Some(message.rsplit_once(wrapper)?.1));
    let inner = inner.filter(|inner| !inner.trim().is_empty()).min_by_key(|inner| inner.len()).unwrap_or(message);
    // A sandbox's ID, in quotes, follows its wrapper.
    let inner = inner.strip_prefix('"').and_then(|rest| rest.split_once("\": ")).map_or(inner, |(_, cause)| cause);
    let inner = inner.trim().trim_end_matches(['"', '\'', '\\']).trim().trim_end_matches(": unknown");
    let tails = [inner].into_iter().chain(inner.match_indices(": ").filter_map(|(at, _)| inner.get(at + 2..)));
    // A last part such as `permission denied` says too little by itself.
    let informative = tails.filter(|tail| tail.len() >= 30);
    informative.clone().find(|tail| tail.len() <= ROOM).or(informative.last()).unwrap_or(inner).into()
}

/// Clouds answer in JSON, with a code and a message.
fn of_cloud(message: &str) -> Option<String> {
    let field = |name: &str| {
        let value = message.split_once(&format!("\"{name}\":"))?.1.trim_start().strip_prefix('"')?;
        value.split('"').next()
    };
    let said = field("message")?;
    Some(field("code").map_or(said.into(), |code| format!("{code}: {said}")))
}

#[cfg(test)]
mod tests {
    use super::gist;

    #[test]
    fn the_cause_is_kept_and_its_wrappers_are_not() {
        let long = format!(
            "rpc error: code = Unknown desc = {}: error adding a rule for socket: permission denied",
            "layer: ".repeat(30)
        );
        assert!(gist(&long).len() <= 110 && gist(&long).ends_with("error adding a rule for socket: permission denied"));
        assert_eq!(gist(r#"failed to setup network for sandbox "ab12": plugin failed"#), "plugin failed");
        assert_eq!(
            gist(r#"RawError: {"error":{"code": "Quota","message":"No cores left."}}"#),
            "Quota: No cores left."
        );
        assert_eq!(gist("é"), "é");
    }
}
