//! Reads a spec from a file, so that it can be tried before it is applied.

use std::io::Read;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde_json::Value;

use super::error::Error;
use crate::api::Spec;
use crate::model::problem_with;

/// The file is a ClusterDiagnosis, its spec, or the chart's values, as YAML or JSON.
pub fn read_spec(path: &Path) -> Result<Spec, Error> {
    let failed = |cause: String| Error::SpecFile { file: path.display().to_string(), cause };
    let mut text = String::new();
    let read = std::fs::File::open(path).and_then(|file| {
        DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .strip_bom(true)
            .build(file)
            .read_to_string(&mut text)
    });
    read.map_err(|cause| failed(cause.to_string()))?;
    let whole: Value = serde_saphyr::from_str(&text)
        .map_err(|cause| failed(cause.to_string().lines().next().unwrap_or_default().into()))?;
    let written = whole.pointer("/diagnosis/spec").or(whole.get("spec")).unwrap_or(&whole);
    if !written.is_object() {
        return Err(failed("it holds no spec".into()));
    }
    let spec: Spec = serde_json::from_value(written.clone()).map_err(|cause| failed(cause.to_string()))?;
    if let Some(field) = unknown_field(written, &serde_json::json!(spec)) {
        return Err(failed(format!("a spec has no field {field}")));
    }
    // An unknown function, like an unknown kind, leaves the rest of the file of use. The diagnosis names it.
    for check in &spec.checks {
        if let Some(problem) = problem_with(check).filter(|problem| problem.is_malformed()) {
            return Err(failed(format!("the check {:?} cannot run: {problem}", check.name)));
        }
    }
    Ok(spec)
}

/// A field that was written and was not read. The API server would refuse it, and here it would pass unnoticed.
fn unknown_field(written: &Value, read: &Value) -> Option<String> {
    let is_empty = |value: &Value| {
        value.is_null()
            || value.as_array().is_some_and(Vec::is_empty)
            || value.as_object().is_some_and(serde_json::Map::is_empty)
    };
    match written {
        Value::Object(fields) => {
            fields.iter().filter(|(_, value)| !is_empty(value)).find_map(|(name, value)| match read.get(name) {
                None => Some(name.clone()),
                Some(read) => unknown_field(value, read).map(|inner| format!("{name}.{inner}")),
            })
        }
        Value::Array(items) => {
            items.iter().zip(read.as_array()?).find_map(|(written, read)| unknown_field(written, read))
        }
        _ => None,
    }
}
