//! Gives each item its picture.

use std::collections::HashMap;

use crate::base::Image;
use crate::base::image::FREE_KEY;
use crate::games::bingo::model::Content;
use crate::text;

/// Which of a request's images goes where.
pub struct Gallery {
    /// The index of each item's picture, if it has one.
    pub items: Vec<Option<usize>>,
    pub free: Option<usize>,
}

impl Gallery {
    /// A picture goes to the entry with its key as `id`, else as text, else as text in another case.
    pub fn of(game: Content, images: &[Image]) -> Self {
        let mut gallery = Self { items: vec![None; game.puzzle.items.len()], free: None };
        if images.is_empty() {
            return gallery;
        }
        let items = game.puzzle.items.iter();
        let ids = items.clone().map(|item| game.request.list.get(item.entry?)?.id.as_deref());
        let free = game.puzzle.free_space.as_ref();
        let texts = items.map(|item| Some(&*item.text)).chain([free.map(|free| &*free.text)]);
        let as_it_is: fn(&str) -> String = str::to_owned;
        let in_any_case: fn(&str) -> String = |key| text::identity(&text::clean(key), "");
        let ways = [
            (ids.collect::<Vec<_>>(), as_it_is),
            (texts.clone().collect(), text::clean),
            (texts.collect(), in_any_case),
        ];
        let mut is_taken = vec![false; images.len()];
        for (names, normal) in ways {
            let spare = images.iter().enumerate().filter(|&(index, _)| !is_taken[index]);
            let spare: HashMap<_, _> = spare.map(|(index, it)| (normal(&it.key), index)).collect();
            for (place, name) in gallery.items.iter_mut().chain([&mut gallery.free]).zip(names) {
                *place = place.or_else(|| spare.get(&normal(name?)).copied());
                for &index in place.iter() {
                    is_taken[index] = true;
                }
            }
        }
        let is_for_the_free_square =
            |&index: &usize| !is_taken[index] && images[index].key == FREE_KEY;
        gallery.free =
            gallery.free.or_else(|| free.and((0..images.len()).find(is_for_the_free_square)));
        gallery
    }
}
