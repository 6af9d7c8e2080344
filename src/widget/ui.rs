//! What a page works with. A page is one function that runs for each input and for each frame:
//! it draws its controls and learns at once whether they were used.

use super::focus::{Focus, Response};
use super::session::Session;
use super::{Host, Moment, Request, Wishes};
use crate::file_manager::FileManager;
use crate::input::{Input, Intent, Key, PointerAction};
use crate::lang::Lang;
use crate::sound::{Cue, Sound};
use crate::view::{Area, Frame, Pos};
use std::time::Duration;

/// A second press so soon after the first, and so few pixels from it, makes a double-click.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
const DOUBLE_CLICK_REACH: f32 = 8.0;

/// All that a page has asked for in one pass.
#[derive(Default)]
pub struct Answer {
    pub requests: Vec<Request>,
    pub cues: Vec<Cue>,
    pub wishes: Wishes,
}

/// One pass over one page.
pub struct Ui<'a> {
    /// What the page draws on.
    pub frame: Frame<'a>,
    pub lang: Lang,
    pub session: &'a mut Session,
    pub files: &'a mut FileManager,
    pub host: &'a dyn Host,
    /// The time since the game started.
    pub now: Duration,
    /// How long the last frame took to make and paint.
    pub frame_time: Duration,
    /// Where the pointer is, once it has been over the window.
    pub pointer: Option<Pos>,
    pub pass: Pass,
    pub focus: &'a mut Focus,
    pub answer: Answer,
    /// The input that nothing has taken yet.
    input: Option<&'a Input>,
    intent: Option<Intent>,
}

/// Why a page is running.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    /// To answer an input. What it draws is thrown away.
    Input,
    /// To draw a frame, and to let time pass.
    Frame,
    /// To be seen behind a dialog.
    Covered,
}

impl<'a> Ui<'a> {
    pub fn new(
        moment: Moment<'a>,
        session: &'a mut Session,
        files: &'a mut FileManager,
        focus: &'a mut Focus,
        pass: Pass,
    ) -> Self {
        focus.begin_pass();
        let lang = session.lang;
        let Moment { now, frame_time, measure, host } = moment;
        let (frame, answer) = (Frame::new(lang, measure), Answer::default());
        let (pointer, input, intent) = (None, None, None);
        Self {
            frame,
            lang,
            session,
            files,
            host,
            now,
            frame_time,
            pointer,
            pass,
            focus,
            answer,
            input,
            intent,
        }
    }

    /// Gives the page an input to answer, and what that means in a menu.
    pub fn offer(&mut self, input: &'a Input, intent: Option<Intent>) {
        (self.input, self.intent) = (Some(input), intent);
    }

    /// The input, unless something has taken it.
    pub fn input(&self) -> Option<&'a Input> {
        self.input
    }

    /// Takes the input if `read` makes something of it, so that nothing later sees it.
    pub fn take<T>(&mut self, read: impl FnOnce(&'a Input) -> Option<T>) -> Option<T> {
        let value = read(self.input?)?;
        (self.input, self.intent) = (None, None);
        Some(value)
    }

    /// Takes the input if `read` makes something of its meaning in a menu.
    pub fn take_intent<T>(&mut self, read: impl FnOnce(Intent) -> Option<T>) -> Option<T> {
        let intent = self.intent;
        self.take(|_| read(intent?))
    }

    /// Takes the input if it turns pages, and gives by how many.
    pub fn take_turn(&mut self) -> Option<i32> {
        self.take_intent(|intent| if let Intent::Turn(by) = intent { Some(by) } else { None })
    }

    /// Takes the input if it means `intent`.
    pub fn wants(&mut self, intent: Intent) -> bool {
        self.take_intent(|meant| (meant == intent).then_some(())).is_some()
    }

    /// Takes the input if it is `key` going down.
    pub fn key(&mut self, key: Key) -> bool {
        self.take_if(|input| input.fresh_key() == Some(key))
    }

    /// Takes the input if it is `letter`, outside a text box.
    pub fn letter(&mut self, letter: char) -> bool {
        !self.focus.is_typing() && self.take_if(|input| input.letter() == Some(letter))
    }

    /// Takes the input if it is Ctrl and `letter`.
    pub fn shortcut(&mut self, letter: char) -> bool {
        self.take_if(|input| input.shortcut() == Some(letter))
    }

    fn take_if(&mut self, test: impl FnOnce(&Input) -> bool) -> bool {
        self.take(|input| test(input).then_some(())).is_some()
    }

    /// What the pointer does in this pass, if anything.
    pub fn pointer_action(&self) -> Option<PointerAction> {
        if let Input::Pointer(action, _) = self.input? { Some(*action) } else { None }
    }

    /// Whether the input is the second half of a double-click on a control, which may be gone.
    pub fn is_second_click(&self) -> bool {
        let (Some((when, there)), Some(here)) = (self.session.last_click, self.pointer) else {
            return false;
        };
        self.pointer_action() == Some(PointerAction::Press)
            && self.now < when + DOUBLE_CLICK_TIME
            && (here - there).length() < DOUBLE_CLICK_REACH
    }

    /// Makes `area` a control that can be pointed at, focused and pressed.
    pub fn control(&mut self, area: Area) -> Response {
        let mut response = self.add_control(area, self.pointer_action());
        response.clicked |= response.focused && self.wants(Intent::Confirm);
        response
    }

    /// Makes `area` a control for typing in. It takes the focus by a click, not by hovering.
    pub fn typable(&mut self, area: Area) -> Response {
        self.add_control(
            area,
            self.pointer_action().filter(|&action| action != PointerAction::Move),
        )
    }

    fn add_control(&mut self, area: Area, action: Option<PointerAction>) -> Response {
        let hovered = self.pointer.is_some_and(|pointer| area.contains(pointer));
        let mut response = self.focus.add(area, hovered, action);
        response.focused &= self.pass != Pass::Covered;
        if hovered && action == Some(PointerAction::Press) {
            self.session.last_click = self.pointer.map(|at| (self.now, at));
            self.take(Some);
        }
        response
    }

    /// Asks the widget to do something once this pass is over.
    pub fn request(&mut self, request: Request) {
        self.answer.requests.push(request);
    }

    pub fn play(&mut self, sound: Sound) {
        self.answer.cues.push(sound.into());
    }

    /// Asks for another frame as soon as the display can show one.
    pub fn animate(&mut self) {
        self.wake_in(Duration::ZERO);
    }

    /// Asks for another frame after so long. A page that asks for none costs nothing.
    pub fn wake_in(&mut self, time: Duration) {
        let next = &mut self.answer.wishes.next_frame;
        *next = Some(next.map_or(self.now + time, |other| other.min(self.now + time)));
    }

    /// Ends the pass. Input that the page left alone may move the focus, or go back.
    pub fn finish(mut self) -> (Frame<'a>, Answer) {
        match self.intent {
            Some(Intent::Back) => self.request(Request::Back),
            Some(intent) => self.focus.navigate(intent),
            None => {}
        }
        self.focus.end_pass(self.answer.wishes.typing.is_some());
        (self.frame, self.answer)
    }
}
