//! The table on a stage's results.

use super::{enemy_emblem, player_emblem};
use crate::classic::{Battle, EnemyKind};
use crate::lang::{Say, words};
use crate::view::theme::{BODY, DIM, LABEL, MUTED, SEAT_PAINTS};
use crate::view::{Area, Frame};

const ROW: f32 = 34.0;

/// The enemies destroyed, by kind and with a column for each player, and the score.
pub fn tally(
    frame: &mut Frame,
    table: Area,
    battle: &Battle,
    names: &[String],
    carried_score: u32,
) {
    let (lang, row) = (frame.lang, |index: usize| table.row(ROW * index as f32, ROW));
    let players = battle.players().len();
    // The room for a kind's picture and name, for a count and its points, and for a player's name.
    let (lead, sums, name_width) = frame.pick((156.0, 120.0, 88.0), (184.0, 140.0, 106.0));
    let cell = |index, player| row(index).column(lead, table.w - lead).split(player, players, 16.0);
    let (kinds, sum) = if battle.rules().has_additions() {
        (&EnemyKind::ALL[..], lang.with_power_ups())
    } else {
        (&[EnemyKind::Basic][..], battle.rules().say(lang))
    };
    for (index, &kind) in (1..).zip(kinds) {
        frame.figure(enemy_emblem(kind), row(index).column(0.0, 32.0).center().pose().scaled(0.6));
        frame.text(row(index).column(44.0, lead - 44.0), &words::classic_kind(lang, kind), BODY);
        for player in 0..players {
            let (count, cell) = (battle.tally(player).of(kind), cell(index, player));
            let points = u32::from(count) * kind.score();
            frame.text(cell.column(cell.w - sums, 64.0), &format!("× {count}"), BODY.colored(DIM));
            frame.text(cell, &points.to_string(), BODY.right());
        }
    }
    frame.block(row(5).row(-2.0, 2.0), 0.0, MUTED);
    frame.text(row(5), &sum, BODY.colored(DIM));
    for (player, state) in battle.players().iter().enumerate() {
        let (head, style) = (cell(0, player), BODY.colored(SEAT_PAINTS[player]).right());
        frame.figure(
            player_emblem(player),
            head.column(head.w - sums, 30.0).center().pose().scaled(0.55),
        );
        let name = names.get(player).cloned().unwrap_or_else(|| lang.panel_player(player + 1));
        frame.elided(head.column(head.w - name_width, name_width), &name, style);
        frame.text(cell(5, player), &state.score.to_string(), style);
    }
    let total = lang.stage_and_total(battle.score(), carried_score.saturating_add(battle.score()));
    frame.text(row(6).moved(0.0, 4.0), &total, LABEL.centered());
}
