use std::process::ExitCode;

fn main() -> ExitCode {
    marchtable::run(std::env::args_os())
}
