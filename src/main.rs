/// The system's allocator keeps for good the memory that an overload took.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    three_towers::internal::app::cli::main()
}
