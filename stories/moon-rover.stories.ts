import { gameMeta, piloted, story } from './support.js';
import * as variants from './variants.js';

export default { ...gameMeta('moon-rover'), title: 'Moon Rover' };

export const Default = story();
export const Piloted = piloted();
export const Easy = story({ speed: 0.8, lives: 9 });
export const Hard = story({ speed: 1.5, lives: 1 });
export const CustomArt = story({ 'enemy-image': 'images/balloon.svg', 'rock-image': 'images/island.svg' });
export const CustomSlots = variants.slots();
export const Phone = variants.phone();
export const SmallBox = variants.smallBox();
export const SmallTallBox = variants.smallTallBox();
export const Portrait = variants.portrait();
export const Ghost = variants.ghost();
export const Arcade = story({ mode: 'arcade' });
export const ArcadePiloted = piloted({ mode: 'arcade' });
export const ArcadePortrait = variants.portrait({ mode: 'arcade' });
export const ArcadeGhost = variants.ghost('arcade');
export const German = variants.language('de');
export const HelpScreen = variants.help();
export const PauseScreen = variants.paused();
export const EndScreen = variants.over();
export const SeveralOnAPage = variants.several();
