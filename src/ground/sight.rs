//! Lines of sight (rules 1.4 and 11.1).

use super::{Map, Square};

impl Map {
    pub fn blocks_sight(&self, square: Square) -> bool {
        self.terrain(square).blocks_sight || self.town_at(square).is_some()
    }

    /// Whether the line between the centres crosses no square that blocks sight. Its ends do not count.
    pub fn line_is_clear(&self, from: Square, to: Square) -> bool {
        self.line_is_clear_of(from, to, |_| false)
    }

    /// The same, where other squares hide what is behind them too.
    pub fn line_is_clear_of(&self, from: Square, to: Square, hides: impl Fn(Square) -> bool) -> bool {
        from.line_to(to).all(|at| at == to || !(self.blocks_sight(at) || hides(at)))
    }
}

#[cfg(test)]
mod tests {
    use crate::ground::{Map, Square, Terrain};

    fn sees(from: &str, to: &str, woods: &[&str]) -> bool {
        let square = |name: &str| name.parse::<Square>().unwrap();
        let mut terrain = vec![0; 25];
        for wood in woods.iter().map(|name| square(name)) {
            terrain[usize::from(wood.row * 5 + wood.column)] = 3;
        }
        let map = Map::new("Test".into(), 5, Terrain::standard(), terrain);
        let clear = map.line_is_clear(square(from), square(to));
        assert_eq!(clear, map.line_is_clear(square(to), square(from)));
        clear
    }

    #[test]
    fn rule_11_1_woods_between_block_and_woods_at_the_ends_do_not() {
        assert!(!sees("A1", "C1", &["B1"]));
        assert!(!sees("A1", "A3", &["A2"]));
        assert!(sees("A1", "C1", &["A1", "C1"]));
    }

    #[test]
    fn rule_11_1_touching_a_corner_is_not_crossing() {
        assert!(sees("A1", "C3", &["B1", "A2", "C2", "B3"]));
        assert!(!sees("A1", "C3", &["B2"]));
        assert!(sees("A1", "D2", &["C1", "B2"]));
    }

    #[test]
    fn rule_11_1_a_knights_move_crosses_two_squares() {
        assert!(!sees("A1", "C2", &["B1"]));
        assert!(!sees("A1", "C2", &["B2"]));
        assert!(sees("A1", "C2", &["A2", "C1"]));
    }
}
