//! Holds what is painted, and where, to the nodes of the scene. `tests/solver/map.rs` holds those to the trace.

use lastpeg_drawing::geometry::Point;
use lastpeg_search::Variant;
use lastpeg_theory::{PerSide, Side};

use super::*;
use crate::map::draw::{Bitmap, CloudPainter, Palette, annotations, graph, paint_dots, step_marks};
use crate::watch::Motion;
use crate::watch::mapping;
use crate::watch::tests::TestPage;

const PALETTE: Palette = Palette {
    paper: [255; 3],
    not_expanded: [200; 3],
    repeated: [255, 0, 255],
    sides: PerSide {
        forward: [0, 0, 255],
        backward: [255, 0, 0],
    },
    dense: PerSide {
        forward: [0, 0, 100],
        backward: [100, 0, 0],
    },
};

fn size(width: f32, height: f32) -> PlotSize {
    let covered = Rect {
        left: 0.75 * width,
        top: 0.0,
        right: width,
        bottom: 0.35 * height,
    };
    PlotSize {
        width,
        height,
        em: 14.0,
        covered: Some(covered),
    }
}

#[test]
fn each_dot_is_painted_as_its_status_says() {
    for query in [
        "at=meeting",
        "variant=a-star&step=3000",
        "variant=forward&step=4500",
    ] {
        let state = TestPage::open(query).state;
        let scene = mapping::scene(&state).unwrap();
        let (viewport, mut bitmap) = (
            Viewport::fitted(scene, size(900.0, 500.0)),
            Bitmap::new(900.0, 500.0, 1.0),
        );
        paint_dots(&mut bitmap, scene, &viewport, PALETTE);
        let (statuses, mut expanded) = (scene.explored.statuses(), 0);
        for node in scene.background() {
            let Point { x, y } = viewport.point(node.place);
            let [red, green, blue, _] = bitmap.pixels[y as usize * bitmap.width + x as usize];
            let bold = Side::BOTH
                .into_iter()
                .find(|&side| PALETTE.sides[side] == [red, green, blue]);
            let style = scene.style(statuses.get(&node.position).copied().unwrap_or_default());
            assert_eq!(
                bold.map(DotStyle::Expanded),
                Some(style).filter(|each| matches!(each, DotStyle::Expanded(_))),
                "{query}"
            );
            expanded += usize::from(style != DotStyle::NotExpanded);
        }
        assert!(expanded > 300 && expanded == scene.drawn(), "{query}");
    }
}

#[test]
fn a_cloud_has_the_same_pixels_by_every_route_to_a_step() {
    let mut random = fastrand::Rng::with_seed(30);
    for variant in [
        Variant::Bidirectional,
        Variant::Tuned,
        Variant::Forward,
        Variant::AStar,
        Variant::IdaStar,
    ] {
        let mut page = TestPage::open(&format!("board=triangle21&nodes=1500&variant={variant}"));
        let blank = || (Bitmap::new(200.0, 120.0, 1.0), CloudPainter::default());
        let (mut kept, mut step) = (blank(), 0);
        for round in 0..30 {
            step = match round % 3 {
                0 => random.u64(..page.last()),
                _ => (step + random.u64(..60)).saturating_sub(30),
            };
            let scene = mapping::scene(page.go(Motion::step(step))).unwrap();
            let (viewport, mut fresh) = (Viewport::fitted(scene, size(200.0, 120.0)), blank());
            for (bitmap, painter) in [&mut kept, &mut fresh] {
                painter.paint(bitmap, scene, &viewport, PALETTE);
            }
            assert!(kept.0.pixels == fresh.0.pixels, "{variant} at step {step}");
            for node in scene
                .explored
                .passes()
                .into_iter()
                .flat_map(|pass| pass.expanded())
            {
                let Point { x, y } = viewport.point(scene.projection.place(node.position));
                assert_ne!(kept.0.pixels[y as usize * 200 + x as usize], [255; 4]);
            }
        }
    }
}

