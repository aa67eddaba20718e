//! Splits the program into parts: wasm files that are fetched only when a route needs them.
//!
//! A split point is a function that fetches a part. The build moves whatever only one split point
//! uses into a wasm file of its own, and what several use into files that they share.

/// Defines `async fn $name()`, which fetches the named part and gives a function from it.
///
/// A real split point imports a loader that only the site's build writes. Without the `parts`
/// feature there is none, so that wasm tests can run.
macro_rules! split_point {
    ($visibility:vis $name:ident in $part:ident: $kind:ty = $function:expr) => {
        #[cfg(feature = "parts")]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        $visibility fn $name() -> Result<$kind, wasm_split_helpers::SplitLoaderError> {
            Ok($function)
        }

        #[cfg(not(feature = "parts"))]
        $visibility async fn $name() -> Result<$kind, wasm_split_helpers::SplitLoaderError> {
            Ok($function)
        }
    };
}
pub(super) use split_point;
