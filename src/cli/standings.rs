//! A tournament's table in words and as JSON, and the fouls that go with it.

use super::Console;
use super::programs::{Verdicts, foul_json};
use crate::contest::{Fixture, Row, Table, Tournament};
use crate::lang::{Lang, words};
use serde_json::json;

/// Each entrant's first foul, with what it takes to play that game again.
pub fn tell_of_fouls(table: &Table, tournament: &Tournament, console: Console) {
    let mut verdicts = Verdicts::new(console);
    for row in &table.rows {
        if let Some((fixture, foul)) = &row.first_foul {
            verdicts.tell(tournament.entrants[row.entrant].name(), foul);
            let game = fixture_words(&tournament.fixtures[*fixture], tournament, console.lang);
            console.tell(&format!("  {}", console.lang.program_fouls(row.fouls, &game)));
        }
    }
}

fn fixture_words(fixture: &Fixture, tournament: &Tournament, lang: Lang) -> String {
    let name = |entrant: usize| tournament.entrants[entrant].printed_name();
    let mut words = match fixture.seats[..] {
        [first, second] => lang.program_pairing(&name(first), &name(second)),
        _ => lang.program_level(&words::title(lang, &fixture.setup)),
    };
    words += &lang.program_seed(fixture.seed);
    words
}

pub fn row_json(row: &Row, tournament: &Tournament) -> serde_json::Value {
    json!({
        "seat": tournament.entrants[row.entrant].name(),
        "wins": row.wins,
        "games": row.games,
        "rank": row.rank,
        "rank_range": row.rank_range,
        "percent_range": row.percent_range(),
        "stars": row.stars,
        "score": row.points,
        "wins_by_level": Vec::from_iter(row.cells.iter().map(|cell| cell.wins)),
        "fouls": row.fouls,
        "foul": row.first_foul.as_ref().map(|(_, foul)| foul_json(foul)),
    })
}

/// The name comes last, so that the columns line up whatever its width is.
pub fn table_words(table: &Table, tournament: &Tournament, lang: Lang) -> String {
    let has_levels = tournament.has_levels();
    let headings = if has_levels { lang.program_level_headings() } else { String::new() };
    let mut lines = vec![lang.program_headings(&headings)];
    for row in &table.rows {
        let ([best, worst], [low, high]) = (row.rank_range, row.percent_range());
        let range = if best == worst { best.to_string() } else { format!("{best}-{worst}") };
        let (wins, share) = (format!("{}/{}", row.wins, row.games), format!("{low}-{high}%"));
        let mut line = format!("{:>4} {range:>9} {wins:>10} {share:>9}", row.rank);
        if has_levels {
            line += &format!(" {:>6} {:>8}", row.stars, row.points);
        }
        let name = tournament.entrants[row.entrant].printed_name();
        lines.push(format!("{line} {:>6}  {name}", row.fouls));
    }
    lines.push(if has_levels { lang.program_how_sure_of_stars() } else { lang.program_how_sure() });
    lines.join("\n")
}
