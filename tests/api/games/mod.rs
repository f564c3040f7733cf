//! The routes for games: requests, tokens, claims and what a server can do.

mod capabilities;
mod claims;
mod evenings;
mod golden;
mod requests;
mod tokens;

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::common::*;
use crate::support::Server;
