//! Finding a level or a pack among many: a search, whose they are, and their order.

use crate::input::Intent;
use crate::lang::Lang;
use crate::ui::{TextBox, Ui, choice};
use crate::view::theme::{BUTTON, RADIUS};
use crate::view::{Area, Edge};

const LONGEST_SEARCH: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum Whose {
    Anyones,
    Own,
    Friends,
}

#[derive(Clone, Copy, PartialEq)]
enum Order {
    Newest,
    Name,
    Author,
    FewestStars,
}

/// What is asked about one card.
#[derive(Default)]
pub struct Facts {
    /// In the language on show.
    pub name: String,
    pub author: String,
    /// What else it can be found by.
    pub other_words: String,
    pub is_own: bool,
    /// The share of its stars, or of its wins, that the player has.
    pub percent_done: usize,
}

pub struct Query {
    search: TextBox,
    whose: Whose,
    order: Order,
}

impl Default for Query {
    fn default() -> Self {
        Self {
            search: TextBox::new("search", "", LONGEST_SEARCH),
            whose: Whose::Anyones,
            order: Order::Newest,
        }
    }
}

impl Query {
    /// Whether it leaves anything out.
    pub fn narrows(&self) -> bool {
        self.whose != Whose::Anyones || !self.search.text().trim().is_empty()
    }

    /// Those of `items`, which are the newest first, that it asks for, in its order. A level stays
    /// packed until its `facts` are asked for.
    pub fn apply<T>(&self, items: Vec<T>, facts: impl Fn(&T) -> Facts) -> Vec<T> {
        if !self.narrows() && self.order == Order::Newest {
            return items;
        }
        let search = self.search.text().to_lowercase();
        let is_wanted = |facts: &Facts| {
            let words =
                format!("{}\n{}\n{}", facts.name, facts.author, facts.other_words).to_lowercase();
            let is_theirs =
                self.whose == Whose::Anyones || facts.is_own == (self.whose == Whose::Own);
            is_theirs && search.split_whitespace().all(|word| words.contains(word))
        };
        let mut found: Vec<(Facts, T)> = items
            .into_iter()
            .map(|item| (facts(&item), item))
            .filter(|(facts, _)| is_wanted(facts))
            .collect();
        match self.order {
            Order::Newest => {}
            Order::Name => found.sort_by_cached_key(|(facts, _)| natural_order(&facts.name)),
            Order::Author => found.sort_by_cached_key(|(facts, _)| {
                (facts.author.is_empty(), facts.author.to_lowercase())
            }),
            Order::FewestStars => found.sort_by_key(|(facts, _)| facts.percent_done),
        }
        found.into_iter().map(|(_, item)| item).collect()
    }

    /// Shows its controls in `row`, and says whether it has changed.
    pub fn show(&mut self, ui: &mut Ui, row: Area, uses_touch: bool) -> bool {
        let lang = ui.lang;
        if ui.shortcut('f') {
            ui.focus.give_to(self.search.id);
        }
        let shortcut = if uses_touch { "" } else { " (Ctrl+F)" };
        self.search.placeholder = lang.search_placeholder() + shortcut;
        let choosers = row.strip(Edge::Right, 0.0, ui.pick(492.0, 640.0));
        let typed = self.search.show(ui, row.column(0.0, row.w - choosers.w - 12.0));
        if typed.focused && (typed.submitted || ui.wants(Intent::Back)) {
            ui.focus.give_to(("card", 0));
        }
        let places = [0, 1].map(|index| choosers.split(index, 2, 12.0));
        let all = [Whose::Anyones, Whose::Own, Whose::Friends];
        let sets_whose =
            choice(ui, "whose", places[0], &self.whose.name(lang), &all, &mut self.whose);
        let all = [Order::Newest, Order::Name, Order::Author, Order::FewestStars];
        let sets_order =
            choice(ui, "order", places[1], &self.order.name(lang), &all, &mut self.order);
        places.into_iter().for_each(|place| ui.frame.outline(place, RADIUS, 2.0, BUTTON));
        typed.changed || sets_whose || sets_order
    }
}

/// A key that puts `Heist 2` before `Heist 10`.
fn natural_order(name: &str) -> (String, Option<u64>) {
    let words = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (words.to_lowercase(), name[words.len()..].parse().ok())
}

impl Whose {
    fn name(self, lang: Lang) -> String {
        match self {
            Self::Anyones => lang.anyones(),
            Self::Own => lang.only_mine(),
            Self::Friends => lang.only_friends(),
        }
    }
}

impl Order {
    fn name(self, lang: Lang) -> String {
        match self {
            Self::Newest => lang.newest_first(),
            Self::Name => lang.by_name(),
            Self::Author => lang.in_authors_order(),
            Self::FewestStars => lang.fewest_stars_first(),
        }
    }
}
