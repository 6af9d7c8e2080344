//! What can be done with a card: by a click on it, by its buttons and keys, and under More.

use super::shelf::{Card, Shelf, Subject};
use crate::file_manager::{Export, PackId};
use crate::input::{Key, PadButton};
use crate::lang::Lang;
use crate::run::{Level, LevelKind};
use crate::series::{KeptRun, Playlist, Standing, Standings};
use crate::ui::{Button, Fit, Id, Ui};
use crate::view::Area;
use crate::view::theme::SMALL;
use crate::widget::file_actions::FileAction;
use crate::widget::form::Purpose;
use crate::widget::pages::packs;
use crate::widget::pages::share::best_win;
use crate::widget::remix::remix;
use crate::widget::{App, Dialog, Form, Request, keys};

/// More of the player's packs than this are filled from their own page.
const MOST_PACKS_OFFERED: usize = 10;

/// What a key or a button asks of a card.
#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Edit,
    Scores,
    Watch,
    Share,
    More,
    Delete,
}

/// Where an action leads, or else why it cannot be done with this card.
type Sequel = Result<Request, String>;

impl Action {
    /// The one whose key is pressed, if any.
    pub fn of_key(ui: &mut Ui) -> Option<Self> {
        let letters = [
            ('e', Self::Edit),
            ('t', Self::Scores),
            ('r', Self::Watch),
            ('s', Self::Share),
            ('o', Self::More),
        ];
        if ui.pad_button(PadButton::North) {
            Some(Self::More)
        } else if ui.key(Key::DELETE) {
            Some(Self::Delete)
        } else {
            letters.into_iter().find(|&(letter, _)| ui.letter(letter)).map(|(_, action)| action)
        }
    }

    /// Does it with `card`, or says why not.
    pub fn carry_out(self, ui: &Ui, app: &mut App, card: &Card) {
        app.request(self.sequel(ui, app, card).unwrap_or_else(Request::Toast));
    }

    fn sequel(self, ui: &Ui, app: &App, card: &Card) -> Sequel {
        if let Subject::Pack(id) = card.subject {
            return self.with_pack(app, card, id);
        }
        match self {
            Self::Edit => edit(app, card),
            Self::Scores => scores(app, card),
            Self::Watch => watch(app, card),
            Self::Share => share(app, card),
            Self::More => more(ui, app, card),
            Self::Delete => deletion(app.lang, card),
        }
    }

    fn with_pack(self, app: &App, card: &Card, id: PackId) -> Sequel {
        let (lang, copy) = (app.lang, Request::Do(FileAction::CopyPack(id)));
        let pack = app.files.library.pack(id).ok_or_else(|| lang.saves_gone())?;
        Ok(match self {
            Self::Edit if card.is_own => Request::EditPack(id),
            Self::Edit => Request::Ask(
                Dialog::new(card.title.clone(), lang.remix_pack_question())
                    .cancel(lang.cancel())
                    .main(lang.make_a_copy(), Some(copy)),
            ),
            Self::Scores | Self::Watch => return Err(lang.open_the_pack_first()),
            Self::Share => Request::SharePack(id),
            Self::Delete => packs::deletion(app, id),
            Self::More => {
                let mut dialog = Dialog::new(card.title.clone(), pack.summary(lang))
                    .choice(lang.share(), Request::SharePack(id))
                    .choice(lang.make_a_copy(), copy);
                if card.is_own {
                    dialog = dialog.choice(lang.edit(), Request::EditPack(id));
                }
                if let Some(choice) = packs::choice_of_edition(app, id) {
                    dialog = dialog.choice(lang.earlier_editions(), choice);
                }
                Request::Ask(
                    dialog.dangerous(lang.delete(), packs::deletion(app, id)).cancel(lang.close()),
                )
            }
        })
    }
}

