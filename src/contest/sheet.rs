//! A tournament's table as a CSV file for a spreadsheet.

use super::{Cell, Row, Table, Tournament};
use crate::lang::Lang;
use csv::{QuoteStyle, WriterBuilder};
use std::io;

/// Without it Excel takes UTF-8 for the system's encoding, and garbles Chinese names.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The same in every language, as the keys of JSON are.
const HEADINGS: [&str; 12] = [
    "rank",
    "seat",
    "wins",
    "games",
    "best_rank",
    "worst_rank",
    "low_percent",
    "high_percent",
    "stars",
    "score",
    "fouls",
    "verdict",
];

impl Table {
    /// The file. Each level or opponent has a column under its name in `lang`, with this `figure`.
    pub fn to_csv(
        &self,
        tournament: &Tournament,
        figure: fn(&Cell) -> u32,
        lang: Lang,
    ) -> io::Result<Vec<u8>> {
        let mut writer = WriterBuilder::new()
            .quote_style(QuoteStyle::NonNumeric)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        let columns = tournament.columns(lang).into_iter().map(|name| as_text(&name));
        writer.write_record(HEADINGS.map(str::to_owned).into_iter().chain(columns))?;
        for row in &self.rows {
            let totals = totals(row, &tournament.entrants[row.entrant].printed_name());
            writer.write_record(
                totals.into_iter().chain(row.cells.iter().map(|it| figure(it).to_string())),
            )?;
        }
        writer.into_inner().map_err(|error| error.into_error())
    }
}

fn totals(row: &Row, name: &str) -> [String; HEADINGS.len()] {
    let ([best, worst], [low, high]) = (row.rank_range, row.percent_range());
    let verdict = row.first_foul.as_ref().map_or("ok", |(_, foul)| foul.offence.verdict());
    let cells: [&dyn ToString; HEADINGS.len()] = [
        &row.rank,
        &as_text(name),
        &row.wins,
        &row.games,
        &best,
        &worst,
        &low,
        &high,
        &row.stars,
        &row.points,
        &row.fouls,
        &verdict,
    ];
    cells.map(ToString::to_string)
}

/// A spreadsheet runs `=…` as a formula and turns `007` into 7, even in quotes. After an apostrophe
/// it does neither.
fn as_text(name: &str) -> String {
    let is_path = name.trim_start_matches('.').starts_with(['/', '\\']);
    let is_plain = is_path || name.starts_with(char::is_alphabetic);
    if is_plain { name.to_owned() } else { format!("'{name}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_spreadsheet_would_compute_gets_an_apostrophe() {
        for name in ["=1+1", "+ann", "-2+3", "@SUM(A1)", " =1", "＝1", "007", ".5", "2027-1-2"] {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        for name in ["hard", "张三.py", "./ann", r"..\bots\ann.exe", "/class/=1"] {
            assert_eq!(as_text(name), name);
        }
    }
}
