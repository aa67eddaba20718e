//! The build tool that checks the content and writes the static site.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use lastpeg_pages::Content;

/// Turns content/ into the site's HTML. `./x build` runs this from the project's folder.
#[derive(Parser)]
enum PagesTask {
    /// Check every page's figures and links.
    Check,
    /// Write the site around the compiled wasm programs.
    Write {
        /// The folder with the programs.
        #[arg(long, env = "TRUNK_STAGING_DIR")]
        programs: PathBuf,
        /// The folder to write to.
        #[arg(long, env = "TRUNK_STAGING_DIR")]
        out: PathBuf,
        /// The path that the site will be served under, with a slash at each end.
        #[arg(long, env = "TRUNK_PUBLIC_URL")]
        base: String,
    },
    /// Write a built site again, around the programs that it has.
    Rewrite {
        out: PathBuf,
        /// As for `write`.
        #[arg(long)]
        base: String,
    },
}

fn main() -> ExitCode {
    let project = Path::new(".");
    let result = match PagesTask::parse() {
        PagesTask::Check => Content::load(project, "/").map(drop),
        PagesTask::Write {
            programs,
            out,
            base,
        } => lastpeg_pages::write_site(project, &programs, &out, &base),
        PagesTask::Rewrite { out, base } => lastpeg_pages::rewrite_site(project, &out, &base),
    };
    if let Err(error) = result {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
