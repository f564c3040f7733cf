//! The gaps that a crossword's squares close in. Their borders are drawn all round, so unless they
//! are shaded they look like more squares to fill.

use crate::model::grid::{Cell, Direction, Rows};

pub fn enclosed<T>(grid: &Rows<T>) -> Vec<Cell> {
    let (width, height) = (grid.first().map_or(0, Vec::len), grid.len());
    let mut is_enclosed = Vec::from_iter(grid.iter().flatten().map(Option::is_none));
    let is_on_edge =
        |at: &Cell| at.row == 0 || at.column == 0 || at.row == height - 1 || at.column == width - 1;
    let mut reached = Vec::from_iter(Cell::all(width, height).filter(is_on_edge));
    while let Some(cell) = reached.pop() {
        let is_inside = cell.row < height && cell.column < width;
        if is_inside && std::mem::take(&mut is_enclosed[cell.row * width + cell.column]) {
            let ways = [Direction::N, Direction::E, Direction::S, Direction::W];
            reached.extend(ways.map(|way| cell.toward(way, 1)));
        }
    }
    Cell::all(width, height).filter(|cell| is_enclosed[cell.row * width + cell.column]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_gaps_with_no_way_out_are_enclosed() {
        let rows = [".###.#", "#.#..#", "###.##", "#..#..", "####.."];
        let grid = rows.map(|row| Vec::from_iter(row.chars().map(|c| (c == '#').then_some(()))));
        let gaps = Vec::from_iter(enclosed(&grid.to_vec()).iter().map(|at| (at.row, at.column)));
        assert_eq!(gaps, [(1, 1), (3, 1), (3, 2)]);
    }
}
