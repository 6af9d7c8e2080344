//! The lines that a program writes: any number of marks to draw, and then its command.

use crate::file_manager::format::parse_mark;
use crate::math::{Angle, Ticks, Vec2};
use crate::run::{Command, Mark, Mode};
use crate::{classic, game};

/// The most bytes in a line, and the most marks in a tick.
pub(super) const LONGEST_LINE: usize = 1000;
pub(super) const MOST_MARKS: usize = 1000;

/// One line of a program's.
#[derive(Debug, PartialEq)]
pub(super) enum Answer {
    Mark(Mark),
    Command(Command),
}

/// What is wrong with a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Mistake {
    /// It is no command and no mark.
    NotUnderstood,
    /// It answers another tick than the one that was asked about.
    OtherTick,
    /// `DX` or `DY` is not -1, 0 or 1.
    Drive,
    /// It drives diagonally in a stage.
    Diagonal,
    /// `fire` lacks a whole number, where turrets turn.
    Aim,
    /// A `line` or a `label` lacks a part, or has a wrong one.
    Mark,
}

/// Reads a `line` that was written in answer to this `tick` of a run of `mode`.
pub(super) fn parse(line: &str, tick: Ticks, mode: Mode) -> Result<Answer, Mistake> {
    let words: Vec<&str> = line.split_whitespace().collect();
    match words.as_slice() {
        ["line" | "label", ..] => parse_mark(&words).map(Answer::Mark).ok_or(Mistake::Mark),
        [number, dx, dy, actions @ ..] => {
            if number.parse::<u32>().map_err(|_| Mistake::NotUnderstood)? != tick.0 {
                return Err(Mistake::OtherTick);
            }
            let (step, actions) = (Vec2::new(sign(dx)?, sign(dy)?), Actions::parse(actions)?);
            Ok(Answer::Command(match mode {
                Mode::Ricochet | Mode::Versus => Command::Ricochet(in_an_arena(step, actions)?),
                Mode::Classic => Command::Classic(in_a_stage(step, actions)?),
            }))
        }
        _ => Err(Mistake::NotUnderstood),
    }
}

/// What follows the drive in a command.
#[derive(Clone, Copy, Default)]
struct Actions {
    fires: bool,
    aim: Option<Angle>,
    lays_a_mine: bool,
}

impl Actions {
    fn parse(words: &[&str]) -> Result<Self, Mistake> {
        let (mut actions, mut words) = (Self::default(), words.iter().copied().peekable());
        while let Some(word) = words.next() {
            match word {
                "fire" => {
                    actions.fires = true;
                    actions.aim = words.next_if(|&next| next != "mine").map(aim).transpose()?;
                }
                "mine" => actions.lays_a_mine = true,
                _ => return Err(Mistake::NotUnderstood),
            }
        }
        Ok(actions)
    }
}

fn sign(word: &str) -> Result<i32, Mistake> {
    word.parse().ok().filter(|sign| (-1..=1).contains(sign)).ok_or(Mistake::Drive)
}

fn aim(word: &str) -> Result<Angle, Mistake> {
    let steps: i128 = word.parse().map_err(|_| Mistake::Aim)?;
    Ok(Angle::new(steps.rem_euclid(Angle::FULL_TURN.into()) as i32))
}

fn in_an_arena(step: Vec2, actions: Actions) -> Result<game::Command, Mistake> {
    if actions.fires && actions.aim.is_none() {
        return Err(Mistake::Aim);
    }
    let drive = game::Direction::nearest(step);
    Ok(game::Command { drive, shot: actions.aim, mine: actions.lays_a_mine, give_up: false })
}

/// An aim and a mine are passed over, so that one program can play every mode.
fn in_a_stage(step: Vec2, actions: Actions) -> Result<classic::Command, Mistake> {
    if step.x != 0 && step.y != 0 {
        return Err(Mistake::Diagonal);
    }
    let drive = classic::Direction::ALL.into_iter().find(|way| way.step() == step);
    Ok(classic::Command { drive, fire: actions.fires, give_up: false })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_read_for_its_mode() {
        let (drive, shot) = (Some(game::Direction::UpRight), Some(Angle::new(3072)));
        let wanted = game::Command { drive, shot, mine: true, give_up: false };
        for line in
            ["7 1 -1 fire -1024 mine", "7 1 -1 fire 4294970368 mine", " 7  1 -1 mine fire 3072\r"]
        {
            let answer = parse(line, Ticks(7), Mode::Ricochet);
            assert_eq!(answer, Ok(Answer::Command(Command::Ricochet(wanted))));
        }
        let drive = Some(classic::Direction::Left);
        let wanted = classic::Command { drive, fire: true, give_up: false };
        for line in ["7 -1 0 fire", "7 -1 0 fire 99", "7 -1 0 fire mine"] {
            let answer = parse(line, Ticks(7), Mode::Classic);
            assert_eq!(answer, Ok(Answer::Command(Command::Classic(wanted))));
        }
    }

    #[test]
    fn each_mistake_is_named() {
        for (line, mode, mistake) in [
            ("", Mode::Ricochet, Mistake::NotUnderstood),
            ("I am thinking", Mode::Ricochet, Mistake::NotUnderstood),
            ("7 0 0 jump", Mode::Ricochet, Mistake::NotUnderstood),
            ("6 0 0", Mode::Ricochet, Mistake::OtherTick),
            ("7 2 0", Mode::Ricochet, Mistake::Drive),
            ("7 1 1", Mode::Classic, Mistake::Diagonal),
            ("7 0 0 fire", Mode::Ricochet, Mistake::Aim),
            ("7 0 0 fire 12.5", Mode::Ricochet, Mistake::Aim),
            ("line 1 2 3", Mode::Ricochet, Mistake::Mark),
            ("line 1 2 3 4 mauve", Mode::Ricochet, Mistake::Mark),
            ("label here 2 hello", Mode::Classic, Mistake::Mark),
        ] {
            assert_eq!(parse(line, Ticks(7), mode), Err(mistake), "{line}");
        }
    }

    #[test]
    fn a_mark_is_made_safe_to_draw() {
        let mark = |line| parse(line, Ticks(0), Mode::Ricochet);
        let label = Mark::Label(Vec2::new(3, 0), "go 左".to_owned());
        assert_eq!(mark("label 3.5 NaN g\0o  左"), Ok(Answer::Mark(label)));
        let line = Mark::Line(Vec2::new(-100_000, 0), Vec2::new(100_000, 5), crate::run::Pen::Red);
        assert_eq!(mark("line -inf 0 1e30 5 red"), Ok(Answer::Mark(line)));
    }
}
