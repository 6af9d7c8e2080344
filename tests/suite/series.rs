//! Each series, played without a page.

use crate::files::samples::{DUEL, duel, duel_number};
use crate::support::Sandbox;
use std::fs;
use std::path::Path;
use tank_battle::file_manager::format::{parse_replay, write_code, write_player};
use tank_battle::file_manager::{
    ArcadeRun, FileManager, GauntletKind, GauntletRun, MarathonLevels, Member, PlayerId,
    list_folder,
};
use tank_battle::input::{Device, KeyboardHalf};
use tank_battle::lang::Lang;
use tank_battle::math::{Angle, Ticks};
use tank_battle::run::{Command, Commands, LevelKind, Mode, Run, World};
use tank_battle::seat::{Players, Strength, Who};
use tank_battle::series::{
    Arcade, Cost, Daily, EndedRun, Gauntlet, LineUp, News, Next, Playlist, Recipe, Restart, Series,
    Test, Verdict, Versus,
};
use tank_battle::versus::MatchData;
use tank_battle::work::finish;
use tank_battle::{bot::Bot, game};

const SECOND: Member = Member::guest_with(Device::Keys(KeyboardHalf::Second));
const FIRST_CHAPTER: GauntletKind = GauntletKind::Marathon(MarathonLevels::Chapter(0));

fn ann(sandbox: &Sandbox) -> FileManager {
    let mut files = FileManager::open(sandbox.datas());
    if files.log_in(PlayerId(1), "").is_err() {
        files.register("Ann", "").unwrap();
    }
    files
}

/// The commands of the stored win of a campaign's level.
fn solution(folder: &str, index: usize) -> Vec<Commands> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions").join(folder);
    let text = fs::read_to_string(&list_folder(&folder).unwrap()[index]).unwrap();
    parse_replay(&text).unwrap().recording.commands
}

/// Those that win a duel.
fn one_shot() -> Vec<Commands> {
    let command =
        |tick| game::Command { shot: (tick == 0).then_some(Angle::new(0)), ..Default::default() };
    (0..100).map(|tick| Command::Ricochet(command(tick)).into()).collect()
}

/// Plays `commands` alone, and gives up if they do not end the run.
fn ended(files: &FileManager, series: &dyn Series, commands: &[Commands]) -> EndedRun {
    let mut run = Run::new(series.setup(), Players::One);
    commands.iter().for_each(|&commands| _ = run.tick(commands));
    run.give_up();
    EndedRun::of(&run, &LineUp::usual(files, Players::One), false).unwrap()
}

fn record(
    files: &mut FileManager,
    series: &mut dyn Series,
    run: &EndedRun,
) -> (Verdict, Option<Next>) {
    let (verdict, saved) = series.record(files, run);
    saved.unwrap();
    (verdict, series.next(files, run))
}

fn play(
    files: &mut FileManager,
    series: &mut dyn Series,
    commands: &[Commands],
) -> (Verdict, Option<Next>) {
    series.open(files).unwrap();
    let run = ended(files, series, commands);
    record(files, series, &run)
}

#[track_caller]
fn next_level((_, next): (Verdict, Option<Next>)) -> Box<dyn Series> {
    let Some(Next::Level(series)) = next else { panic!("no next level is offered") };
    series
}

fn write_pack(sandbox: &Sandbox, name: &str, about: &str, numbers: &[u32]) {
    let folder = format!("我的 datas/packs/{name}");
    sandbox.write(
        &format!("{folder}/about.pack"),
        format!("tank-battle pack 1\nname {name}\n{about}end\n"),
    );
    for (index, number) in numbers.iter().enumerate() {
        sandbox.write(
            &format!("{folder}/{index}.txt"),
            DUEL.replace(" 7 ", &format!(" {} ", 100 + number)),
        );
    }
}

#[test]
fn a_campaign_offers_its_next_level_once_that_is_open() {
    let sandbox = Sandbox::new();
    let files = &mut ann(&sandbox);
    let first = &mut Playlist::campaign(files, LevelKind::Ricochet, 0);
    assert_eq!((first.restart(), first.cost_of_leaving()), (Restart::AtOnce, Cost::Nothing));
    assert!(play(files, first, &[]).1.is_none());
    let won = play(files, first, &solution("levels", 0));
    assert_eq!(won.0.news, Some(News::Record(None)));
    let second = &mut *next_level(won);
    assert_eq!(next_level(play(files, second, &[])).number(), Some(3), "a win opens two");
}

