//! Kubernetes quantities and Go durations.

use std::collections::BTreeMap;
use std::time::Duration;

use k8s_openapi::apimachinery::pkg::api::resource::Quantity;

/// Millicores for `cpu`, else whole units. The API server has already refused what does not parse.
pub fn amount(resource: &str, quantity: &str) -> u64 {
    let (number, suffix) = quantity.split_at(quantity.find(char::is_alphabetic).unwrap_or(quantity.len()));
    let power = |letters: &str, base: f64| letters.find(&suffix[..1]).map_or(1.0, |index| base.powi(index as i32 + 1));
    let scale = match suffix {
        "" => 1.0,
        "m" => 1e-3,
        binary if binary.ends_with('i') => power("KMGTPE", 1024.0),
        _ => power("kMGTPE", 1000.0),
    };
    (number.parse().unwrap_or(0.0) * scale * if resource == "cpu" { 1000.0 } else { 1.0 }).round() as u64
}

pub fn amount_in(list: Option<&BTreeMap<String, Quantity>>, resource: &str) -> Option<u64> {
    Some(amount(resource, &list?.get(resource)?.0))
}

/// As Go prints a duration of whole seconds under an hour.
pub fn go_duration(duration: Duration) -> String {
    match duration.as_secs() {
        seconds @ ..60 => format!("{seconds}s"),
        seconds => format!("{}m{}s", seconds / 60, seconds % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_quantities() {
        assert_eq!([amount("cpu", "800m"), amount("cpu", "1.5")], [800, 1500]);
        assert_eq!(
            [amount("memory", "64Mi"), amount("memory", "2G"), amount("pods", "110")],
            [64 << 20, 2_000_000_000, 110]
        );
    }

    #[test]
    fn prints_back_offs_as_go_does() {
        assert_eq!([10, 80, 300].map(|seconds| go_duration(Duration::from_secs(seconds))), ["10s", "1m20s", "5m0s"]);
    }
}
