export const NIGHT = '#070b14';
export const IVORY = '#f3ecd8';
export const GOLD = '#f0b95a';
export const CORAL = '#ff7d6b';
export const ICE = '#8fdcec';
