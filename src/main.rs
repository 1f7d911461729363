use std::process::ExitCode;

fn main() -> ExitCode {
    // Windows' shells leave `*.eml` for the program to expand.
    marchtable::run(wild::args_os())
}
