//! Draws memory and CPU time against the size of the cluster, as SVG.

use std::fmt::Write;

const PANEL_WIDTH: f64 = 420.0;
const HEIGHT: f64 = 330.0;
/// The edges of a panel's grid.
const LEFT: f64 = 55.0;
const RIGHT: f64 = 390.0;
const TOP: f64 = 40.0;
const BOTTOM: f64 = 230.0;

/// What one size took on the replay server.
pub struct Point {
    pub pods: u32,
    pub mebibytes: f64,
    pub failing_mebibytes: f64,
    pub reflector_mebibytes: f64,
    pub cpu_seconds: f64,
    pub floor_cpu_seconds: f64,
}

/// A name, a colour, and the figure.
type Line = (&'static str, &'static str, fn(&Point) -> f64);

const MEMORY: &[Line] = &[
    ("kube-rs reflectors (scaled above 15,000 pods)", "#6e7781", |point| point.reflector_mebibytes),
    ("kube-diagnose, every pod failing", "#bc4c00", |point| point.failing_mebibytes),
    ("kube-diagnose", "#0969da", |point| point.mebibytes),
];
const TIME: &[Line] = &[
    ("kube-diagnose", "#0969da", |point| 1000.0 * point.cpu_seconds),
    ("Parsing to IgnoredAny", "#6e7781", |point| 1000.0 * point.floor_cpu_seconds),
];

pub fn svg(points: &[Point]) -> Result<String, std::fmt::Error> {
    let mut svg = String::new();
    let size = format!(r#"width="{}" height="{HEIGHT}""#, 2.0 * PANEL_WIDTH);
    writeln!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">"#)?;
    writeln!(svg, r#"<rect {size} fill="white"/>"#)?;
    panel(&mut svg, 0.0, "Peak resident memory, MiB", MEMORY, points)?;
    panel(&mut svg, PANEL_WIDTH, "CPU time to the first diagnosis, ms", TIME, points)?;
    Ok(svg + "</svg>\n")
}

/// Both axes are logarithmic. The horizontal one always reaches the full size, so a size that was not run shows as a
/// gap.
fn panel(svg: &mut String, offset: f64, title: &str, lines: &[Line], points: &[Point]) -> std::fmt::Result {
    let powers = || lines.iter().flat_map(|(_, _, figure)| points.iter().map(figure)).map(f64::log10);
    let (low, high) = (powers().fold(f64::MAX, f64::min).floor(), powers().fold(f64::MIN, f64::max).floor() + 1.0);
    let x = |pods: u32| LEFT + 20.0 + (RIGHT - LEFT - 40.0) * (f64::from(pods) / 1500.0).log10() / 2.0;
    let y = |value: f64| BOTTOM - (BOTTOM - TOP) * (value.log10() - low) / (high - low);

    writeln!(svg, r#"<g transform="translate({offset})"><text x="{LEFT}" y="22" font-weight="bold">{title}</text>"#)?;
    for value in (low as i32..=high as i32).map(|power| 10f64.powi(power)) {
        writeln!(svg, r#"<path d="M{LEFT} {:.1}H{RIGHT}" stroke="gainsboro"/>"#, y(value))?;
        writeln!(svg, r#"<text x="{}" y="{:.1}" text-anchor="end">{value}</text>"#, LEFT - 6.0, y(value) + 4.0)?;
    }
    for (pods, label) in [(1_500, "1,500"), (15_000, "15,000"), (150_000, "150,000")] {
        writeln!(svg, r#"<text x="{:.1}" y="{}" text-anchor="middle">{label} pods</text>"#, x(pods), BOTTOM + 18.0)?;
    }
    for (row, (name, colour, figure)) in (0..).zip(lines) {
        let places: Vec<_> = points.iter().map(|point| (x(point.pods), y(figure(point)))).collect();
        let path = places.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ");
        writeln!(svg, r#"<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2"/>"#)?;
        for (x, y) in places {
            writeln!(svg, r#"<circle cx="{x:.1}" cy="{y:.1}" r="3" fill="{colour}"/>"#)?;
        }
        writeln!(svg, r#"<text x="{LEFT}" y="{}" fill="{colour}">● {name}</text>"#, BOTTOM + f64::from(46 + 18 * row))?;
    }
    writeln!(svg, "</g>")
}