/// A click on the card of a level plays it, or else does the nearest thing.
pub fn open(app: &mut App, card: &Card) {
    let lang = app.lang;
    let sequel = match (&card.subject, playable(lang, card)) {
        (Subject::Locked(why), _) => Err(why.clone()),
        (Subject::Listed(shelf, index), Ok(_)) => {
            Ok(card.options.play(&app.files, shelf.playlist(&app.files, *index)))
        }
        (Subject::Custom(_), Ok(level)) => {
            Ok(card.options.play(&app.files, Playlist::single(level.clone())))
        }
        (Subject::Unreadable(_, why), _) => deletion(lang, card).map(|deletion| {
            let dialog = Dialog::new(card.title.clone(), why.clone()).cancel(lang.close());
            Request::Ask(dialog.dangerous(lang.delete(), deletion))
        }),
        _ => edit(app, card),
    };
    app.request(sequel.unwrap_or_else(Request::Toast));
}

/// While pack `id` is being filled, a click puts the card's level in or takes it out.
pub fn toggle(app: &mut App, card: &Card, id: PackId) {
    let lang = app.lang;
    let sequel = playable(lang, card).and_then(|level| {
        let place = Shelf::Pack(id).levels(&app.files).iter().position(|other| other == level);
        match (place, &card.subject) {
            (Some(index), _) => Ok(packs::removal(app, id, index, level)),
            (None, Subject::Draft(_)) => Err(lang.save_the_draft_first()),
            (None, _) => Ok(Request::Do(FileAction::AddToPack(id, level.clone()))),
        }
    });
    app.request(sequel.unwrap_or_else(Request::Toast));
}

/// Shows the buttons of the card of this `id` in `strip`. More offers all that the others do.
pub fn show_buttons(ui: &mut Ui, app: &mut App, card: &Card, id: Id, strip: Area) {
    let lang = ui.lang;
    let button = |part, label| Button::new(id.part(part), label).sized(SMALL);
    if ui.is_large() {
        if button("more", lang.more()).show(ui, strip) {
            Action::More.carry_out(ui, app, card);
        }
        return;
    }
    let (second, label, is_possible) = match card.subject {
        Subject::Pack(_) => (Action::Share, lang.share(), card.level.is_some()),
        _ => (Action::Scores, lang.scores(), playable(lang, card).is_ok()),
    };
    let buttons = [
        (button("edit", if card.is_own { lang.edit() } else { lang.remix() }), Action::Edit),
        (button("second", label).enabled(is_possible), second),
        (button("more", lang.more()), Action::More),
    ];
    if let Some(action) = ui.button_list(strip, Fit::Fill, buttons) {
        action.carry_out(ui, app, card);
    }
}

fn level(lang: Lang, card: &Card) -> Result<&Level, String> {
    card.level.as_ref().ok_or_else(|| lang.unreadable_code())
}

fn playable(lang: Lang, card: &Card) -> Result<&Level, String> {
    Some(level(lang, card)?)
        .filter(|level| level.faults().is_empty())
        .ok_or_else(|| lang.mend_it_first())
}

fn edit(app: &App, card: &Card) -> Sequel {
    let level = level(app.lang, card)?;
    Ok(match &card.subject {
        Subject::Custom(id) if card.is_own => Request::Do(FileAction::EditLevel(*id)),
        Subject::Draft(draft) => Request::Edit(draft.clone()),
        _ => Request::Design(remix(app.lang, level, app.files.player().name())),
    })
}

fn scores(app: &App, card: &Card) -> Sequel {
    let level = playable(app.lang, card)?;
    let rules = card.options.rules(level.kind());
    let players = card.options.players(level.kind());
    Ok(Request::Scores(level.clone(), rules, players))
}

/// The player's best run, or else anyone's.
fn watch(app: &App, card: &Card) -> Sequel {
    let standings = Standings::of(&app.files, card.options.record_key(level(app.lang, card)?));
    let run = standings.own().and_then(|own| own.run.as_ref()).or(standings.run_to_beat());
    run.map(watching).ok_or_else(|| app.lang.no_run_yet())
}

fn watching(run: &KeptRun) -> Request {
    Request::Do(FileAction::Watch(run.clone()))
}

