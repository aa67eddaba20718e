//! Describes the map in words, for its captions and for screen readers.

use lastpeg_kernel::Packed;
use lastpeg_map::{Band, MapKind, NodeStatus};
use lastpeg_puzzle::{counted, thousands};
use lastpeg_search::{Event, Fate, Outcome, Variant};
use lastpeg_theory::Side;

use super::MapScene;
use crate::wording::{moves, nodes};

pub fn what_a_dot_is(scene: MapScene) -> String {
    let variant = scene.options.variant();
    let images = match scene.projection.merges_mirror_images() {
        true => " and its mirror images",
        false => "",
    };
    match (scene.kind(), scene.explored.sampling()) {
        (MapKind::Graph, _) if variant.is_blind() => {
            format!("Each node is a position{images}, numbered with g, the moves made.")
        }
        (MapKind::Graph, _) if variant == Variant::Greedy => {
            format!("Each node is a position{images}, numbered with its h.")
        }
        (MapKind::Graph, _) if variant.only_side().is_none() => {
            format!("Each node is a position{images}, numbered with its own side’s f.")
        }
        (MapKind::Graph, _) => format!("Each node is a position{images}, numbered with its f."),
        (MapKind::Dots, _) => format!("Each dot is a position{images}."),
        (MapKind::Cloud, sampling @ 2..) => format!(
            "This is a sample: each dot stands for {} expanded positions.",
            thousands(sampling.into())
        ),
        (MapKind::Cloud, _) => match variant.only_side() {
            None => "Each dot is a position from its side’s latest iteration.".into(),
            _ if variant.has_cutoff() => "Each dot is a position from the latest iteration.".into(),
            _ => "Each dot is a position that the search has come to.".into(),
        },
    }
}

/// Returns a sentence with the number of expanded dots, and the number of expansions if that is higher. It
/// is empty for a cloud.
pub fn dot_counts(scene: MapScene) -> String {
    let (drawn, expansions) = (scene.drawn() as u64, scene.frame.progress.expanded);
    match scene.kind() {
        MapKind::Cloud => String::new(),
        _ if expansions > drawn => format!(
            "It has expanded {} of them, {} times in all.",
            thousands(drawn),
            thousands(expansions)
        ),
        _ => format!("It has expanded {}.", thousands(drawn)),
    }
}

/// Returns a sentence, for the end of a solved run, on the work that this search saved or wasted.
pub fn takeaway(scene: MapScene) -> Option<String> {
    let (Event::Finish { outcome }, progress) = (&scene.frame.event, &scene.frame.progress) else {
        return None;
    };
    let (Outcome::Solved(_), last) = (outcome, progress.iterations.last()?) else {
        return None;
    };
    let (best, tally) = (progress.best, last.tally());
    let held = nodes(progress.nodes_held(scene.options.variant().node_storage(), 0));
    Some(match scene.options.variant() {
        _ if progress.expanded <= 1 => return None,
        Variant::BreadthFirst
            if Fate::ALL
                .iter()
                .any(|&f| f.is_pruned() && tally.fates[f] > 0) =>
        {
            "With no estimate to guide it, it expanded every position that was not pruned.".into()
        }
        Variant::BreadthFirst => {
            "With no estimate to guide it, it expanded every position that it could reach.".into()
        }
        Variant::UniformCost => format!(
            "With no estimate, it could leave out only what takes {} or more to reach.",
            moves(best.0)
        ),
        Variant::AStar if scene.options.is_optimal() => format!(
            "It could stop once every open node had an f of {best} or more, but it stored {held}."
        ),
        Variant::IdaStar => {
            "It stored only a stack, and so expanded a position again for each way there.".into()
        }
        Variant::Forward | Variant::Backward if last.cutoff == best => format!(
            "Its last iteration, at a cutoff of {best}, took {} of its {} expansions.",
            thousands(tally.expanded),
            thousands(progress.expanded)
        ),
        Variant::Bidirectional if progress.iterations.iter().all(|i| i.cutoff < best) => format!(
            "The meeting found the win, so neither side had to run the largest iteration, at a cutoff of {best}."
        ),
        _ => return None,
    })
}

