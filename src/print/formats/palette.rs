//! Gives a picture one byte for each pixel, which halves its PNG and the time to compress it.
//!
//! A page has a few inks and their blends at the edges of shapes. That is seldom more than a byte
//! can number, and then the rarest blends are moved to the nearest colour that is kept.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

const MOST_COLORS: usize = 256;

pub struct Indexed {
    pub palette: Vec<[u8; 3]>,
    /// Places in the palette.
    pub pixels: Vec<u8>,
}

impl Indexed {
    /// Paper is opaque, so the alpha is left out.
    pub fn of(rgba: &[[u8; 4]]) -> Self {
        let runs = runs(rgba);
        let mut counts = FxHashMap::<[u8; 4], usize>::default();
        runs.iter()
            .for_each(|&(color, length)| *counts.entry(color).or_default() += length as usize);
        let mut colors: Vec<_> = counts.into_iter().collect();
        colors.sort_unstable_by_key(|&(color, count)| (Reverse(count), color));
        let kept = colors.iter().take(MOST_COLORS);
        let palette: Vec<_> = kept.map(|&([red, green, blue, _], _)| [red, green, blue]).collect();

        let places = colors.iter().map(|&(color, _)| (color, nearest(&palette, color)));
        let (places, mut pixels) =
            (places.collect::<FxHashMap<_, _>>(), Vec::with_capacity(rgba.len()));
        for (color, length) in runs {
            pixels.resize(pixels.len() + length as usize, places[&color]);
        }
        Self { palette, pixels }
    }
}

/// Each stretch of one colour, with its length.
fn runs(mut rest: &[[u8; 4]]) -> Vec<([u8; 4], u32)> {
    /// Most of a page is blank, so pixels are first compared this many at a time.
    const STRIDE: usize = 8;
    let mut runs = Vec::new();
    while let Some(&color) = rest.first() {
        let strides =
            rest.as_chunks::<STRIDE>().0.iter().take_while(|&&stride| stride == [color; STRIDE]);
        let skipped = STRIDE * strides.count();
        let length = skipped + rest[skipped..].iter().take_while(|&&pixel| pixel == color).count();
        runs.push((color, length as u32));
        rest = &rest[length..];
    }
    runs
}

fn nearest(palette: &[[u8; 3]], color: [u8; 4]) -> u8 {
    let distance = |kept: &[u8; 3]| -> u32 {
        kept.iter().zip(color).map(|(own, other)| u32::from(own.abs_diff(other)).pow(2)).sum()
    };
    let places = palette.iter().zip(0..=u8::MAX);
    places.min_by_key(|(kept, _)| distance(kept)).map_or(0, |(_, place)| place)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_colours_are_exact_and_a_rare_one_beyond_them_takes_the_nearest() {
        let mut rgba: Vec<_> = (0..=255).flat_map(|gray| [[gray, gray, gray, 255]; 2]).collect();
        rgba.push([100, 101, 102, 255]);
        let Indexed { palette, pixels } = Indexed::of(&rgba);
        let shown: Vec<_> = pixels.iter().map(|&place| palette[usize::from(place)]).collect();
        assert!(shown.iter().zip(&rgba[..512]).all(|(shown, drawn)| shown == &drawn[..3]));
        assert_eq!(shown[512], [101; 3]);
    }
}
