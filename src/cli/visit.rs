//! A bot's, a program's or a watcher's time in a room, without a window.

use super::programs::{Verdicts, foul_json};
use super::verify::report;
use super::{Console, Failure};
use crate::contest::{Contestant, Entrant};
use crate::lang::{Lang, Say};
use crate::net::{Joiner, Order, SharedExchange};
use crate::run::{Author, Mode, Replay};
use crate::session::{Advance, Guesswork, HostLink, Session};
use crate::versus::MatchData;
use std::cell::RefCell;
use std::rc::Rc;
use std::thread::sleep;
use std::time::{Duration, Instant};

/// How often a bot looks for messages and ticks.
const POLL: Duration = Duration::from_millis(4);

pub struct Visit {
    joiner: Joiner,
    start: Instant,
    console: Console,
}

impl Visit {
    pub fn new(joiner: Joiner, console: Console) -> Self {
        Self { joiner, start: Instant::now(), console }
    }

    /// Stays in the room until `check` gives a value.
    pub fn wait_for<T>(
        &mut self,
        mut check: impl FnMut(&mut Joiner) -> Option<T>,
    ) -> Result<T, Failure> {
        loop {
            let earlier = self.joiner.wrong_codes();
            self.joiner.update(self.start.elapsed())?;
            if let Some(wrong) = self.joiner.wrong_codes().filter(|it| it.is_news_after(earlier)) {
                self.console.tell(&wrong.say(self.console.lang));
            }
            if let Some(value) = check(&mut self.joiner) {
                return Ok(value);
            }
            sleep(POLL);
        }
    }

    /// Waits for the next game. If it leads, it starts what is on offer once the seats are full and ready.
    fn next_game(&mut self) -> Result<SharedExchange, Failure> {
        let mut has_ordered = false;
        self.wait_for(|joiner| {
            joiner.set_ready(true);
            let game = joiner.take_new_game();
            let roster = joiner.roster();
            let is_full = roster.seats.len() == roster.capacity().count();
            let may_start =
                roster.is_led_from_here() && is_full && roster.seats.iter().all(|it| it.is_ready);
            let offer = joiner.offer().filter(|_| may_start).cloned();
            if !std::mem::replace(&mut has_ordered, offer.is_some())
                && game.is_none()
                && let Some(offer) = offer
            {
                // An earlier leader may have offered a stage, which no bot plays.
                let setup =
                    if offer.mode() == Mode::Classic { MatchData::default().into() } else { offer };
                joiner.order(&Order::Start(setup));
            }
            game
        })
    }

    /// Follows the next game to its end, with `contestant` in any seat of this computer's.
    fn follow_a_game(
        &mut self,
        contestant: Option<&Rc<RefCell<Contestant>>>,
    ) -> Result<(Session, SharedExchange), Failure> {
        let (exchange, start) = (self.next_game()?, self.start);
        let game = exchange.borrow();
        if game.is_only_watched() {
            self.console.tell(&self.console.lang.cli_on_the_bench());
        }
        let mut session = Session::over_network(&exchange, |seat| {
            contestant?.borrow_mut().sit(game.setup(), seat, game.players());
            Some(Box::new(Rc::clone(contestant?)))
        });
        drop(game);
        self.wait_for(|_| {
            for _ in 0..session.ticks_due(start.elapsed(), 1.0) {
                session.advance(Advance::Tick);
            }
            exchange.borrow().is_settled().then_some(())
        })?;
        Ok((session, exchange))
    }

    /// Lets the `contestant` of this `entrant` play its next game, or without one watches a game, and
    /// prints how that came out.
    pub fn play(
        &mut self,
        contestant: Option<Contestant>,
        entrant: Option<&Entrant>,
        json: bool,
    ) -> Result<(), Failure> {
        let (console, contestant) = (self.console, contestant.map(|it| Rc::new(RefCell::new(it))));
        let (session, exchange) = loop {
            let (session, exchange) = self.follow_a_game(contestant.as_ref())?;
            if contestant.is_none() || !exchange.borrow().is_only_watched() {
                break (session, exchange);
            }
        };
        let (mut object, words) = result(&session, &exchange, console.lang);
        if let Some(contestant) = &contestant
            && let Contestant::Program(program) = &mut *contestant.borrow_mut()
        {
            program.say_goodbye(session.world(), has_won(&session, &exchange), None);
            if let Some(breakdown) = program.breakdown() {
                return Err(Failure::Words(breakdown.say(console.lang)));
            }
            if let Some((foul, entrant)) = program.foul().zip(entrant) {
                Verdicts::new(console).tell(entrant.name(), foul);
                object["foul"] = foul_json(foul);
            }
        }
        console.print(&if json { object.to_string() } else { words })
    }
}

fn has_won(session: &Session, exchange: &SharedExchange) -> bool {
    match session.world().versus() {
        Some(fight) => fight.winners().any(|seat| exchange.borrow().is_own(seat)),
        None => session.world().outcome().is_some_and(|outcome| outcome.won()),
    }
}

/// How the game came out, as JSON and in words.
fn result(session: &Session, exchange: &SharedExchange, lang: Lang) -> (serde_json::Value, String) {
    let authors = Vec::from_iter(exchange.borrow().seats.iter().map(|it| Author::from(&it.who)));
    let replay = session.run().replay(authors[0].clone());
    let replay = replay.map(|replay| Replay { partners: authors[1..].to_vec(), ..replay });
    let (mut object, words) = match replay.zip(session.world().outcome()) {
        Some((replay, outcome)) => report(&replay, &outcome, session.world(), lang),
        None => Default::default(),
    };
    let Guesswork { rollbacks, stalls } = session.guesswork().unwrap_or_default();
    object["rollbacks"] = rollbacks.into();
    object["stalls"] = stalls.into();
    (object, words)
}
