//! A running match on the screen.

use super::{ground_of, hud, props};
use crate::game::{TankId, Theme};
use crate::lang::words;
use crate::math::Ticks;
use crate::seat::Seat;
use crate::versus::{Event, Fighter, Kill, Laser, Match, Missile, Phase, PickUpKind, Round};
use crate::view::ricochet::bullets::{self, legs};
use crate::view::ricochet::{Field, inspect, objects};
use crate::view::theme::{BANNER, INK, RED, SEAT_PAINTS, WHITE};
use crate::view::{Area, Callout, DrawOptions, Edge, Effect, Frame, Layout, Pos, pos};

/// How long a laser's line glows after it has struck.
const AFTERGLOW: Ticks = Ticks::from_millis(360);

/// A laser that has struck.
struct Beam {
    seat: Seat,
    legs: Vec<[Pos; 2]>,
    left: Ticks,
}

/// What the picture of a match remembers from tick to tick.
pub struct MatchScene {
    pub(in crate::view) field: Field,
    theme: Theme,
    /// The number of the round that the field shows.
    round: u32,
    beams: Vec<Beam>,
    last_killer: Option<Seat>,
}

impl MatchScene {
    /// A clean picture of the round that `fight` is in.
    pub fn new(fight: &Match, theme: Theme) -> Self {
        let field = Field::new(ground_of(fight, theme));
        Self { field, theme, round: fight.round_number(), beams: Vec::new(), last_killer: None }
    }

    /// Lets one tick pass, in which `events` happened.
    pub fn tick(&mut self, fight: &Match, events: impl Iterator<Item = Event>) {
        self.follow(fight);
        self.field.tick(fight.round().living().map(|it| (TankId::Player(it.seat), &it.tank)));
        self.beams.retain_mut(|beam| !beam.left.count_down());
        events.for_each(|event| self.react(fight, event));
    }

    fn follow(&mut self, fight: &Match) {
        if self.round != fight.round_number() {
            *self = Self::new(fight, self.theme);
        }
    }

    fn react(&mut self, fight: &Match, event: Event) {
        let (place, effects) = (Pos::of_subpixels, &mut self.field.effects);
        match event {
            Event::Object(event) => self.field.react(event),

            Event::ShieldBroken(at) => effects.add(Effect::Debris(WHITE, 64.0), place(at)),
            Event::PickUpDropped(it) | Event::PickUpTaken(it) => {
                effects.add(Effect::Debris(WHITE, 44.0), place(it.at))
            }
            Event::LaserStruck(seat, shot) => {
                let legs = legs(&Laser::path(shot, fight.round().walls()));
                self.beams.push(Beam { seat, legs, left: AFTERGLOW });
            }
            Event::Destroyed(Kill { victim, at, by, bounces }) => {
                if self.last_killer != by {
                    self.last_killer = by;
                    effects.end_streak();
                }
                match by {
                    Some(killer) if fight.data().team(killer) == fight.data().team(victim) => {
                        effects.add(Effect::Points(0, Callout::OwnGoal), place(at))
                    }
                    Some(_) => effects.call_out_kill(place(at), 0, bounces),
                    None => {}
                }
                self.field.blow_up(place(at), 7.0);
            }
            Event::Began | Event::Fired(_) | Event::LaserAimed(_) => {}
            Event::Closing | Event::Decided | Event::Scored(_) => {}
        }
    }

    /// Draws `fight` and its bar.
    pub fn draw(&mut self, frame: &mut Frame, fight: &Match, options: DrawOptions) {
        self.follow(fight);
        let (round, beams) = (fight.round(), &self.beams);
        let options = DrawOptions {
            blend: if round.is_live() && fight.ending().is_none() { options.blend } else { 1.0 },
            ..options
        };
        self.field.draw(frame, options, |field, frame| {
            on_the_ground(frame, round);
            aim_lines(frame, round, options);
            round.missiles().iter().for_each(|it| missile(frame, round, it, options));
            beams.iter().for_each(|it| beam(frame, it));
            round.living().for_each(|it| fighter(frame, field, fight, it, options));
            let tanks = round.living().map(|it| (it.seat, &it.tank));
            field.name_tags(frame, tanks, options.blend, options.names);
            draw_closed_ground(frame, round);
            if options.inspect {
                inspector(frame, round);
            }
        });
        if !matches!(options.layout, Layout::BesidePanel(_) | Layout::Bare(_)) {
            hud::draw(frame, fight, options);
            announce(frame, fight, options);
        }
    }
}

fn on_the_ground(frame: &mut Frame, round: &Round) {
    for pick_up in round.pick_ups() {
        frame.figure(
            props::halo().and(props::pick_up(pick_up.kind)),
            Pos::of_subpixels(pick_up.at).pose(),
        );
    }
    objects::of_walls(frame, round.walls());
    objects::mines(frame, round.mines());
}

