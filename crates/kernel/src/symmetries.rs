//! Applies a problem's symmetries to packed positions. A position is stored as its least image.

use lastpeg_puzzle::{Symmetry, set_bits};

use super::layers::entry::{Entry, Narrow, Stored};
use super::{ByteTable, Layer, Packed, PackedJump, PackedNode, Packing};

pub const MOST_IMAGES: usize = Symmetry::MOST;
/// The most symmetries that the specialised loops handle, which is the most that a square lattice has.
pub const USUAL_IMAGES: usize = 8;

/// The image of a packed set under each symmetry. Unused slots repeat the identity's image.
pub type Images = [u64; MOST_IMAGES];

/// The image of a jump under each symmetry.
#[repr(C)]
pub struct JumpImages {
    /// The XOR masks that apply the jump to a narrow entry and set the entry's landing.
    pub words: [Narrow; USUAL_IMAGES],
    pub holes: Images,
    pub landings: [u8; MOST_IMAGES],
}

/// Look-up tables that give the images of a packed position.
pub struct Symmetries {
    pub count: usize,
    /// `bits[s][b]` is the bit to which symmetry `s` maps bit `b`.
    bits: [[u8; 64]; MOST_IMAGES],
    table: ByteTable<Images>,
}

impl Symmetries {
    pub fn new(packing: &Packing, symmetries: &[Symmetry]) -> Symmetries {
        let bits: [[u8; 64]; MOST_IMAGES] = std::array::from_fn(|place| {
            let symmetry = symmetries.get(place).unwrap_or(&symmetries[0]);
            let mut bits = [0; 64];
            for bit in set_bits(packing.holes) {
                bits[usize::from(bit)] = packing.bit(symmetry.hole(packing.hole(bit)));
            }
            bits
        });
        let table = ByteTable::new(packing, [0; MOST_IMAGES], |images, bit| {
            std::array::from_fn(|s| images[s] | 1 << bits[s][usize::from(bit)])
        });
        Symmetries {
            count: symmetries.len(),
            bits,
            table,
        }
    }

    /// Returns the first `COUNT` images of a position. If `COUNT` is less than `MOST_IMAGES`, the board must
    /// be narrow.
    #[inline(always)]
    pub fn images<const COUNT: usize>(&self, pegs: Packed) -> [Packed; COUNT] {
        let add = |mut images: [Packed; COUNT], of_byte: &Images| {
            images
                .iter_mut()
                .zip(of_byte)
                .for_each(|(all, some)| *all |= some);
            images
        };
        match COUNT {
            1 => [pegs; COUNT],
            MOST_IMAGES if self.count == 1 => [pegs; COUNT],
            MOST_IMAGES => self.table.fold::<true, _>(pegs, [0; COUNT], add),
            _ => self.table.fold::<false, _>(pegs, [0; COUNT], add),
        }
    }

    /// Returns every image of a position. It is never inlined, for callers where code size matters more than
    /// speed.
    #[inline(never)]
    pub fn all_images(&self, pegs: Packed) -> Images {
        self.images(pegs)
    }

    /// Returns the canonical form of a position.
    pub fn least(&self, pegs: Packed) -> Packed {
        let images: Images = self.all_images(pegs);
        images.into_iter().fold(pegs, Packed::min)
    }

    pub fn jump_images(&self, jump: PackedJump) -> JumpImages {
        let holes: Images = self.all_images(jump.holes);
        let landings = std::array::from_fn(|s| self.bits[s][usize::from(jump.to)]);
        JumpImages {
            words: std::array::from_fn(|s| Narrow::of(Entry::new(holes[s], 0, landings[s]))),
            holes,
            landings,
        }
    }

    /// Adds the landings that symmetry implies. If a symmetry maps the position onto itself, then the image
    /// of a path to it is an equally cheap path, so the image of each landing is also a landing. `images`
    /// must be the images of `node.pegs`.
    #[inline(always)]
    pub fn with_mirrored_landings(&self, mut node: PackedNode, images: &[Packed]) -> PackedNode {
        for (s, &image) in images.iter().enumerate().skip(1) {
            if image == node.pegs && s < self.count {
                node.landed |= self.all_images(node.landed)[s];
            }
        }
        node
    }

    /// Returns the node with the landings that symmetry implies, computing its images first.
    pub fn completed(&self, node: PackedNode) -> PackedNode {
        self.with_mirrored_landings(node, &self.all_images(node.pegs))
    }

    /// Looks up the canonical form of `pegs` in a layer, and returns its node mapped back to the orientation
    /// of `pegs`.
    pub fn find(&self, layer: &Layer, pegs: Packed) -> Option<PackedNode> {
        let stored = layer.find(self.least(pegs))?;
        let images: Images = self.all_images(pegs);
        let is_landed = |&bit: &u8| {
            let mut onto_stored = (0..MOST_IMAGES).filter(|&s| images[s] == stored.pegs);
            onto_stored.any(|s| stored.landed >> self.bits[s][usize::from(bit)] & 1 == 1)
        };
        let landed = set_bits(pegs).filter(is_landed);
        Some(PackedNode {
            pegs,
            landed: landed.fold(0, |all, bit| all | 1 << bit),
            ..stored
        })
    }
}
