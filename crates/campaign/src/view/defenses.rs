//! Body Points and static scores, in the games that have them.

use serde::Serialize;
use utoipa::ToSchema;
use wilddie_rules::combat::StaticScores;
use wilddie_rules::harm::{BodyPoints, Status};

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct BodyPointsView {
    /// It stops at 0.
    pub left: u32,
    pub max: u32,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct StaticView {
    pub dodge: i32,
    pub block: i32,
    /// It takes a melee weapon.
    pub parry: Option<i32>,
    /// With armor.
    pub soak: i32,
}

impl From<BodyPoints> for BodyPointsView {
    fn from(BodyPoints { left, max }: BodyPoints) -> BodyPointsView {
        BodyPointsView { left, max }
    }
}

impl From<StaticScores> for StaticView {
    fn from(StaticScores { dodge, block, parry, soak }: StaticScores) -> StaticView {
        StaticView { dodge, block, parry, soak }
    }
}

impl super::EntityView {
    /// What it meets an attack with, and what it adds to a blow, each with its name.
    pub fn combat_figures(&self) -> Vec<(&'static str, String)> {
        let mut figures = Vec::new();
        figures.extend(self.body_points.map(|points| ("Body Points", format!("{} of {}", points.left, points.max))));
        match self.static_scores {
            Some(StaticView { dodge, block, parry, soak }) => {
                let scores = [("Dodge", Some(dodge)), ("Block", Some(block)), ("Parry", parry), ("Soak", Some(soak))];
                figures.extend(scores.into_iter().filter_map(|(name, score)| Some((name, score?.to_string()))));
            }
            None if self.body_points.is_none() => figures.push(("Resistance", self.resistance.clone())),
            None => {}
        }
        let blow = if self.static_scores.is_some() { "Unarmed damage" } else { "Strength Damage" };
        figures.push((blow, self.strength_damage.clone()));
        figures
    }
}

/// How far down a ladder of statuses someone is. Lost Body Points fill it by their share.
pub fn rung(ladder: &[Status], status: Status, points: Option<BodyPointsView>) -> usize {
    match points {
        Some(BodyPointsView { left, max }) => {
            ((max - left) as usize * (ladder.len() - 2)).div_ceil(max as usize) + usize::from(left == 0)
        }
        None => ladder.iter().position(|&rung| rung == status).unwrap_or(0),
    }
}
