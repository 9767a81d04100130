//! A long list in blocks of a fixed length. A `Vec` would hold two copies of itself for a moment each time that it
//! grows.

use std::ops::Index;

const BLOCK: usize = 256;

pub struct Blocks<T>(Vec<Vec<T>>);

impl<T> Default for Blocks<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Blocks<T> {
    /// Gives the item's place.
    pub fn push(&mut self, item: T) -> usize {
        match self.0.last_mut().filter(|block| block.len() < BLOCK) {
            Some(block) => block.push(item),
            None => self.0.push(vec![item]),
        }
        self.0.last().map_or(0, |last| (self.0.len() - 1) * BLOCK + last.len() - 1)
    }

    pub fn get(&self, place: usize) -> Option<&T> {
        self.0.get(place / BLOCK)?.get(place % BLOCK)
    }

    pub fn get_mut(&mut self, place: usize) -> Option<&mut T> {
        self.0.get_mut(place / BLOCK)?.get_mut(place % BLOCK)
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.iter().flatten()
    }

    /// Each block is freed as soon as its items are taken.
    pub fn into_items(self) -> impl Iterator<Item = T> {
        self.0.into_iter().flatten()
    }
}

impl<T> Index<usize> for Blocks<T> {
    type Output = T;

    fn index(&self, place: usize) -> &T {
        &self.0[place / BLOCK][place % BLOCK]
    }
}

#[test]
fn an_item_is_found_at_the_place_that_it_was_given() {
    let mut blocks = Blocks::default();
    assert!((0..2 * BLOCK + 1).all(|number| blocks.push(number) == number && blocks[number] == number));
    assert_eq!((blocks.get(BLOCK), blocks.get(2 * BLOCK + 1)), (Some(&BLOCK), None));
    assert!(blocks.into_items().eq(0..2 * BLOCK + 1));
}