#[test]
fn a_graph_has_every_position_and_writes_its_f_in_it() {
    let mut page = TestPage::open("preset=course&variant=a-star&off=type-prune,pagodas");
    for step in 2..page.last() {
        let scene = mapping::scene(page.go(Motion::step(step))).unwrap();
        let svg = graph(scene, &Viewport::fitted(scene, size(900.0, 500.0))).into_string();
        assert_eq!(svg.matches("graph-node ").count(), 69);
        assert_eq!(svg.matches("<text").count(), 69);
        assert_eq!(svg.matches("graph-node expanded").count(), scene.drawn());
        if let Some(node) = &scene.frame.node {
            let position = scene.projection.stored(node.position);
            let number = scene.number(position, scene.explored.status(position));
            assert_eq!(number, Some((node.g + node.estimate.h).to_string()));
        }
    }
    let scene = mapping::scene(&page.state).unwrap();
    let viewport = Viewport::fitted(scene, size(900.0, 500.0));
    let boards = |camera| {
        graph(scene, &viewport.seen_by(camera))
            .into_string()
            .matches("mini-pegs")
            .count()
    };
    assert!(boards(Camera::default()) == 0 && boards(Camera::default().zoomed(3.0, [0.5; 2])) > 3);
}

#[test]
fn no_dot_is_under_the_board_and_no_label_over_another() {
    let problems = [
        "board=triangle",
        "preset=course",
        "preset=tiny",
        "board=triangle&finish=any",
        "board=english&pegs=d4&finish=d4",
        "board=english&pegs=c4&finish=a4,g4",
        "board=european&vacate=d4&finish=d4",
    ];
    for problem in problems {
        for variant in [Variant::Bidirectional, Variant::IdaStar, Variant::Backward] {
            let state =
                TestPage::open(&format!("{problem}&variant={variant}&nodes=500&step=end")).state;
            let scene = mapping::scene(&state).unwrap();
            for size in [size(900.0, 500.0), size(390.0, 280.0)] {
                let viewport = Viewport::fitted(scene, size);
                for node in scene.background() {
                    let point = viewport.point(node.place);
                    assert!(
                        viewport.is_in_view(point, 0.0)
                            && size.covered.unwrap().nearest_to(point) != point,
                        "{problem}"
                    );
                }
                let labels = place_labels(scene, &viewport);
                assert!(
                    labels
                        .iter()
                        .any(|label| matches!(label.kind, LabelKind::Expanded(_))),
                    "{problem}"
                );
                for (place, label) in labels.iter().enumerate() {
                    assert!(
                        labels[..place]
                            .iter()
                            .all(|other| !other.rect.overlaps(label.rect))
                    );
                }
                let svg = annotations(scene, &viewport, &labels).into_string()
                    + &step_marks(scene, &viewport).into_string();
                assert!(
                    !svg.contains("NaN") && !svg.contains("inf"),
                    "{problem}: {svg}"
                );
            }
        }
    }
}

#[test]
fn a_press_or_the_arrows_reach_every_dot_and_lead_to_its_step() {
    let mut page = TestPage::open("preset=course&step=end");
    let scene = mapping::scene(&page.state).unwrap();
    let viewport = Viewport::fitted(scene, size(900.0, 500.0))
        .seen_by(Camera::default().zoomed(2.0, [0.3, 0.6]));
    let mut reached = vec![scene.projection.stored(scene.projection.problem.start())];
    let mut next = 0;
    while let Some(&from) = reached.get(next) {
        assert_eq!(
            scene.dot_at(&viewport, viewport.point(scene.projection.place(from))),
            Some(from)
        );
        for arrow in [
            ArrowKey::Left,
            ArrowKey::Right,
            ArrowKey::Up,
            ArrowKey::Down,
        ] {
            reached.extend(
                scene
                    .dot_beside(from, arrow, 0.0)
                    .filter(|dot| !reached.contains(dot)),
            );
        }
        next += 1;
    }
    assert_eq!(reached.len(), scene.background().count());

    let (chosen, pegs) = (reached[1], scene.projection.packing.unpack(reached[1]));
    page.act(|state| mapping::choose_dot(state, Some(chosen)));
    let frame = page.act(mapping::go_to_chosen).frame.as_ref().unwrap();
    assert!(
        matches!(frame.event, lastpeg_search::Event::Expand { position, .. } if position == pegs)
    );
}

#[test]
fn zooming_keeps_its_anchor_still_and_panning_stops_at_the_edge() {
    let state = TestPage::open("board=triangle").state;
    let scene = mapping::scene(&state).unwrap();
    let home = Viewport::fitted(scene, size(900.0, 500.0));
    let place = scene.projection.layout.nodes[700].place;
    let before = home.point(place);
    let camera = Camera::default().zoomed(4.0, [before.x / 900.0, before.y / 500.0]);
    assert!((home.seen_by(camera).point(place) - before).length() < 0.01);
    assert_eq!(
        camera.panned([9.0, 9.0]),
        Camera::default().zoomed(4.0, [0.0; 2])
    );
    assert_eq!(camera.zoomed(0.01, [0.9; 2]), Camera::default());
}
