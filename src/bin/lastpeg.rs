//! The entry point of the `lastpeg` command.

fn main() -> std::process::ExitCode {
    lastpeg::cli::main()
}
