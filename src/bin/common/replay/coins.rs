//! The replay of coin_game: one frame for each of the game's.

use super::solutions::coin_game::{self, Strategy};
use super::{Audience, Frame, Scene, LAST_MILLIS};
use std::io;

pub fn coin_game(mut input: &[u8], audience: &mut dyn Audience) -> io::Result<()> {
    let mut game = coin_game::parse(&mut input)?;
    let strategy = match game.strategy {
        Strategy::Greedy => "greedy",
        Strategy::Dp => "dp",
        Strategy::Hybrid => "hybrid",
    };
    while !game.world.is_over() && !audience.is_gone() {
        if audience.is_watching() {
            let caption = tr!("the {strategy} strategy plays", "{strategy} 策略");
            audience.show(&Frame { caption, scene: Scene::Coins(&game.world), millis: 40 });
        }
        game.step();
    }
    let caption = tr!("the end: {strategy} scores {}", "结束：{strategy} 策略得 {} 分", game.world.figures().score);
    audience.show_last(&Frame { caption, scene: Scene::Coins(&game.world), millis: LAST_MILLIS });
    Ok(())
}
