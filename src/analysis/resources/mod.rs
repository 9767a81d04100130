//! Questions about custom resources and their controllers.

pub mod controllers;
pub mod custom;
