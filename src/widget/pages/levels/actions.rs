//! What can be done with a card: by a click on it, by its buttons, and under More.

use super::shelf::{Card, Subject};
use crate::campaign::{KeptRun, Origin, Playlist, Standing, Standings};
use crate::file_manager::format::tidy;
use crate::input::{Input, Key, PadButton};
use crate::lang::Lang;
use crate::lang::words;
use crate::run::Level;
use crate::ui::{Button, Fit, Id, Ui};
use crate::view::Area;
use crate::view::theme::SMALL;
use crate::widget::file_actions::FileAction;
use crate::widget::form::Purpose;
use crate::widget::keys;
use crate::widget::{App, Dialog, Form, Request};

/// A click on the card itself plays it, or else does the nearest thing.
pub fn open(app: &mut App, card: &Card) {
    let lang = app.lang;
    let playable = card.level.as_ref().filter(|level| level.faults().is_empty());
    let request = match (&card.subject, playable) {
        (Subject::Locked, _) => card
            .level
            .as_ref()
            .map(|level| Request::Toast(words::of_mode(lang, level.mode()).locked)),
        (Subject::Listed(shelf, index), Some(_)) => {
            Some(Request::Play(shelf.playlist(&app.files, *index)))
        }
        (Subject::Custom(_), Some(level)) => {
            Some(Request::Play(Playlist::single(level.clone(), Origin::Alone)))
        }
        (Subject::Unreadable(_, why), _) => deletion(lang, card).map(|deletion| {
            let dialog = Dialog::new(card.title.clone(), why.clone()).cancel(lang.close());
            Request::Ask(dialog.dangerous(lang.delete(), deletion))
        }),
        _ => edit(lang, card),
    };
    app.request_all(request);
}

/// Whether there is a level on it to edit, watch or share.
pub fn has_buttons(card: &Card) -> bool {
    matches!(card.subject, Subject::Listed(..) | Subject::Custom(_) | Subject::Draft(_))
}

/// Shows the buttons of the card of this `id` in `strip`, and answers their keys.
pub fn show_buttons(ui: &mut Ui, app: &mut App, card: &Card, id: Id, strip: Area) {
    let lang = ui.lang;
    let is_listed = matches!(card.subject, Subject::Listed(..));
    let buttons = [
        Button::new(id.part("edit"), if is_listed { lang.remix() } else { lang.edit() }),
        Button::new(id.part("scores"), lang.scores()).enabled(scores(app, card).is_some()),
        Button::new(id.part("more"), lang.more()),
    ];
    let [edits, wants_scores, wants_more] =
        ui.buttons(strip, Fit::Fill, buttons.map(|button| button.sized(SMALL)));
    let pad_asks = |input: &Input| matches!(input, Input::PadDown(_, PadButton::North));
    let request = if edits || ui.letter('e') {
        edit(lang, card)
    } else if wants_scores || ui.letter('t') {
        scores(app, card)
    } else if ui.letter('r') {
        watch(app, card)
    } else if wants_more || ui.letter('o') || ui.take_if(pad_asks) {
        more(ui, app, card)
    } else if ui.letter('s') {
        share(card)
    } else if ui.key(Key::DELETE) {
        deletion(ui.lang, card)
    } else {
        None
    };
    app.request_all(request);
}

fn edit(lang: Lang, card: &Card) -> Option<Request> {
    Some(match &card.subject {
        Subject::Custom(id) => Request::Do(FileAction::EditLevel(*id)),
        Subject::Draft(draft) => Request::Edit(draft.clone()),
        _ => remix(lang, card.level.as_ref()?),
    })
}

/// The copy has its words in one language, because the other would go stale as it is edited.
fn remix(lang: Lang, level: &Level) -> Request {
    let mut copy = level.clone();
    copy.rename(&tidy(&lang.remix_of(&words::level_name(lang, level)), Level::LONGEST_NAME));
    copy.set_hint(lang.pick(level.hints()));
    Request::Design(copy)
}

/// The player's best run, or else anyone's.
fn watch(app: &App, card: &Card) -> Option<Request> {
    let standings = Standings::of(&app.files, app.record_key(card.level.as_ref()?));
    let run = standings.own().and_then(|own| own.run.as_ref()).or(standings.run_to_beat());
    Some(run.map_or_else(|| Request::Toast(app.lang.no_run_yet()), watching))
}

fn watching(run: &KeptRun) -> Request {
    Request::Do(FileAction::Watch(run.clone()))
}

fn scores(app: &App, card: &Card) -> Option<Request> {
    let level = card.level.as_ref().filter(|level| level.faults().is_empty())?;
    Some(Request::Scores(level.clone(), app.rules_in(level.mode()), app.players_in(level.mode())))
}

fn share(card: &Card) -> Option<Request> {
    card.level
        .clone()
        .filter(|level| level.faults().is_empty())
        .map(|level| Request::Share(level, None))
}

fn deletion(lang: Lang, card: &Card) -> Option<Request> {
    let action = match &card.subject {
        Subject::Custom(id) | Subject::Unreadable(id, _) => FileAction::DeleteLevel(*id),
        Subject::Draft(draft) => FileAction::DeleteDraft(draft.id),
        _ => return None,
    };
    let question =
        Dialog::new(lang.delete(), lang.delete_question(&card.title)).cancel(lang.cancel());
    Some(Request::Ask(question.dangerous(lang.delete(), Request::Do(action))))
}

fn more(ui: &Ui, app: &App, card: &Card) -> Option<Request> {
    let (lang, player, level) = (ui.lang, app.files.player(), card.level.as_ref()?);
    let (fingerprint, standings) =
        (app.record_key(level), Standings::of(&app.files, app.record_key(level)));
    let watch = |row: Option<&Standing>| row?.run.as_ref().map(watching);
    let custom = if let Subject::Custom(id) = card.subject { Some(id) } else { None };
    let has_run = player.has_replay(fingerprint);
    let rename = |id| Request::Fill(Form::new(Purpose::RenameLevel(id), &card.title));
    let choices = [
        (lang.share(), share(card)),
        (lang.remix(), Some(remix(lang, level))),
        (lang.export_file(), Some(Request::Do(FileAction::ExportLevel(level.clone())))),
        (lang.rename(), custom.map(rename)),
        (lang.make_a_copy(), custom.map(|id| Request::Do(FileAction::CopyLevel(id)))),
        (lang.watch_my_best(), watch(standings.own())),
        (lang.save_replay(), has_run.then_some(Request::Do(FileAction::ExportBest(fingerprint)))),
        (lang.watch_to_beat(), watch(standings.rival())),
    ];
    let arena = level
        .arena()
        .filter(|_| level.faults().is_empty() && !matches!(card.subject, Subject::Draft(_)));
    let choices = choices
        .into_iter()
        .chain([(lang.play_versus_here(), arena.map(|_| Request::VersusOn(level.fingerprint())))]);
    let mut dialog = Dialog::new(card.title.clone(), keys::hint_with_keys(ui, app, level));
    for (label, request) in choices.filter_map(|(label, request)| Some((label, request?))) {
        dialog = dialog.choice(label, request);
    }
    if let Some(deletion) = deletion(lang, card) {
        dialog = dialog.dangerous(lang.delete(), deletion);
    }
    Some(Request::Ask(dialog.cancel(lang.close())))
}