#[test]
fn classic_carries_its_score_and_a_game_over_leads_back_to_the_first_stage() {
    let sandbox = Sandbox::new();
    let files = &mut ann(&sandbox);
    let first = &mut Playlist::campaign(files, LevelKind::Classic, 0);
    let second = &mut *next_level(play(files, first, &solution("stages", 0)));
    let score = files.player().record(first.level().fingerprint()).unwrap().score;
    assert_eq!((second.carried_score(), second.restart()), (score, Restart::WhenHeld));
    assert_eq!(files.player().classic_total(first.rules, Players::One), score);
    assert_eq!(files.player().last_mode(), LevelKind::Classic);
    let Some(Next::FirstStage(again)) = play(files, second, &[]).1 else { panic!("no way back") };
    assert_eq!((again.number(), again.carried_score()), (Some(1), 0));
}

#[test]
fn only_the_open_levels_of_a_pack_may_be_picked_and_each_leads_on_within_its_own_pack() {
    let sandbox = Sandbox::new();
    write_pack(&sandbox, "A", "in-order\n", &[1, 2]);
    write_pack(&sandbox, "B", "", &[3, 4]);
    let files = &mut ann(&sandbox);
    let open = |files: &FileManager| Playlist::all_open(files, LevelKind::Ricochet).split_off(1);
    let levels =
        |files: &FileManager| Vec::from_iter(open(files).iter().map(|it| it.level().clone()));
    assert_eq!(levels(files), [1, 3, 4].map(duel_number));
    let first = &mut open(files)[0];
    assert!(play(files, first, &[]).1.is_none());
    let last = &mut *next_level(play(files, first, &one_shot()));
    assert_eq!(levels(files), [1, 2, 3, 4].map(duel_number));
    assert!(
        matches!(play(files, last, &one_shot()).1, Some(Next::Finale(it)) if it.pack() == first.pack())
    );
}

#[test]
fn a_single_level_sets_a_record_unless_it_is_stepped_or_a_test() {
    let sandbox = Sandbox::new();
    let files = &mut ann(&sandbox);
    let (verdict, next) = play(files, &mut Test(duel()), &one_shot());
    assert!(!verdict.medals.is_empty() && next.is_none());
    let single = &mut Playlist::single(duel());
    let stepped = EndedRun { was_stepped: true, ..ended(files, single, &one_shot()) };
    record(files, single, &stepped);
    assert_eq!(files.player().record(duel().fingerprint()), None);
    assert!(play(files, single, &one_shot()).1.is_none());
    assert!(files.player().has_replay(duel().fingerprint()));
}

#[test]
fn a_daily_marks_the_day_on_which_it_was_begun() {
    let (sandbox, day) = (Sandbox::new(), "2027-03-01".parse().unwrap());
    let files = &mut ann(&sandbox);
    let (verdict, _) = play(files, &mut Daily { day, level: duel(), solution: None }, &one_shot());
    assert_eq!((verdict.day, files.player().challenges().streak(day)), (Some(day), 1));
}

#[test]
fn a_day_keeps_its_level_though_another_that_is_made_for_it_earns_more() {
    let (sandbox, day) = (Sandbox::new(), "2027-03-01".parse().unwrap());
    let kept = format!("daily {day} 1 {}", write_code(&duel(), None));
    let player = format!("tank-battle player 2\nid 1\nname Ann\n{kept}\nend\n");
    sandbox.write("我的 datas/players/1.txt", player);
    let files = &mut ann(&sandbox);
    let daily = |level| Daily { day, level, solution: None };
    let entry = |files: &FileManager| {
        let entry = &files.player().challenges().dailies[&day];
        (entry.level(), entry.stars.count())
    };
    play(files, &mut daily(duel_number(1)), &one_shot());
    assert_eq!(entry(files), (Some(duel()), 1));
    play(files, &mut daily(duel()), &one_shot());
    assert_eq!(entry(files), (Some(duel()), 3));
}

