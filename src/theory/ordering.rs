//! A stable sort that adds little to the worker, where each standard one is kilobytes for every type.

/// Asks for each key once, in order, and for none if there is nothing to sort.
pub fn sort_stably<T: Copy>(items: &mut Vec<T>, mut key: impl FnMut(&T) -> (u64, u32)) {
    if items.len() > 1 {
        let keyed = |(place, item): (u64, &T)| {
            let (major, minor) = key(item);
            [major, u64::from(minor) << 32 | place]
        };
        let mut keys: Vec<[u64; 2]> = (0..).zip(&*items).map(keyed).collect();
        keys.sort_unstable();
        *items = keys
            .iter()
            .map(|key| items[key[1] as u32 as usize])
            .collect();
    }
}
