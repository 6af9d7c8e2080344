//! One pass over one page: the input that it may take, and what it draws and asks for.

use super::{Context, Focus, Id, Response, System, WindowRequests};
use crate::input::{Input, Intent, Key, PadButton, PointerAction};
use crate::lang::Lang;
use crate::sound::{Cue, Sound};
use crate::view::{Area, Frame, Pos, Shape, pos};
use std::time::Duration;

/// A second press so soon after the first, and so few pixels from it, makes a double-click.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
const DOUBLE_CLICK_REACH: f32 = 8.0;
const DOUBLE_TAP_REACH: f32 = 40.0;
/// In the Large layout, a pointer that moves so many pixels sideways while it is down has swiped.
const SWIPE: f32 = 100.0;

/// What is remembered of the pointer from page to page.
#[derive(Default)]
pub struct Mouse {
    /// Where it is, once it has been over the window.
    pub at: Option<Pos>,
    /// When and where it last pressed a control.
    last_click: Option<(Duration, Pos)>,
    /// Where it last went down.
    pressed_at: Option<Pos>,
}

/// What a page works with.
pub struct Ui<'a> {
    /// What the page draws on.
    pub frame: Frame<'a>,
    /// What lies over the page, with the place of the text box that is lifted there.
    pub(super) lifted: Option<(Frame<'a>, Area)>,
    pub lang: Lang,
    pub system: &'a dyn System,
    /// The time since the game started.
    pub now: Duration,
    /// How long the last frame took to make and paint.
    pub frame_time: Duration,
    /// Whether someone is there: the window has the focus, and has had input lately.
    pub is_attended: bool,
    /// What is left of this frame for jobs that have no thread.
    pub time_for_jobs: Duration,
    /// Where the pointer is for this page.
    pub pointer: Option<Pos>,
    pub pass: Pass,
    pub focus: &'a mut Focus,
    pub window: WindowRequests,
    /// The sounds to start.
    pub cues: Vec<Cue>,
    /// Why a job that the page waited for has come to nothing.
    pub(super) failure: Option<String>,
    mouse: &'a mut Mouse,
    /// The input that nothing has taken yet.
    input: Option<&'a Input>,
    pub(super) intent: Option<Intent>,
}

