//! Bringing a picture down to a few dozen colours, which makes its PNG a quarter of the size and quicker to pack.

use resvg::tiny_skia::{IntSize, Pixmap};

/// Pixels are compared this many at a time, so that only the few runs with detail in them are read one by one.
const RUN: usize = 16;
/// Colours that agree in the first five bits of each part count as one.
const SHADES: usize = 1 << 15;

type Colour = [u8; 3];

#[derive(Clone)]
pub struct Indexed {
    pub palette: Vec<Colour>,
    /// For each pixel, its place in the palette.
    pub places: Vec<u8>,
}

fn shade(red: u8, green: u8, blue: u8) -> usize {
    (red as usize >> 3) << 10 | (green as usize >> 3) << 5 | blue as usize >> 3
}

fn distance(one: Colour, other: Colour) -> i32 {
    let (red, green, blue) =
        (one[0] as i32 - other[0] as i32, one[1] as i32 - other[1] as i32, one[2] as i32 - other[2] as i32);
    2 * red * red + 4 * green * green + blue * blue
}

fn is_flat(run: &[u8]) -> bool {
    run[4..] == run[..run.len() - 4]
}

impl Indexed {
    /// The pixels must be opaque.
    pub fn of(pixels: &Pixmap, colours: usize) -> Self {
        let mut indexed = Self { palette: Vec::new(), places: vec![0; pixels.data().len() / 4] };
        indexed.take_in(pixels.data().chunks(4 * RUN).enumerate().collect(), colours);
        indexed
    }

    /// As it is seen.
    pub fn pixels(&self, size: IntSize) -> Option<Pixmap> {
        let mut colours = [[0, 0, 0, 255]; 256];
        colours.iter_mut().zip(&self.palette).for_each(|(pixel, colour)| pixel[..3].copy_from_slice(colour));
        let pixels: Vec<_> = self.places.iter().map(|&place| colours[usize::from(place)]).collect();
        Pixmap::from_vec(pixels.into_flattened(), size)
    }

    /// `self` was made from `before`. Only what has been painted since is read, and that is then wiped off again.
    pub fn repainted(&self, before: &Pixmap, after: &mut Pixmap, colours: usize) -> Self {
        let runs = after.data_mut().chunks_mut(4 * RUN).zip(before.data().chunks(4 * RUN)).enumerate();
        let (painted, mut indexed): (Vec<_>, _) = (runs.filter(|(_, (new, old))| new != old).collect(), self.clone());
        indexed.take_in(painted.iter().map(|(place, (new, _))| (*place, &**new)).collect(), colours);
        painted.into_iter().for_each(|(_, (new, old))| new.copy_from_slice(old));
        indexed
    }

    fn take_in(&mut self, runs: Vec<(usize, &[u8])>, colours: usize) {
        let (flat, detailed): (Vec<_>, Vec<_>) = runs.into_iter().partition(|(_, run)| is_flat(run));
        let (mut seen, mut wanted) = (vec![0_i32; SHADES], Vec::new());
        let mut note = |mut run: &[u8], weight| {
            while let &[red, green, blue, _, ref rest @ ..] = run {
                let count = &mut seen[shade(red, green, blue)];
                *count += 1;
                if *count == 1 {
                    wanted.push(Wanted { colour: [red, green, blue], weight, nearest: 0, miss: i32::MAX });
                }
                run = rest;
            }
        };
        // A flat tint that is a little off would show, and so would a roof or a tree. The edge of a letter would not.
        flat.iter().for_each(|(_, run)| note(&run[..4], 256));
        let fours = detailed.iter().flat_map(|(_, run)| run.as_chunks::<16>().0);
        fours.filter(|four| is_flat(*four)).for_each(|four| note(&four[..4], 16));
        detailed.iter().for_each(|(_, run)| note(run, 1));
        // The paper of a scan is never flat, but there is a great deal of it.
        for Wanted { colour: [red, green, blue], weight, .. } in &mut wanted {
            *weight = (seen[shade(*red, *green, *blue)].isqrt() / 2).clamp(*weight, 256);
        }
        let place_of = self.choose(wanted, colours);
        for (place, run) in flat {
            self.places[place * RUN..][..run.len() / 4].fill(place_of[shade(run[0], run[1], run[2])]);
        }
        for (place, mut run) in detailed {
            let mut places = &mut self.places[place * RUN..];
            while let (&[red, green, blue, _, ref rest @ ..], [first, later @ ..]) = (run, places) {
                *first = place_of[shade(red, green, blue)];
                (run, places) = (rest, later);
            }
        }
    }

    /// Adds the colour that is worst served, again and again. Gives each shade's place in the palette.
    fn choose(&mut self, mut wanted: Vec<Wanted>, colours: usize) -> Vec<u8> {
        for place in 0..colours {
            if place == self.palette.len() {
                let Some(worst) = wanted.iter().max_by_key(|one| one.miss).filter(|worst| worst.miss > 0) else {
                    break;
                };
                self.palette.push(worst.colour);
            }
            let offered = self.palette[place];
            for one in &mut wanted {
                let miss = distance(one.colour, offered) * one.weight;
                if miss < one.miss {
                    (one.nearest, one.miss) = (place as u8, miss);
                }
            }
        }
        let mut place_of = vec![0; SHADES];
        for Wanted { colour: [red, green, blue], nearest, .. } in wanted {
            place_of[shade(red, green, blue)] = nearest;
        }
        place_of
    }
}

/// A colour of the picture, and how well the palette serves it so far.
struct Wanted {
    colour: Colour,
    weight: i32,
    nearest: u8,
    miss: i32,
}

#[cfg(test)]
mod tests {
    use resvg::tiny_skia::{Color, Paint, Rect, Transform};

    use super::*;

    #[test]
    fn the_grainy_paper_of_a_scan_keeps_its_tint_beside_many_rare_colours() {
        let mut scan = Pixmap::new(256, 64).unwrap();
        for (place, pixel) in scan.data_mut().chunks_mut(4).enumerate() {
            let rare = [(place * 37) as u8, (place * 101) as u8, (place * 11) as u8, 255];
            pixel.copy_from_slice(&if place < 512 { rare } else { [236 + place as u8 % 3, 228, 200, 255] });
        }
        let indexed = Indexed::of(&scan, 8);
        assert!(distance(indexed.palette[usize::from(indexed.places[9000])], [237, 228, 200]) < 30);
    }

    #[test]
    fn what_is_painted_later_gets_colours_of_its_own_and_the_rest_keeps_its_own() {
        let mut before = Pixmap::new(37, 9).unwrap();
        before.fill(Color::from_rgba8(244, 238, 216, 255));
        let (mut after, mut red) = (before.clone(), Paint::default());
        red.set_color_rgba8(176, 48, 42, 255);
        after.fill_rect(Rect::from_xywh(30.0, 7.0, 7.0, 2.0).unwrap(), &red, Transform::identity(), None);
        let mut wiped = after.clone();
        let indexed = Indexed::of(&before, 8).repainted(&before, &mut wiped, 8);
        assert!(wiped == before);
        assert_eq!(indexed.palette, [[244, 238, 216], [176, 48, 42]]);
        for (&place, pixel) in indexed.places.iter().zip(after.data().chunks(4)) {
            assert_eq!(indexed.palette[usize::from(place)], pixel[..3]);
        }
    }
}
