//! Two states of one player become one, with the better of each thing. Doing it again adds nothing.

use super::{Challenges, PlayerData};
use crate::run::LevelKind;
use std::collections::BTreeSet;

impl PlayerData {
    /// Takes in all that `other` has achieved, but for their runs, which are files of their own. Says
    /// how many of their levels found no room.
    pub(in crate::file_manager) fn merge(&mut self, other: &Self) -> usize {
        if self.is_new() {
            self.last_mode = other.last_mode;
        }
        for (level, record) in other.all_records() {
            self.improve(level, record);
        }
        for (&level, &clears) in &other.clears {
            self.clears.entry(level).and_modify(|own| *own = own.and(clears)).or_insert(clears);
        }
        for kind in LevelKind::ALL {
            self.reach(kind, other.reached(kind));
        }
        for (&(rules, players), &total) in &other.classic_totals {
            self.raise_total(rules, players, total);
        }
        // The two counts may have matches in common, so they are not added up.
        if other.versus.matches > self.versus.matches {
            self.versus = other.versus;
        }
        for (&players, &run) in &other.arcade_runs {
            self.arcade_runs.entry(players).or_insert(run);
        }
        for (&players, scores) in &other.arcade_scores {
            let own = self.arcade_scores(players).to_vec();
            for &score in scores.iter().filter(|score| !own.contains(score)) {
                self.add_arcade_score(players, score);
            }
        }
        self.meet(&other.met);
        self.challenges.merge(&other.challenges);
        if self.origin.is_none() {
            self.origin.clone_from(&other.origin);
            self.unattached.clone_from(&other.unattached);
        }
        self.origin_codes.extend(&other.origin_codes);
        self.merge_customs(other)
    }

    fn merge_customs(&mut self, other: &Self) -> usize {
        let own: BTreeSet<String> = self.customs.iter().map(|it| it.code().to_owned()).collect();
        let mut left_out = 0;
        for custom in other.customs.iter().filter(|custom| !own.contains(custom.code())) {
            match self.check_room_for(custom.code()) {
                Ok(()) => _ = self.push_custom(custom.code().to_owned(), custom.maker()),
                Err(_) => left_out += 1,
            }
        }
        left_out
    }
}

impl Challenges {
    fn merge(&mut self, other: &Self) {
        for (&day, daily) in &other.dailies {
            if self.dailies.get(&day).is_none_or(|own| daily.stars > own.stars) {
                self.dailies.insert(day, daily.clone());
            }
        }
        let depth = |challenges: &Self| challenges.deepest.as_ref().map(|run| run.depth);
        if depth(other) > depth(self) {
            self.deepest.clone_from(&other.deepest);
        }
        for (&levels, splits) in &other.marathons {
            self.improve_splits(levels, splits);
        }
        for run in &other.runs {
            if self.put_aside(run.kind).is_none() {
                self.runs.push(run.clone());
            }
        }
    }
}
