//! A campaign manager for wargame umpires.

mod engine;
mod fault;
mod forces;
mod ground;
mod input;
mod names;
mod rules;
mod words;
