//! A finding as a user reads it: from JSON, with none of the product's types.

use std::fmt;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

/// Dereferences to its JSON, so `finding["severity"]` works.
#[derive(Clone, PartialEq)]
pub struct Finding(Value);

impl Finding {
    /// The findings of a ClusterDiagnosis.
    pub fn all_in(diagnosis: &Value) -> Vec<Self> {
        diagnosis["status"]["findings"].as_array().into_iter().flatten().cloned().map(Self).collect()
    }

    pub fn id(&self) -> &str {
        self["id"].as_str().unwrap_or_default()
    }

    /// `RULE KIND[/NAMESPACE]/NAME`.
    pub fn verdict(&self) -> String {
        let culprit: Vec<_> =
            ["kind", "namespace", "name"].iter().filter_map(|key| self["culprit"][key].as_str()).collect();
        format!("{} {}", self["rule"].as_str().unwrap_or_default(), culprit.join("/"))
    }

    /// The namespaces of its culprit and of what it affects.
    pub fn namespaces(&self) -> Vec<&str> {
        let culprit = &self["culprit"];
        let own = if culprit["kind"] == "Namespace" { &culprit["name"] } else { &culprit["namespace"] };
        self["affected"]["namespaces"].as_array().into_iter().flatten().chain([own]).filter_map(Value::as_str).collect()
    }

    fn steps(&self) -> &[Value] {
        self["remediations"].as_array().map_or(&[], Vec::as_slice)
    }

    pub fn commands(&self) -> impl Iterator<Item = &str> {
        self.steps().iter().filter_map(|step| step["command"].as_str())
    }

    /// The command of the first fix that has one.
    pub fn fix(&self) -> Result<&str> {
        let mut fixes = self.steps().iter().filter(|step| step["type"] == "fix");
        fixes.find_map(|fix| fix["command"].as_str()).with_context(|| format!("no command fixes {self:?}"))
    }

    /// Fails unless the text appears somewhere in the finding.
    pub fn must_mention(&self, text: &str) -> Result<()> {
        ensure!(self.mentions(text), "no mention of {text:?} in {self:?}");
        Ok(())
    }

    pub fn must_not_mention(&self, text: &str) -> Result<()> {
        ensure!(!self.mentions(text), "a mention of {text:?} in {self:?}");
        Ok(())
    }

    /// Fails unless a field such as `severity` has this value.
    pub fn must_have(&self, field: &str, value: &str) -> Result<()> {
        ensure!(self[field] == value, "the {field} is not {value} in {self:?}");
        Ok(())
    }

    /// Fails unless its sample of what it affects has an object of this kind whose name starts so.
    pub fn must_affect(&self, kind: &str, name: &str) -> Result<()> {
        let mut sample = self["affected"]["sample"].as_array().into_iter().flatten();
        let is_named = |object: &Value| object["name"].as_str().is_some_and(|whole| whole.starts_with(name));
        ensure!(
            sample.any(|object| object["kind"] == kind && is_named(object)),
            "no {kind} {name} is affected in {self:?}"
        );
        Ok(())
    }

    /// The command of its last remediation, which must be marked destructive and come after a milder one.
    pub fn last_resort(&self) -> Result<&str> {
        let [first, .., last] = self.steps() else { bail!("no choice of steps in {self:?}") };
        ensure!(first["risk"] != "destructive" && last["risk"] == "destructive", "no safe order in {self:?}");
        last["command"].as_str().with_context(|| format!("the last step has no command in {self:?}"))
    }

    pub fn mentions(&self, text: &str) -> bool {
        fn holds(value: &Value, text: &str) -> bool {
            match value {
                Value::String(string) => string.contains(text),
                Value::Array(items) => items.iter().any(|item| holds(item, text)),
                Value::Object(fields) => fields.values().any(|field| holds(field, text)),
                _ => false,
            }
        }
        holds(self, text)
    }
}

impl std::ops::Deref for Finding {
    type Target = Value;

    fn deref(&self) -> &Value {
        &self.0
    }
}

impl fmt::Debug for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#}", self.0)
    }
}
