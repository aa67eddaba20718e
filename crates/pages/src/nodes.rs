//! Builds the table of node counts on `/algorithm` from `docs/nodes.tsv`.

use lastpeg_links::{Link, SearchLink, WatchLink};
use lastpeg_puzzle::{BoardId, ProblemText, thousands};
use lastpeg_search::Variant;

const HEADER: &str = "board\tvacate\tfinish\tmoves\tpaper\tours\ttuned";

/// The node counts from the paper, from our implementation of it, and from the tuned variant. A count that
/// was not measured is `None`.
type Counts = [Option<u64>; 3];

/// Returns the table as Markdown, so that its links are checked like any others.
pub fn table(tsv: &str) -> Result<String, String> {
    let mut lines = tsv.lines().filter(|line| !line.starts_with('#'));
    if lines.next() != Some(HEADER) {
        return Err(format!("docs/nodes.tsv must start with {HEADER:?}"));
    }
    let mut table =
        String::from("| Problem | Moves | Paper | Ours | Tuned |\n|---|--:|--:|--:|--:|\n");
    let mut totals: Counts = [Some(0); 3];
    for line in lines.filter(|line| !line.is_empty()) {
        let (cells, counts) = row(line).ok_or(format!("docs/nodes.tsv has a bad row: {line:?}"))?;
        table += &cells;
        totals = std::array::from_fn(|place| totals[place]?.checked_add(counts[place]?));
    }
    let whole_millions = |count: u64| thousands(count.saturating_add(500_000) / 1_000_000);
    let totals = totals.map(|total| total.map_or("–".into(), whole_millions));
    Ok(table + &format!("| **All** | – | {} |\n", totals.join(" | ")))
}

fn row(line: &str) -> Option<(String, Counts)> {
    let cells: Vec<&str> = line.split('\t').collect();
    let [board, vacate, finish, moves, paper, ours, tuned] = cells[..] else {
        return None;
    };
    let text = ProblemText {
        board: Some(board),
        vacate: Some(vacate),
        finish: Some(finish),
        ..ProblemText::default()
    };
    let problem = text.parse(BoardId::English).ok()?;
    let count = |cell: &str| match cell {
        "-" => Some(None),
        _ => cell.parse().ok().map(Some),
    };
    let counts: Counts = [count(paper)?, count(ours)?, count(tuned)?];
    let [paper, ours, tuned] = counts.map(|count| count.map_or("–".into(), millions));
    let title = problem.board_id().title();
    let [run, tuned_run] = [Variant::Bidirectional, Variant::Tuned].map(|variant| {
        Link::from(WatchLink::to(SearchLink {
            variant,
            ..SearchLink::of(problem)
        }))
    });
    let cells = format!(
        "| [{title} {vacate}, {finish}]({run}) | {} | {paper} | {ours} | [{tuned}]({tuned_run}) |\n",
        moves.parse::<u8>().ok()?,
    );
    Some((cells, counts))
}

fn millions(count: u64) -> String {
    format!("{:.2}", count as f64 / 1e6)
}