/// What comes of a pass.
pub struct Output {
    pub shapes: Vec<Shape>,
    pub cues: Vec<Cue>,
    pub window: WindowRequests,
    /// The input meant "back", and the page had no use for it.
    pub goes_back: bool,
    /// Why a job that the page waited for has come to nothing.
    pub failure: Option<String>,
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
        context: Context<'a>,
        frame: Frame<'a>,
        pass: Pass,
        focus: &'a mut Focus,
        mouse: &'a mut Mouse,
    ) -> Self {
        focus.begin_pass();
        Self {
            lang: frame.lang,
            frame,
            lifted: None,
            system: context.system,
            now: context.now,
            frame_time: context.frame_time,
            is_attended: false,
            time_for_jobs: Duration::ZERO,
            pointer: mouse.at.filter(|_| pass != Pass::Covered),
            pass,
            focus,
            window: WindowRequests::default(),
            cues: Vec::new(),
            failure: None,
            mouse,
            input: None,
            intent: None,
        }
    }

    /// Gives the page an input to answer, and what that means in a menu.
    pub fn offer(&mut self, input: &'a Input, intent: Option<Intent>) {
        (self.input, self.intent) = (Some(input), intent);
        if self.pointer_action() == Some(PointerAction::Press) {
            self.mouse.pressed_at = self.pointer;
            // A press beside a lifted text box only puts it back.
            if self.focus.lifted.zip(self.pointer).is_some_and(|(area, at)| !area.contains(at)) {
                self.focus.clear();
                self.consume_input();
            }
        }
    }

    /// The input, unless something has taken it.
    pub fn input(&self) -> Option<&'a Input> {
        self.input
    }

    /// Keeps the input from everything that is shown later.
    pub fn consume_input(&mut self) {
        (self.input, self.intent) = (None, None);
    }

    /// Consumes the input if `read` makes something of it.
    pub fn take<T>(&mut self, read: impl FnOnce(&'a Input) -> Option<T>) -> Option<T> {
        let value = read(self.input?)?;
        self.consume_input();
        Some(value)
    }

    /// Takes the input if `read` makes something of its meaning in a menu.
    pub fn take_intent<T>(&mut self, read: impl FnOnce(Intent) -> Option<T>) -> Option<T> {
        let value = read(self.intent?)?;
        self.consume_input();
        Some(value)
    }

    /// Takes the input if it turns pages, and gives by how many.
    pub fn take_turn(&mut self) -> Option<i32> {
        self.take_intent(|intent| if let Intent::Turn(by) = intent { Some(by) } else { None })
    }

    /// The pages that the input turns, if it is the end of a swipe.
    pub(super) fn swipe(&self) -> Option<i32> {
        let way = self.pointer? - self.mouse.pressed_at?;
        let has_ended = self.pointer_action() == Some(PointerAction::Release);
        let is_sideways = way.x.abs() > SWIPE.max(way.y.abs());
        (self.is_large() && has_ended && is_sideways && !self.focus.is_typing())
            .then_some(-way.x.signum() as i32)
    }

    /// Takes the input if it means `intent`.
    pub fn wants(&mut self, intent: Intent) -> bool {
        self.take_intent(|meant| (meant == intent).then_some(())).is_some()
    }

    /// Takes the input if it is `key` going down.
    pub fn key(&mut self, key: Key) -> bool {
        self.take_if(|input| input.fresh_key() == Some(key))
    }

    /// Takes the input if it is either Enter key going down.
    pub fn enter_key(&mut self) -> bool {
        self.take_if(|input| input.fresh_key().is_some_and(Key::is_enter))
    }

    /// Takes the input if it is `button` of any gamepad going down.
    pub fn pad_button(&mut self, button: PadButton) -> bool {
        self.take_if(|input| matches!(*input, Input::PadDown(_, pressed) if pressed == button))
    }

    /// Takes the input if it is `letter`, outside a text box.
    pub fn letter(&mut self, letter: char) -> bool {
        !self.focus.is_typing() && self.take_if(|input| input.letter() == Some(letter))
    }

    /// Takes the input if it is Ctrl and `letter`.
    pub fn shortcut(&mut self, letter: char) -> bool {
        self.take_if(|input| input.shortcut() == Some(letter))
    }

    /// Takes the input if it passes `test`.
    pub fn take_if(&mut self, test: impl FnOnce(&Input) -> bool) -> bool {
        self.take(|input| test(input).then_some(())).is_some()
    }

    /// What the pointer does in this pass, if anything.
    pub fn pointer_action(&self) -> Option<PointerAction> {
        if let Input::Pointer(action, _) = self.input? { Some(*action) } else { None }
    }

    /// Whether the input is the second half of a double-click on a control, which may be gone.
    pub fn is_second_click(&self) -> bool {
        let (here, reach) = match self.input {
            Some(&Input::Pointer(PointerAction::Press, it)) => {
                (pos(it.x, it.y), DOUBLE_CLICK_REACH)
            }
            Some(&Input::Touch(it)) if it.action == PointerAction::Press => {
                (pos(it.x, it.y), DOUBLE_TAP_REACH)
            }
            _ => return false,
        };
        let is_near = |(when, there): (Duration, Pos)| {
            self.now < when + DOUBLE_CLICK_TIME && (here - there).length() < reach
        };
        self.mouse.last_click.is_some_and(is_near)
    }

    /// Makes `area` a control that can be pointed at, focused and pressed.
    pub fn control(&mut self, id: impl Into<Id>, area: Area) -> Response {
        let mut response = self.add_control(id.into(), area, self.pointer_action());
        if response.focused {
            response.clicked |= self.wants(Intent::Confirm);
        }
        response
    }

    /// Makes `area` a control for typing in. It takes the focus by a click, not by hovering.
    pub(super) fn typable(&mut self, id: Id, area: Area) -> Response {
        let action = self.pointer_action().filter(|&action| action != PointerAction::Move);
        self.add_control(id, area, action)
    }

    fn add_control(&mut self, id: Id, area: Area, action: Option<PointerAction>) -> Response {
        let is_in_reach = self.focus.lifted.is_none() || self.focus.is_on(id);
        let hovered = is_in_reach && self.pointer.is_some_and(|pointer| area.contains(pointer));
        let mut response = self.focus.add(id, area, hovered, action);
        response.focused &= self.pass != Pass::Covered;
        response.clicked &= self.swipe().is_none();
        if hovered && action == Some(PointerAction::Press) {
            self.mouse.last_click = self.pointer.map(|at| (self.now, at));
            self.consume_input();
        }
        response
    }

    pub fn play(&mut self, sound: Sound) {
        self.cues.push(sound.into());
    }

    /// Asks for another frame as soon as the display can show one.
    pub fn animate(&mut self) {
        self.wake_in(Duration::ZERO);
    }

    /// Asks for another frame after so long. A page that asks for none costs nothing.
    pub fn wake_in(&mut self, time: Duration) {
        let next = &mut self.window.next_frame;
        *next = Some(next.map_or(self.now + time, |other| other.min(self.now + time)));
    }

    /// Ends the pass. Input that the page left alone may move the focus, or go back.
    pub fn finish(self) -> Output {
        let goes_back = self.intent == Some(Intent::Back);
        if let Some(intent) = self.intent.filter(|_| !goes_back) {
            self.focus.navigate(intent);
        }
        self.focus.end_pass(self.window.typing.is_some());
        self.focus.lifted = self.lifted.as_ref().map(|&(_, area)| area);
        let above = self.lifted.into_iter().flat_map(|(frame, _)| frame.into_shapes());
        let mut shapes = self.frame.into_shapes();
        shapes.extend(above);
        Output { shapes, cues: self.cues, window: self.window, goes_back, failure: self.failure }
    }
}
