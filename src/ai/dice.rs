/// Fast, and the same sequence on every platform.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;