fn share(app: &App, card: &Card) -> Sequel {
    let level = playable(app.lang, card)?;
    let best = best_win(app, level, card.options.players(level.kind()));
    Ok(Request::Share(level.clone(), Vec::from_iter(best)))
}

fn deletion(lang: Lang, card: &Card) -> Sequel {
    let action = match &card.subject {
        Subject::Custom(id) | Subject::Unreadable(id, _) => FileAction::DeleteLevel(*id),
        Subject::Draft(draft) => FileAction::DeleteDraft(draft.id),
        _ => return Err(lang.cannot_delete_here()),
    };
    let text = lang.delete_question(&card.title);
    Ok(Request::Ask(Dialog::confirming(lang, lang.delete(), text, Request::Do(action))))
}

/// Asks which of the player's packs `level` is to join.
fn choice_of_pack(app: &App, level: &Level) -> Request {
    let (lang, own) = (app.lang, app.files.library.packs_of(app.files.player().id()));
    let mut dialog = Dialog::new(lang.add_to_a_pack(), String::new());
    for (id, pack) in own.filter(|(_, pack)| !pack.levels.contains(level)).take(MOST_PACKS_OFFERED)
    {
        dialog =
            dialog.choice(pack.name.clone(), Request::Do(FileAction::AddToPack(id, level.clone())));
    }
    Request::Ask(
        dialog.choice(lang.new_pack(), Request::NewPack(vec![level.clone()])).cancel(lang.cancel()),
    )
}

fn more(ui: &Ui, app: &App, card: &Card) -> Sequel {
    let (lang, player, level) = (ui.lang, app.files.player(), level(ui.lang, card)?);
    let fingerprint = card.options.record_key(level);
    let standings = Standings::of(&app.files, fingerprint);
    let watch = |row: Option<&Standing>| row?.run.as_ref().map(watching);
    let custom = if let Subject::Custom(id) = card.subject { Some(id) } else { None };
    let rename = |id| Request::Fill(Form::new(Purpose::RenameLevel(id), &card.title));
    let is_ready = playable(lang, card).is_ok() && !matches!(card.subject, Subject::Draft(_));
    let export_best = Request::Do(FileAction::ExportBest(fingerprint));
    let choices = [
        (lang.share(), share(app, card).ok()),
        (lang.scores(), scores(app, card).ok()),
        (lang.edit(), edit(app, card).ok().filter(|_| card.is_own)),
        (lang.remix(), Some(Request::Design(remix(lang, level, player.name())))),
        (lang.export_file(), Some(Request::Do(FileAction::Export(Export::Level(level.clone()))))),
        (lang.rename(), custom.map(rename)),
        (lang.make_a_copy(), custom.map(|id| Request::Do(FileAction::CopyLevel(id)))),
        (lang.add_to_a_pack(), is_ready.then(|| choice_of_pack(app, level))),
        (lang.watch_my_best(), watch(standings.own())),
        (lang.save_replay(), player.has_replay(fingerprint).then_some(export_best)),
        (lang.watch_to_beat(), watch(standings.rival())),
        (lang.other_rules(), (level.kind() == LevelKind::Classic).then_some(Request::Rules)),
        (
            lang.play_versus_here(),
            level.arena().filter(|_| is_ready).map(|_| Request::VersusOn(level.fingerprint())),
        ),
    ];
    let hint = keys::hint_with_keys(ui, app, level);
    let with_credits = format!("{hint}\n{}", card.credits).trim().to_owned();
    let mut dialog = Dialog::new(card.title.clone(), ui.pick(hint, with_credits));
    for (label, request) in
        choices.into_iter().filter_map(|(label, request)| Some((label, request?)))
    {
        dialog = dialog.choice(label, request);
    }
    if let Ok(deletion) = deletion(lang, card) {
        dialog = dialog.dangerous(lang.delete(), deletion);
    }
    Ok(Request::Ask(dialog.cancel(lang.close())))
}
