//! An RGBA bitmap, and the small antialiased shapes that are painted on it.

use lastpeg_theory::PerSide;

pub type Rgb = [u8; 3];

/// The map's colours, which the page reads from the style sheet for the present theme.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Palette {
    pub paper: Rgb,
    pub not_expanded: Rgb,
    pub repeated: Rgb,
    pub sides: PerSide<Rgb>,
    /// The colour that each side's cloud approaches where it is densest.
    pub dense: PerSide<Rgb>,
}

#[derive(Default)]
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    /// The number of bitmap pixels per CSS pixel.
    pub scale: f32,
    /// Opaque RGBA, row by row.
    pub pixels: Vec<[u8; 4]>,
}

/// A shape's pixel coverage, precomputed for each of the 4 × 4 quarter-pixel offsets of its centre.
pub struct Stamp {
    /// An upper bound on the horizontal and vertical distance from the centre to a covered pixel.
    reach: i32,
    /// For each offset of the centre, the covered pixels as (dx, dy, coverage out of 255).
    offsets: [Vec<(i32, i32, u8)>; 16],
}

/// Blends `over` on top of `under`, with an opacity out of 255.
#[inline(always)]
pub fn mix(under: Rgb, over: Rgb, opacity: u8) -> Rgb {
    let weight = i32::from(opacity) + i32::from(opacity >> 7);
    let channel = |under: u8, over: u8| {
        (i32::from(under) + (((i32::from(over) - i32::from(under)) * weight) >> 8)) as u8
    };
    [
        channel(under[0], over[0]),
        channel(under[1], over[1]),
        channel(under[2], over[2]),
    ]
}

impl Stamp {
    /// Rasterizes a shape that lies within `radius` of its centre. `depth` returns how far a point is
    /// inside the shape's edge, in pixels, and is negative outside.
    fn new(radius: f32, depth: &dyn Fn(f32, f32) -> f32) -> Stamp {
        let reach = radius as i32 + 2;
        let covered = |offset: usize| {
            let [x, y] = [offset % 4, offset / 4].map(|quarter| (quarter as f32 - 1.5) / 4.0);
            let mut pixels = Vec::new();
            for down in -reach..=reach {
                for across in -reach..=reach {
                    let inside = depth(across as f32 - x, down as f32 - y);
                    let coverage = (255.0 * (inside + 0.5).clamp(0.0, 1.0)) as u8;
                    pixels.extend((coverage >= 16).then_some((across, down, coverage)));
                }
            }
            pixels
        };
        Stamp {
            reach,
            offsets: std::array::from_fn(covered),
        }
    }

    pub fn disc(radius: f32) -> Stamp {
        Stamp::new(radius, &|x, y| radius - (x * x + y * y).sqrt())
    }

    pub fn ring(radius: f32, thickness: f32) -> Stamp {
        let middle = radius - thickness / 2.0;
        Stamp::new(radius, &|x, y| {
            thickness / 2.0 - ((x * x + y * y).sqrt() - middle).abs()
        })
    }

    pub fn square(radius: f32) -> Stamp {
        Stamp::new(radius, &|x, y| radius - x.abs().max(y.abs()))
    }

    /// Calls `cover` with the index and the coverage of each pixel that the stamp touches, if it is
    /// centred at (x, y) of an image of this size.
    #[inline(always)]
    pub fn press(
        &self,
        [x, y]: [f32; 2],
        [width, height]: [usize; 2],
        mut cover: impl FnMut(usize, u8),
    ) {
        let (quarter_x, quarter_y) = ((4.0 * x).floor() as i32, (4.0 * y).floor() as i32);
        let (column, row, reach) = (quarter_x >> 2, quarter_y >> 2, self.reach);
        if column < -reach
            || row < -reach
            || column > width as i32 + reach
            || row > height as i32 + reach
        {
            return;
        }
        // The page is optimized for size, so a `for` loop would call the iterator once for each pixel.
        let mut pixels = &self.offsets[((quarter_y & 3) * 4 + (quarter_x & 3)) as usize][..];
        while let [(across, down, coverage), rest @ ..] = pixels {
            let (column, row) = ((column + across) as usize, (row + down) as usize);
            if column < width && row < height {
                cover(row * width + column, *coverage);
            }
            pixels = rest;
        }
    }
}

impl Bitmap {
    /// Creates a bitmap at the screen's pixel density, reduced if necessary to keep painting fast.
    pub fn new(css_width: f32, css_height: f32, device_scale: f32) -> Bitmap {
        const MOST_PIXELS: f32 = 2_200_000.0;
        let scale = device_scale
            .min(2.0)
            .min((MOST_PIXELS / (css_width * css_height)).sqrt());
        let [width, height] =
            [css_width, css_height].map(|side| (side * scale).ceil().max(1.0) as usize);
        Bitmap {
            width,
            height,
            scale,
            pixels: vec![[0; 4]; width * height],
        }
    }

    pub fn clear(&mut self, [red, green, blue]: Rgb) {
        self.pixels[..self.width].fill([red, green, blue, 255]);
        for row in 1..self.height {
            self.pixels.copy_within(..self.width, row * self.width);
        }
    }

    /// Paints the stamp centred at (x, y), which is in CSS pixels.
    pub fn paint(&mut self, stamp: &Stamp, [x, y]: [f32; 2], colour: Rgb) {
        let (centre, pixels) = ([x * self.scale, y * self.scale], &mut self.pixels[..]);
        stamp.press(centre, [self.width, self.height], |index, coverage| {
            let [red, green, blue, _] = pixels[index];
            let [red, green, blue] = mix([red, green, blue], colour, coverage);
            pixels[index] = [red, green, blue, 255];
        });
    }
}
