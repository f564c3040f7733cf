//! The Fairgrid server.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

// A game is hundreds of small allocations, which this makes markedly cheaper.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Serves fair, verified word searches, bingo sets, scrambles and crosswords over HTTP.
#[derive(Parser)]
#[command(version, after_help = SETTINGS_HELP)]
struct Arguments {
    /// A TOML file of settings; FAIRGRID_* variables override it
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

const SETTINGS_HELP: &str = "It needs no settings, and listens on 127.0.0.1:8080 unless \
FAIRGRID_HOST or FAIRGRID_PORT say otherwise.\nAll settings are listed in docs/configuration.md.";

fn main() -> ExitCode {
    match fairgrid::serve(Arguments::parse().config.as_deref()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("fairgrid: {error}");
            ExitCode::FAILURE
        }
    }
}
