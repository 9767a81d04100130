//! Prints each figure as a row of a Markdown table, as soon as it is known.

use anyhow::Result;

#[derive(Clone, Copy)]
pub enum Unit {
    Mebibytes,
    Seconds,
    Milliseconds,
    Count,
}

pub struct Row {
    figure: String,
    value: f64,
    unit: Unit,
    baseline: Option<(String, f64)>,
    /// The text of each target, and whether it is met.
    targets: Vec<(String, bool)>,
}

pub fn heading(pods: u32) -> Result<()> {
    let cpus = std::fs::read_to_string("/proc/cpuinfo")?;
    let model = cpus.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let cores = std::thread::available_parallelism()?;
    println!("\n{pods} pods, on {cores} cores of {}\n", model.map_or("an unnamed processor", |(_, name)| name));
    println!("| Figure | Measured | Baseline | Ratio | Target |\n|---|---|---|---|---|");
    Ok(())
}

impl Unit {
    fn show(self, value: f64) -> String {
        match self {
            Self::Mebibytes => format!("{value:.1} MiB"),
            Self::Seconds => format!("{value:.3} s"),
            Self::Milliseconds => format!("{value:.2} ms"),
            Self::Count => format!("{value}"),
        }
    }
}

impl Row {
    pub fn new(figure: impl Into<String>, value: f64, unit: Unit) -> Self {
        Self { figure: figure.into(), value, unit, baseline: None, targets: Vec::new() }
    }

    pub fn at_most(mut self, limit: f64) -> Self {
        self.targets.push((format!("≤ {}", self.unit.show(limit)), self.value <= limit));
        self
    }

    pub fn against(mut self, name: impl Into<String>, baseline: f64, highest_ratio: Option<f64>) -> Self {
        self.targets.extend(highest_ratio.map(|ratio| (format!("≤ {ratio}×"), self.value <= ratio * baseline)));
        Self { baseline: Some((name.into(), baseline)), ..self }
    }

    pub fn print(self) {
        let Self { figure, value, unit, baseline, targets } = self;
        let ratio = baseline.as_ref().map(|(_, baseline)| format!("{:.3}", value / baseline)).unwrap_or_default();
        let baseline = baseline.map(|(name, baseline)| format!("{}, {name}", unit.show(baseline))).unwrap_or_default();
        let verdict = |(target, met): &(String, bool)| format!("{target}: {}", if *met { "met" } else { "**missed**" });
        let targets = targets.iter().map(verdict).collect::<Vec<_>>().join("; ");
        println!("| {figure} | {} | {baseline} | {ratio} | {targets} |", unit.show(value));
    }
}
