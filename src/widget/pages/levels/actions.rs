//! What can be done with a card: by a click on it, by its buttons, and under More.

use super::card::{Card, Source};
use crate::file_manager::format::tidy;
use crate::input::{Input, Key, PadButton};
use crate::lang::Lang;
use crate::run::Level;
use crate::view::Area;
use crate::view::theme::SMALL;
use crate::widget::errands::Errand;
use crate::widget::form::Purpose;
use crate::widget::pages::{Origin, Outing};
use crate::widget::{Button, Dialog, Form, Request, Ui, words};
use std::sync::Arc;

/// Edit or Remix, Watch, and More.
pub const BUTTONS: usize = 3;

/// A click on the card itself plays it, or else does the nearest thing.
pub fn open(ui: &mut Ui, card: &Card) {
    let lang = ui.lang;
    let playable = card.level.as_ref().filter(|level| level.faults().is_empty());
    let request = match (&card.source, playable) {
        (Source::Locked, _) if card.is_stage() => Some(Request::Toast(lang.stage_is_locked())),
        (Source::Locked, _) => Some(Request::Toast(lang.level_is_locked())),
        (Source::Listed(outing), Some(_)) => Some(Request::Play(outing.clone())),
        (Source::Custom(_), Some(level)) => {
            Some(Request::Play(Outing::single(level.clone(), Origin::Alone, ui.session.players)))
        }
        (Source::Unreadable(_, why), _) => deletion(lang, card).map(|deletion| {
            let dialog = Dialog::new(card.title.clone(), why.clone()).cancel(lang.close());
            Request::Ask(dialog.dangerous(lang.delete(), deletion))
        }),
        _ => edit(lang, card),
    };
    request.into_iter().for_each(|request| ui.request(request));
}

/// The labels of a card's buttons, each with whether it can be pressed; `None` if it has none.
pub fn buttons(ui: &Ui, card: &Card) -> Option<[(String, bool); BUTTONS]> {
    let first = match card.source {
        Source::Listed(_) => ui.lang.remix(),
        Source::Custom(_) | Source::Draft(_) => ui.lang.edit(),
        Source::Locked | Source::Unreadable(..) | Source::Pack(_) => return None,
    };
    Some([(first, true), (ui.lang.watch(), watch(ui, card).is_some()), (ui.lang.more(), true)])
}

/// Shows the `buttons` in `strip`, and answers their keys.
pub fn show_buttons(
    ui: &mut Ui,
    card: &Card,
    buttons: Option<[(String, bool); BUTTONS]>,
    strip: Area,
) {
    let Some(buttons) = buttons else { return (0..BUTTONS).for_each(|_| ui.focus.skip()) };
    let mut clicked = None;
    for (index, (label, enabled)) in buttons.iter().enumerate() {
        if Button::new(label)
            .sized(SMALL)
            .enabled(*enabled)
            .show(ui, strip.split(index, BUTTONS, 6.0))
        {
            clicked = Some(index);
        }
    }
    let pad_asks =
        |input: &Input| matches!(input, Input::PadDown(_, PadButton::North)).then_some(());
    let request = if clicked == Some(0) || ui.letter('e') {
        edit(ui.lang, card)
    } else if clicked == Some(1) || ui.letter('r') {
        watch(ui, card)
    } else if clicked == Some(2) || ui.letter('o') || ui.take(pad_asks).is_some() {
        more(ui, card)
    } else if ui.letter('s') {
        share(card)
    } else if ui.key(Key::DELETE) {
        deletion(ui.lang, card)
    } else {
        None
    };
    request.into_iter().for_each(|request| ui.request(request));
}

fn edit(lang: Lang, card: &Card) -> Option<Request> {
    Some(match &card.source {
        Source::Custom(id) => Request::Do(Errand::EditLevel(*id)),
        Source::Draft(draft) => Request::Edit(draft.clone()),
        _ => remix(lang, card.level.as_ref()?),
    })
}

/// The copy has its words in one language, because the other would go stale as it is edited.
fn remix(lang: Lang, level: &Level) -> Request {
    let mut copy = level.clone();
    copy.rename(&tidy(&lang.remix_of(&words::level_name(lang, level)), Level::LONGEST_NAME));
    if let Level::Ricochet(data) = &mut copy {
        let data = Arc::make_mut(data);
        (data.hint, data.hint_zh) = (words::level_hint(lang, level).to_owned(), String::new());
    }
    Request::Design(copy)
}

/// The player's best run, or else a friend's.
fn watch(ui: &Ui, card: &Card) -> Option<Request> {
    let (player, level) = (ui.files.player(), card.level.as_ref()?.fingerprint());
    let own = player.has_replay(level).then_some(Errand::WatchBest(level));
    own.or(player.rival(level).map(|_| Errand::WatchRival(level))).map(Request::Do)
}

fn share(card: &Card) -> Option<Request> {
    card.level
        .clone()
        .filter(|level| level.faults().is_empty())
        .map(|level| Request::Share(level, None))
}

fn deletion(lang: Lang, card: &Card) -> Option<Request> {
    let errand = match &card.source {
        Source::Custom(id) | Source::Unreadable(id, _) => Errand::DeleteLevel(*id),
        Source::Draft(draft) => Errand::DeleteDraft(draft.id),
        _ => return None,
    };
    let question =
        Dialog::new(lang.delete(), lang.delete_question(&card.title)).cancel(lang.cancel());
    Some(Request::Ask(question.dangerous(lang.delete(), Request::Do(errand))))
}

fn more(ui: &Ui, card: &Card) -> Option<Request> {
    let (lang, player, level) = (ui.lang, ui.files.player(), card.level.as_ref()?);
    let fingerprint = level.fingerprint();
    let custom = if let Source::Custom(id) = card.source { Some(id) } else { None };
    let has_run = player.has_replay(fingerprint);
    let rename = |id| Request::Fill(Form::new(Purpose::RenameLevel(id), &card.title));
    let choices = [
        (lang.share(), share(card)),
        (lang.remix(), Some(remix(lang, level))),
        (lang.export_file(), Some(Request::Do(Errand::ExportLevel(level.clone())))),
        (lang.rename(), custom.map(rename)),
        (lang.make_a_copy(), custom.map(|id| Request::Do(Errand::CopyLevel(id)))),
        (lang.watch_my_best(), has_run.then_some(Request::Do(Errand::WatchBest(fingerprint)))),
        (lang.save_replay(), has_run.then_some(Request::Do(Errand::ExportBest(fingerprint)))),
        (
            lang.watch_to_beat(),
            player.rival(fingerprint).map(|_| Request::Do(Errand::WatchRival(fingerprint))),
        ),
    ];
    let mut dialog = Dialog::new(card.title.clone(), words::hint_with_keys(ui, level));
    for (label, request) in
        choices.into_iter().filter_map(|(label, request)| Some((label, request?)))
    {
        dialog = dialog.choice(label, request);
    }
    if let Some(deletion) = deletion(lang, card) {
        dialog = dialog.dangerous(lang.delete(), deletion);
    }
    Some(Request::Ask(dialog.cancel(lang.close())))
}