fn aim_lines(frame: &mut Frame, round: &Round, options: DrawOptions) {
    for (seat, aim) in options.aims_to_dot() {
        let fighter = &round.fighters()[seat.index()];
        if fighter.laser.is_none() && !matches!(fighter.weapon, Some((PickUpKind::Mines, _))) {
            bullets::aim_line(frame, round.walls(), seat, fighter.shot(aim), None);
        }
    }
    for laser in round.living().filter_map(|fighter| fighter.laser) {
        let strength = 1.0 - 0.5 * laser.wait.0 as f32 / Laser::WARNING.0 as f32;
        bullets::warning_line(frame, &Laser::path(laser.shot, round.walls()), strength);
    }
}

fn missile(frame: &mut Frame, round: &Round, missile: &Missile, options: DrawOptions) {
    if missile.fuel.is_zero() {
        bullets::in_flight(frame, round.walls(), &missile.bullet, options);
    } else {
        bullets::rocket(frame, &missile.bullet, options.blend);
    }
}

fn beam(frame: &mut Frame, beam: &Beam) {
    let (paint, strength) =
        (SEAT_PAINTS[beam.seat.index()], beam.left.0 as f32 / AFTERGLOW.0 as f32);
    for (width, color) in [(26.0, paint.faded(0.35)), (14.0, paint.darker(0.2)), (6.0, WHITE)] {
        for &[from, to] in &beam.legs {
            frame.band(from, to, width * strength, color);
        }
    }
}

fn fighter(
    frame: &mut Frame,
    field: &Field,
    fight: &Match,
    fighter: &Fighter,
    options: DrawOptions,
) {
    let round = fight.round();
    let (seat, picture) =
        (fighter.seat, field.player(fighter.seat, &fighter.tank, options.blend, options));
    if round.phase() == Phase::Ready {
        frame.ring(picture.at, 58.0, 7.0, INK.faded(0.7));
        frame.ring(picture.at, 56.5, 4.0, SEAT_PAINTS[seat.index()]);
    }
    picture.draw(frame);
    if fighter.has_shield {
        frame.figure(props::shield(), picture.at.pose());
    }
    if let Some(teams) = fight.data().teams {
        frame.figure(props::team_badge(teams[seat.index()]), (picture.at - pos(25.0, 19.0)).pose());
    }
    if let Some((kind, _)) = fighter.weapon {
        frame.figure(props::pick_up(kind), (picture.at + pos(24.0, 24.0)).pose().scaled(0.62));
    }
    // The bullets that are left, once any is in flight.
    let left = round.bullets_left(seat);
    for pip in (0..Fighter::MOST_IN_FLIGHT)
        .filter(|_| left < Fighter::MOST_IN_FLIGHT && fighter.weapon.is_none())
    {
        let area = Area::around(picture.at + pos(8.0 * pip as f32 - 16.0, 32.0), 8.0, 7.0);
        frame.block(area, 0.0, INK);
        if pip < left {
            frame.block(area.grown(-1.5), 0.0, SEAT_PAINTS[seat.index()]);
        }
    }
}

fn draw_closed_ground(frame: &mut Frame, round: &Round) {
    let (arena, safe) =
        (Area::of_subpixels(round.walls().arena()), Area::of_subpixels(round.safe_ground()));
    if safe != arena {
        let band = arena.row(safe.y, safe.h);
        for area in [
            arena.strip(Edge::Top, 0.0, safe.y),
            arena.strip(Edge::Bottom, 0.0, safe.y),
            band.strip(Edge::Left, 0.0, safe.x),
            band.strip(Edge::Right, 0.0, safe.x),
        ] {
            frame.block(area, 0.0, RED.darker(0.55).faded(0.6));
        }
        frame.outline(safe.grown(4.0), 0.0, 4.0, RED);
    }
}

/// The round's number before it, and who took it after it.
fn announce(frame: &mut Frame, fight: &Match, options: DrawOptions) {
    let lang = frame.lang;
    let (text, color) = match fight.round().phase() {
        Phase::Ready => (lang.round_number(fight.round_number()), WHITE),
        Phase::Scored(None) => (lang.round_drawn(), WHITE),
        Phase::Scored(Some(team)) => {
            let is_in_team = |&seat: &Seat| fight.data().team(seat) == team;
            let seat = fight.players().seats().find(is_in_team).unwrap_or(Seat::FIRST);
            let name =
                frame.shortened(&words::side(lang, fight, seat, options.names), 500.0, BANNER);
            (lang.round_taken(&name), SEAT_PAINTS[seat.index()])
        }
        Phase::Fight | Phase::Aftermath => return,
    };
    let middle = Field::room(options.layout).center();
    frame.text(
        Area::around(middle, 1100.0, 70.0),
        &text,
        BANNER.colored(color).outlined().centered(),
    );
}

/// The F3 overlay.
fn inspector(frame: &mut Frame, round: &Round) {
    round.walls().standing().for_each(|wall| inspect::PEN.still(frame, wall.rect));
    round.pick_ups().iter().for_each(|it| inspect::PEN.still(frame, it.rect()));
    round.living().for_each(|it| inspect::PEN.moving(frame, it.tank.hull(), it.tank.velocity));
    inspect::objects(frame, round.walls(), round.mines());
    for missile in round.missiles() {
        let color = SEAT_PAINTS[missile.owner.index()].darker(0.45);
        inspect::bullet(frame, round.walls(), &missile.bullet, color);
    }
}
