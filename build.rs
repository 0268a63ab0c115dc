fn main() {
    // Whole folders are embedded, and cargo would not notice a file being added to one.
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=migrations");
}
