//! The entry point of the site's wasm program.

fn main() {
    console_error_panic_hook::set_once();
    lastpeg::site::mount();
}
