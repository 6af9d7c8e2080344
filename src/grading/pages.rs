//! The teacher's page and each student's. `html!` escapes every value, so names and output stay text.

use super::{Grading, INDEX, SHEET, is_worth_a_look};
use crate::contest::{Cell, FULL_MARKS, Fixture, Row, Score, Scores, Table};
use crate::lang::{Lang, Say};
use crate::program::{Foul, Submission};
use maud::{DOCTYPE, Markup, PreEscaped, html};

/// Every student with their figure for each level or opponent.
pub fn of_the_teacher(grading: &Grading, table: &Table, scores: &Scores) -> Markup {
    let (tournament, lang) = (grading.tournament, grading.lang);
    let seed = grading.journal.plan().map(|plan| plan.seed);
    page(
        &lang.grade_title(),
        lang,
        html! {
            (notice_if_unfinished(scores.len(), tournament.fixtures.len(), lang))
            p {
                @if let Some(seed) = seed { (lang.grade_seed(seed)) " " }
                a href=(SHEET) { (SHEET) }
            }
            div.wide { table {
                tr {
                    th { (lang.grade_rank()) }
                    th.name { (lang.grade_submission()) }
                    @if tournament.has_levels() { th { (lang.grade_stars()) } }
                    th { (lang.grade_won()) }
                    th.name { (lang.grade_fouls()) }
                    @for name in tournament.columns(lang) { th { (name) } }
                }
                @for row in &table.rows { tr {
                    td { (row.rank) }
                    td.name { a href={ (grading.folders[row.entrant]) "/" (INDEX) } {
                        (tournament.entrants[row.entrant].printed_name())
                    } }
                    @if tournament.has_levels() { td { (row.marks) } }
                    td { (row.wins) "/" (row.games) }
                    td.name { @if let Some((_, foul)) = &row.first_foul {
                        span title=(foul.offence.say(lang)) { (row.fouls) " × " (foul.offence.verdict()) }
                    } }
                    @for cell in &row.cells { td class=[shade(cell)] { (grading.figure()(cell)) } }
                } }
            } }
            p { @if tournament.has_levels() { (lang.program_how_sure_of_stars()) } @else { (lang.grade_cells_are_wins()) } }
        },
    )
}

/// One student's results. It names no classmate, so its folder can be handed back.
pub fn of_a_student(grading: &Grading, row: &Row, scores: &Scores) -> Markup {
    let (tournament, lang) = (grading.tournament, grading.lang);
    let own = scores.iter().filter_map(|(&index, scores)| {
        let fixture = &tournament.fixtures[index];
        let (seat, student) = grading.student_in(fixture);
        (student == row.entrant).then(|| (fixture, &scores[seat.index()]))
    });
    let to_look_at = Vec::from_iter(own.filter(|(_, score)| is_worth_a_look(score)));
    let (columns, games) =
        (tournament.columns(lang), tournament.fixtures.len() / tournament.ranked().len());
    let most_stars = |games: u32| games * FULL_MARKS;
    page(
        &tournament.entrants[row.entrant].printed_name(),
        lang,
        html! {
            (notice_if_unfinished(row.games as usize, games, lang))
            p {
                (lang.grade_total(row.wins, row.games))
                @if tournament.has_levels() { (lang.grade_total_stars(row.marks, most_stars(row.games))) }
            }
            @if let Some(start) = tournament.entrants[row.entrant].submission().and_then(Submission::start_among_several) {
                p { (lang.grade_starts_in(&start.to_string_lossy())) }
            }
            @if let Some((_, foul)) = row.first_foul.as_ref().filter(|(_, foul)| foul.is_before_the_start()) {
                (evidence(foul, lang))
            }
            table {
                tr { th {} @if tournament.has_levels() { th { (lang.grade_stars()) } } th { (lang.grade_won()) } }
                @for (name, cell) in columns.iter().zip(&row.cells) { tr class=[shade(cell)] {
                    td.name { (name) }
                    @if tournament.has_levels() { td { (cell.marks) "/" (most_stars(cell.games)) } }
                    td { (cell.wins) "/" (cell.games) }
                } }
            }
            @if !to_look_at.is_empty() {
                h2 { (lang.grade_to_look_at()) }
                p { (lang.grade_how_to_watch()) }
                div.games { @for (fixture, score) in to_look_at {
                    (game(grading, &columns[fixture.column.unwrap_or_default()], fixture, score))
                } }
            }
        },
    )
}

fn game(grading: &Grading, title: &str, fixture: &Fixture, score: &Score) -> Markup {
    let (lang, stem) = (grading.lang, grading.stem(fixture));
    let result =
        if score.has_won { lang.cli_won_stars(score.stars as u8) } else { lang.cli_lost() };
    html! { section {
        h3 { (title) }
        img src={ (stem) ".png" } alt=(lang.grade_last_moment()) width="640" height="360" loading="lazy";
        p {
            (result) " " (lang.pick((&score.ending[0], &score.ending[1])))
            @if !grading.tournament.has_levels() { " " (lang.grade_your_seat(grading.student_in(fixture).0.index() + 1)) }
            br;
            a href={ (stem) ".replay" } { (stem) ".replay" }
        }
        @if let Some(foul) = &score.foul { (evidence(foul, lang)) }
    } }
}

fn evidence(foul: &Foul, lang: Lang) -> Markup {
    let lines = foul.evidence(lang);
    html! {
        p.notice { (foul.offence.say(lang)) " " (foul.advice(lang).unwrap_or_default()) }
        @if !lines.is_empty() { pre { (lines.join("\n")) } }
    }
}

fn notice_if_unfinished(played: usize, games: usize, lang: Lang) -> Markup {
    html! { @if played < games { p.notice { (lang.program_stopped(played, games)) } } }
}

fn shade(cell: &Cell) -> Option<&'static str> {
    match cell.marks {
        _ if cell.games == 0 => None,
        0 => Some("none"),
        marks => (marks == cell.games * FULL_MARKS).then_some("full"),
    }
}

fn page(title: &str, lang: Lang, body: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(lang.pick(("en", "zh-CN"))) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body { h1 { (title) } (body) }
        }
    }
}
