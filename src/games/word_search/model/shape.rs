//! The setting `shape` of a word search. `outlines` says which squares each one has.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::base::limits;
use crate::base::{Choice, FromJson, Input, Picture};

type ShapeRows = Picture<{ limits::LARGEST_GRID }>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Outline {
    Circle,
    Diamond,
    Heart,
    Star,
    Triangle,
    Tree,
}

impl Choice for Outline {}

/// A named outline at any size, or rows in which `#` is a square. Omitted: a full rectangle.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(untagged)]
pub enum Shape {
    Named(Outline),
    Rows(#[schema(inline)] ShapeRows),
}

impl FromJson for Shape {
    fn from_json(input: Input) -> Option<Self> {
        if input.value.is_array() {
            Picture::from_json(input).map(Self::Rows)
        } else {
            Outline::from_json(input).map(Self::Named)
        }
    }
}
