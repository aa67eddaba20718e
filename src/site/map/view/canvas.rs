//! Repaints the canvas when the scene's dots change.

use std::ops::Range;

use lastpeg_map::MapKind;
use lastpeg_models::map::Viewport;
use lastpeg_models::map::draw::{Bitmap, CloudPainter, paint_dots};
use leptos::html::Canvas;
use leptos::prelude::*;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::SceneSource;
use super::measuring::{palette, theme_changes};

pub fn keep_painted(
    canvas: NodeRef<Canvas>,
    source: SceneSource,
    viewport: Memo<Option<Viewport>>,
) {
    let theme = theme_changes();
    // A hidden map has no styles to read, so its colours are read again when it gets a size.
    let is_shown = Memo::new(move |_| viewport.read().is_some());
    let palette = Memo::new(move |_| {
        theme.track();
        canvas
            .get()
            .filter(|_| is_shown.get())
            .map(|canvas| palette(&canvas))
    });
    let (mut bitmap, mut cloud) = (Bitmap::default(), CloudPainter::default());
    // The run and the size for which `bitmap` and `cloud` were created.
    let mut made_for = None;
    // The inputs from which the dots were last painted. Most steps change none of them, and need no
    // repaint.
    let mut dots_of = None;
    Effect::new(move || {
        let (Some(canvas), Some(viewport), Some(palette)) =
            (canvas.get(), viewport.get(), palette.get())
        else {
            return;
        };
        source.with(|scene| {
            let (size, scale) = (viewport.size, window().device_pixel_ratio() as f32);
            let wanted = (
                scene.projection.problem,
                scene.options,
                size.width,
                size.height,
                scale,
            );
            if made_for.replace(wanted) != Some(wanted) {
                (bitmap, cloud) = (
                    Bitmap::new(size.width, size.height, scale),
                    CloudPainter::default(),
                );
                dots_of = None;
                canvas.set_width(bitmap.width as u32);
                canvas.set_height(bitmap.height as u32);
            }
            let changed = match scene.kind() {
                MapKind::Graph => 0..0,
                MapKind::Cloud => cloud.paint(&mut bitmap, scene, &viewport, palette),
                MapKind::Dots => {
                    let passes = scene.explored.passes().into_iter();
                    let counts: Vec<_> = passes.map(|pass| (pass.counts, pass.decided)).collect();
                    let wanted = Some((counts, scene.shows_repeats(), viewport.clone(), palette));
                    if dots_of == wanted {
                        return;
                    }
                    dots_of = wanted;
                    paint_dots(&mut bitmap, scene, &viewport, palette);
                    0..bitmap.width
                }
            };
            if !changed.is_empty() {
                copy_to(&canvas, &bitmap, changed);
            }
        });
    });
}

fn copy_to(canvas: &HtmlCanvasElement, bitmap: &Bitmap, columns: Range<usize>) -> Option<()> {
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let pixels = Clamped(bitmap.pixels.as_flattened());
    let image = ImageData::new_with_u8_clamped_array(pixels, bitmap.width as u32).ok()?;
    let (left, width, height) = (
        columns.start as f64,
        columns.len() as f64,
        bitmap.height as f64,
    );
    context
        .put_image_data_with_dirty_x_and_dirty_y_and_dirty_width_and_dirty_height(
            &image, 0.0, 0.0, left, 0.0, width, height,
        )
        .ok()
}
