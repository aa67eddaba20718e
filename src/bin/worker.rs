//! The entry point of the web worker's wasm program.

fn main() {
    console_error_panic_hook::set_once();
    lastpeg_worker::serve().expect("this program runs in a worker");
}
