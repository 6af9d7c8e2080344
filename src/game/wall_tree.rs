//! Finds one wall among many without looking at the others: a bounding volume hierarchy.
//!
//! The walls are split into two groups, each of those into two, and so on down to single walls. A
//! search skips every group whose box shows that nothing in it can beat the best wall so far. A grid
//! would be as quick for scattered walls, but a level may pile a thousand of them on one spot.

use super::{Wall, WallKind};
use crate::math::{Ray, Rect};
use arrayvec::ArrayVec;

/// The box of a group with no wall left. It is inside out, so it overlaps nothing and adds nothing
/// to a union.
const NOWHERE: Rect = Rect::new(FAR, FAR, -FAR, -FAR);
const FAR: i32 = i32::MAX / 2;

/// Tells one wall of a level from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WallId(pub(super) u32);

impl WallId {
    /// Its place in the list of all walls.
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Some of a level's walls.
#[derive(Clone, Debug)]
pub(super) struct WallTree {
    /// Each group is followed by its first part, with all the groups in that, and then its second.
    groups: Vec<Group>,
}

#[derive(Clone, Copy, Debug)]
struct Group {
    /// The smallest box round its walls.
    rect: Rect,
    /// Its wall, if it is one alone and so is not split further.
    wall: Option<WallId>,
    /// The index of the first group that is not within it.
    after: usize,
}

/// The rank of a box that does not count at all.
pub(super) const UNRANKED: i64 = Ray::NEVER;
/// More than any tree is deep, since no part has over seven eighths of its group's walls.
const DEEPEST: usize = 64;

impl WallTree {
    /// The tree of these `walls`.
    pub fn new<'a>(walls: impl Iterator<Item = &'a Wall> + Clone) -> Self {
        // A wall within a solid one, which never breaks, changes nothing.
        let is_solid = |wall: &Wall| wall.kind == WallKind::Solid;
        let solid = Self::of(walls.clone().copied().filter(is_solid).collect());
        let is_buried =
            |wall: &Wall| solid.any(|rect| rect.encloses(wall.rect) && rect != wall.rect);
        if walls.clone().all(|wall| is_solid(wall) && !is_buried(wall)) {
            return solid;
        }
        Self::of(walls.filter(|wall| !is_buried(wall)).copied().collect())
    }

    fn of(mut walls: Vec<Wall>) -> Self {
        let mut tree = Self { groups: Vec::new() };
        tree.add_group(&mut walls);
        tree
    }

    fn add_group(&mut self, walls: &mut [Wall]) {
        let index = self.groups.len();
        let rect = walls.iter().fold(NOWHERE, |all, wall| all.union(wall.rect));
        let wall = if let [only] = walls { Some(only.id) } else { None };
        self.groups.push(Group { rect, wall, after: 0 });
        if walls.len() > 1 {
            let (first, second) = split(walls);
            self.add_group(first);
            self.add_group(second);
        }
        self.groups[index].after = self.groups.len();
    }

    /// The indices of the two parts of the group at `index`.
    fn parts(&self, index: usize) -> [usize; 2] {
        [index + 1, self.groups[index + 1].after]
    }

    /// Shrinks or grows every box to fit the walls in it for which `standing` gives a box. The groups
    /// stay as they are, because splitting the walls anew costs far more.
    pub fn refit(&mut self, standing: impl Fn(WallId) -> Option<Rect>) {
        // Backwards, since a group's parts come after it.
        for index in (0..self.groups.len()).rev() {
            let Group { wall, after, .. } = self.groups[index];
            if let Some(id) = wall {
                self.groups[index].rect = standing(id).unwrap_or(NOWHERE);
            } else if after > index + 1 {
                let [first, second] = self.parts(index).map(|part| self.groups[part].rect);
                self.groups[index].rect = first.union(second);
            }
        }
    }

    /// Whether the box of any wall passes `test`, which is as for [`WallTree::find`].
    pub fn any(&self, test: impl Fn(Rect) -> bool) -> bool {
        self.find(test).is_some()
    }

    /// One of the walls whose box passes `test`. A box must pass it if any box within it does.
    pub fn find(&self, test: impl Fn(Rect) -> bool) -> Option<WallId> {
        let mut index = 0;
        while let Some(group) = self.groups.get(index) {
            if !test(group.rect) {
                index = group.after;
            } else if group.wall.is_some() {
                return group.wall;
            } else {
                index += 1;
            }
        }
        None
    }

    /// The wall whose box has the least `rank`, unless that is [`UNRANKED`]. A box's rank must be no
    /// more than that of any box within it.
    pub fn least(&self, rank: impl Fn(Rect) -> i64) -> Option<WallId> {
        let ranked = |index: usize| (rank(self.groups[index].rect), index);
        let (mut least, mut best) = (UNRANKED, None);
        let mut waiting = ArrayVec::<_, DEEPEST>::new();
        let mut next = Some(ranked(0));
        while let Some((own_rank, index)) = next.take().or_else(|| waiting.pop()) {
            if own_rank >= least {
                continue;
            }
            if self.groups[index].wall.is_some() {
                (least, best) = (own_rank, self.groups[index].wall);
                continue;
            }
            let [first, second] = self.parts(index);
            let (first, second) = (ranked(first), ranked(second));
            // The better part goes first, so that the other can often be skipped.
            let (better, worse) =
                if first.0 <= second.0 { (first, second) } else { (second, first) };
            if worse.0 < least {
                waiting.push(worse);
            }
            next = Some(better);
        }
        best
    }
}

/// Splits `walls` by one of their four sides, where that leaves the most walls in the least boxes.
fn split(walls: &mut [Wall]) -> (&mut [Wall], &mut [Wall]) {
    let sort = |walls: &mut [Wall], side: usize| {
        walls.sort_by_key(|Wall { rect, .. }| [rect.left, rect.top, rect.right, rect.bottom][side]);
    };
    let count = walls.len();
    // Neither part may be tiny, or the tree could grow as deep as there are walls.
    let cuts = count.div_ceil(8)..=count - count.div_ceil(8);
    let mut best = (i64::MAX, 0, 0, 0);
    for side in 0..4 {
        sort(walls, side);
        let (from_start, from_end) = (costs(walls.iter()), costs(walls.iter().rev()));
        for cut in cuts.clone() {
            let cost = from_start[cut - 1] + from_end[count - cut - 1];
            best = best.min((cost, cut.abs_diff(count / 2), side, cut));
        }
    }
    let (_, _, side, cut) = best;
    sort(walls, side);
    walls.split_at_mut(cut)
}

/// What the first one, two, three… of `walls` cost as a group: their number times their box's size.
fn costs<'a>(walls: impl Iterator<Item = &'a Wall>) -> Vec<i64> {
    let mut rect = NOWHERE;
    let cost = |(count, wall): (i64, &Wall)| {
        rect = rect.union(wall.rect);
        count * i64::from(rect.size().x + rect.size().y)
    };
    (1..).zip(walls).map(cost).collect()
}
