//! A list that takes or drops each item without a branch.

/// A list that is filtered without branches. It reserves space before it is filled, so the loop that fills it
/// never calls the allocator.
#[derive(Default)]
pub struct BranchlessVec<T> {
    slots: Vec<T>,
    count: usize,
}

impl<T: Copy + Default> BranchlessVec<T> {
    /// Calls `fill` with a writer, on which it may call `push_if` up to `most` times.
    #[inline(always)]
    pub fn fill(&mut self, most: usize, fill: impl FnOnce(&mut BranchlessWriter<T>)) {
        if self.slots.len() < self.count + most {
            self.slots.resize(self.count + most, T::default());
        }
        let mut writer = BranchlessWriter {
            slots: &mut self.slots,
            count: self.count,
        };
        fill(&mut writer);
        self.count = writer.count;
    }

    #[inline(always)]
    pub fn retain(&mut self, mut keeps: impl FnMut(T) -> bool) {
        let mut kept = 0;
        let slots = &mut self.slots[..self.count];
        for place in 0..slots.len() {
            let item = slots[place];
            slots[kept] = item;
            kept += usize::from(keeps(item));
        }
        self.count = kept;
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.count = 0;
    }

    #[inline(always)]
    pub fn all(&mut self) -> &mut [T] {
        &mut self.slots[..self.count]
    }
}

pub struct BranchlessWriter<'a, T> {
    slots: &'a mut [T],
    count: usize,
}

impl<T> BranchlessWriter<'_, T> {
    /// The item is written in any case, and the next one overwrites it if it is not `wanted`.
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, item: T) {
        self.slots[self.count] = item;
        self.count += usize::from(wanted);
    }
}