fn status_words(scene: MapScene, position: Packed, status: NodeStatus) -> String {
    let fate = match status.expansion {
        Some((pass, _)) if scene.options.variant().has_cutoff() => {
            format!("Expanded {} in iteration {}", pass.side, pass.iteration)
        }
        Some(_) => "Expanded".into(),
        None if status.waiting > 0 => "Waiting".into(),
        None => {
            let node = scene.projection.node(position);
            let f = node.filter(|_| scene.number(position, status).is_some());
            return f.map_or("Not expanded.".into(), |node| {
                format!("Not expanded. Its least f is {}.", node.f)
            });
        }
    };
    let frontier = match status.on_frontier {
        Some(_) => " It is on the frontier.",
        None => "",
    };
    format!("{fate}, with g = {}.{frontier}", status.g)
}

/// Describes the status of one position in a sentence or two.
pub fn describe_node(scene: MapScene, position: Packed) -> String {
    status_words(scene, position, scene.explored.status(position))
}

/// Returns the map as the headings and rows of a table. A graph has a row for each node that the search has
/// reached, and other maps have a row for each number of pegs.
pub fn map_table(scene: MapScene) -> (&'static [&'static str], Vec<Vec<String>>) {
    if scene.kind() != MapKind::Graph {
        const HEADINGS: &[&str] = &[
            "Pegs",
            "Expanded forward",
            "Expanded backward",
            "On a frontier",
            "Waiting",
        ];
        return (HEADINGS, column_rows(scene));
    }
    let mut statuses: Vec<_> = scene.explored.statuses().into_iter().collect();
    statuses.sort_by_key(|&(position, _)| (scene.projection.column(position), position));
    let row = |(position, status): (Packed, NodeStatus)| {
        let pegs = scene.projection.packing.unpack(position);
        let band = scene.projection.node(position).map(|node| node.band);
        vec![
            format!("{} on {pegs}", counted(pegs.len(), "peg")),
            status_words(scene, position, status),
            if band == Some(Band::Winning) {
                "Yes"
            } else {
                "No"
            }
            .into(),
        ]
    };
    (
        &["Position", "So far", "On a winning line"],
        statuses.into_iter().map(row).collect(),
    )
}

fn column_rows(scene: MapScene) -> Vec<Vec<String>> {
    let (projection, progress) = (scene.projection, &scene.frame.progress);
    let most_pegs = projection.problem.start().len();
    let mut columns = vec![[0; 4]; projection.column_count()];
    if scene.kind() == MapKind::Cloud && scene.frame.waiting.is_none() {
        // Using the search's own totals avoids iterating over what may be a million dots.
        let has_frontier = scene.options.variant() == Variant::Bidirectional;
        for side in Side::BOTH {
            let layers = progress.latest_iteration(side).map(|each| &each.layers);
            for layer in layers.into_iter().flatten().filter(|l| l.side == side) {
                let depth = most_pegs.saturating_sub(layer.pegs.into());
                let counts = &mut columns[depth.min(projection.column_count() - 1)];
                counts[side as usize] += layer.tally.expanded;
                counts[2] += layer.tally.frontier * u64::from(has_frontier);
                counts[3] += layer.nodes - layer.tally.expanded;
            }
        }
    } else {
        for (position, status) in scene.explored.statuses() {
            let counts = &mut columns[projection.column(position)];
            if let Some((pass, _)) = status.expansion {
                counts[pass.side as usize] += 1;
            }
            counts[2] += u64::from(status.on_frontier.is_some());
            counts[3] += u64::from(status.waiting);
        }
    }
    let row = |(depth, counts): (usize, [u64; 4])| {
        let pegs = (most_pegs - depth) as u64;
        [pegs].into_iter().chain(counts).map(thousands).collect()
    };
    columns.into_iter().enumerate().map(row).collect()
}