#[test]
fn a_puzzle_that_comes_by_itself_may_be_the_daily() {
    let level = finish(Recipe::daily("2027-03-03".parse().unwrap()).level());
    assert!(level.par().is_none() && Playlist::single(level).possible_daily().is_some());
    assert!(Playlist::single(duel()).possible_daily().is_none());
}

#[test]
fn an_endless_run_that_was_put_aside_keeps_its_levels() {
    let sandbox = Sandbox::new();
    let files = &mut ann(&sandbox);
    let codes = Vec::from_iter((0..2).map(|number| write_code(&duel_number(number), None)));
    let old = GauntletRun { codes: codes.clone(), ..GauntletRun::new(GauntletKind::Endless(7)) };
    let first = &mut Gauntlet::new(files, old);
    let mut second = next_level(play(files, first, &one_shot()));
    let second = second.gauntlet().unwrap();
    assert_eq!((second.level(), &second.progress.codes), (Some(&duel_number(1)), &codes));
    assert_eq!(second.level_to_make(), Some(Recipe::endless(7, 2)));
}

#[test]
fn two_stars_keep_a_life_in_endless_only_against_a_boss() {
    for (passed, lives) in [(6, 3), (7, 2)] {
        let sandbox = Sandbox::new();
        let files = &mut ann(&sandbox);
        let (level, solution) = finish(Recipe::endless(7, passed).make());
        let mut run = Run::new(level.clone(), Players::One);
        let has_two =
            |run: &Run| matches!(run.world(), World::Ricochet(it) if it.stars().count() > 1);
        for &commands in &solution.recording.commands {
            if !has_two(&run) {
                run.tick(commands);
            }
        }
        let so_far = &solution.recording.commands[..run.world().ticks().0 as usize];
        let mut endless = Gauntlet::new(files, GauntletRun::new(GauntletKind::Endless(7)));
        endless.add_level(level);
        let run = ended(files, &endless, so_far);
        record(files, &mut endless, &run);
        assert_eq!((run.outcome.stars.count(), endless.progress.lives), (2, lives));
    }
}

#[test]
fn an_arcade_run_is_put_aside_by_a_win_and_ended_by_a_loss_or_a_new_run() {
    for starts_over in [false, true] {
        let sandbox = Sandbox::new();
        let files = &mut ann(&sandbox);
        let first = &mut Arcade::new(files, Players::One, ArcadeRun::NEW);
        assert_eq!((first.restart(), first.cost_of_leaving()), (Restart::Never, Cost::TheWholeRun));
        let second = &mut *next_level(play(files, first, &solution("stages", 0)));
        let aside = files.player().arcade_run(Players::One).unwrap();
        assert_eq!((aside.stage, aside.score), (1, second.carried_score()));
        if starts_over {
            first.open(files).unwrap();
        } else {
            let (verdict, next) = play(files, second, &[]);
            assert!(verdict.news == Some(News::HighScore(1)) && next.is_none());
        }
        assert_eq!(files.player().arcade_run(Players::One), None);
        let [result] = files.player().arcade_scores(Players::One) else { panic!("not one score") };
        assert_eq!((result.stages, result.score), (1, aside.score));
    }
}

#[test]
fn endless_is_put_aside_with_its_levels_in_version_3_and_only_while_it_has_a_life() {
    let (sandbox, kind) = (Sandbox::new(), GauntletKind::Endless(7));
    let mut files = ann(&sandbox);
    let mut endless = Gauntlet::new(&files, GauntletRun::new(kind));
    for number in 0..2 {
        assert!(endless.level_to_make().is_some());
        endless.add_level(duel_number(number));
    }
    assert!(endless.level_to_make().is_none() && endless.known_levels().len() == 1);
    let second = &mut *next_level(play(&mut files, &mut endless, &one_shot()));
    assert!(matches!(play(&mut files, second, &[]).1, Some(Next::Retry(_))));
    assert!(write_player(files.player()).starts_with("tank-battle player 3\n"));
    drop(files);

    let files = &mut ann(&sandbox);
    let aside = files.player().challenges().put_aside(GauntletKind::Endless(8)).unwrap();
    assert_eq!(aside, &second.gauntlet().unwrap().progress);
    let endless = &mut Gauntlet::new(files, aside.clone());
    assert_eq!((endless.progress.lives, endless.level()), (2, Some(&duel_number(1))));
    assert!(play(files, endless, &[]).1.is_some() && play(files, endless, &[]).1.is_none());
    assert_eq!(files.player().challenges().put_aside(kind), None);
    assert_eq!(files.player().challenges().deepest.as_ref().unwrap().depth, 1);
    assert!(write_player(files.player()).starts_with("tank-battle player 2\n"));
}

