fn main() -> std::process::ExitCode {
    three_towers::internal::app::cli::main()
}
