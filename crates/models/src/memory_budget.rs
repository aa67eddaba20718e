//! The memory that a search may use on this device, unless a link or the user says otherwise.

use std::sync::OnceLock;

use lastpeg_search::{Options, Variant};

static BUDGET: OnceLock<u64> = OnceLock::new();

/// Sets the default budget from what the browser reports. Only the first call has any effect.
pub fn set_for_device(gibibytes: Option<f64>, is_phone: bool) {
    _ = BUDGET.set(budget_for(gibibytes, is_phone));
}

/// Returns the default memory budget in bytes. It is smaller on a phone, which kills a tab that
/// takes too much without warning. Only some browsers report their memory, so 4 GiB is assumed for
/// the rest.
fn budget_for(gibibytes: Option<f64>, is_phone: bool) -> u64 {
    let share = if is_phone { 64.0 } else { 256.0 };
    let mebibytes = (gibibytes.unwrap_or(4.0) * share) as u64;
    (mebibytes << 20).clamp(32 << 20, Options::DEFAULT_MEMORY)
}

pub fn default_budget() -> u64 {
    BUDGET.get().copied().unwrap_or(Options::DEFAULT_MEMORY)
}

/// Returns the variant's standard options, with this device's memory budget.
pub fn options_of(variant: Variant) -> Options {
    let mut options = Options::of(variant);
    options.memory = default_budget();
    options
}

#[cfg(test)]
mod tests {
    use super::budget_for;

    #[test]
    fn the_budget_suits_the_device() {
        let devices = [
            (Some(32.0), false),
            (None, false),
            (Some(2.0), false),
            (Some(8.0), true),
            (None, true),
            (Some(0.25), true),
        ];
        assert_eq!(
            devices.map(|(memory, is_phone)| budget_for(memory, is_phone) >> 20),
            [1024, 1024, 512, 512, 256, 32]
        );
    }
}