#[test]
fn a_marathon_goes_on_after_a_restart_of_the_game_and_another_chapter_does_not_end_it() {
    let sandbox = Sandbox::new();
    let mut clock = Ticks::ZERO;
    for index in 0..6 {
        let files = &mut ann(&sandbox);
        let whole = GauntletRun::new(GauntletKind::Marathon(MarathonLevels::All));
        Gauntlet::new(files, whole).open(files).unwrap();
        let aside = files.player().challenges().put_aside(FIRST_CHAPTER).cloned();
        let marathon = &mut Gauntlet::new(files, aside.unwrap_or(GauntletRun::new(FIRST_CHAPTER)));
        let commands = solution("levels", index);
        clock += Ticks(commands.len() as u32);
        assert_eq!(play(files, marathon, &commands).1.is_none(), index == 5);
        assert_eq!((marathon.is_finished(), marathon.progress.clock), (index == 5, clock));
    }
    let files = ann(&sandbox);
    assert_eq!(files.player().challenges().splits(MarathonLevels::Chapter(0)).last(), Some(&clock));
    assert!(files.player().challenges().runs.is_empty());
}

#[test]
fn a_new_marathon_ends_the_one_that_was_put_aside() {
    let sandbox = Sandbox::new();
    let files = &mut ann(&sandbox);
    let new = Gauntlet::new(files, GauntletRun::new(FIRST_CHAPTER));
    play(files, &mut new.clone(), &[]);
    assert_eq!(files.player().challenges().put_aside(FIRST_CHAPTER).unwrap().lives, 2);
    new.open(files).unwrap();
    assert_eq!(files.player().challenges().put_aside(FIRST_CHAPTER), None);
}

#[test]
fn a_match_counts_for_each_saved_player_only_if_it_has_a_winner() {
    let sandbox = Sandbox::new();
    let files = &mut ann(&sandbox);
    files.register("Bea", "").unwrap();
    let line_up =
        LineUp::of(files, &[Member::FIRST, Member { player: Some(PlayerId(1)), ..SECOND }]);
    let versus = &mut Versus(MatchData { rounds: 1, ..MatchData::default() });
    for ticks in [10, 5000] {
        let mut run = Run::new(versus.setup(), Players::Two);
        let second = Players::Two.seats().last().unwrap();
        let mut bot = Bot::new(run.setup(), second, Strength::Hard).unwrap();
        for _ in 0..ticks {
            let own = bot.command(run.world());
            let idle = Command::idle(Mode::Versus);
            run.tick(Commands::of_each(
                Players::Two,
                |seat| if seat == second { own } else { idle },
            ));
        }
        run.give_up();
        record(files, versus, &EndedRun::of(&run, &line_up, false).unwrap());
    }
    let records = files.players.all().map(|it| (it.name(), it.versus().wins, it.versus().matches));
    assert_eq!(Vec::from_iter(records), [("Ann", 1, 1), ("Bea", 0, 1)]);
}

#[test]
fn a_stage_in_a_pack_is_played_by_the_first_two_people_of_a_line_up() {
    let sandbox = Sandbox::new();
    let files = ann(&sandbox);
    let bot = Member::new(Who::Bot(Strength::Easy));
    let line_up = LineUp::of(&files, &[Member::FIRST, bot, SECOND, SECOND]);
    assert_eq!(line_up.for_mode(Mode::Ricochet).players(), Players::Four);
    assert_eq!(line_up.for_mode(Mode::Classic).names(Lang::En, Mode::Classic), ["Ann", "Player 2"]);
}
