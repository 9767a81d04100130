//! The suites that run on the test cluster. Each gets a cluster of its own; docs/testing.md shows how to add to them.

mod simulation;

use testbed::prelude::*;

fn main() -> std::process::ExitCode {
    testbed::runner::main(vec![Suite::new("testbed").without_operator().with(simulation::scenarios())])
}
