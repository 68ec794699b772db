import { PALETTE as CLASSIC } from '../../art/blocks.js';

/** Reds are the enemy's, and gold is the player's to take. */
export const PALETTE = {
  ...CLASSIC,
  ram: '#7d1d4a',
  mortar: '#b4430e',
  miner: '#5a2a82',
  hull: '#4a1c1a',
  ember: '#ff8f3a',
  steel: '#46525a',
  shine: '#e9f0d4',
  water: '#5f9fb8',
  ice: '#d8f4ff',
  shield: '#14609e',
  gold: '#f5c531',
  bronze: '#7a5410',
};
