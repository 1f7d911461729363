//! The program as a commander, and what it can work out: odds and simulation.
