import { gameMeta, piloted, story } from './support.js';
import * as variants from './variants.js';

export default { ...gameMeta('block-tank'), title: 'Block Tank' };

export const Default = story();
export const Piloted = piloted();
export const Easy = story({ speed: 0.8, lives: 5 });
export const Hard = story({ 'start-level': 12 });
export const CustomArt = story({ 'player-image': 'images/plane.svg', 'wall-tile': 'images/island.svg' });
export const CustomSlots = variants.slots();
export const Phone = variants.phone();
export const SmallBox = variants.smallBox();
export const SmallTallBox = variants.smallTallBox();
export const Portrait = variants.portrait();
export const Arcade = story({ mode: 'arcade' });
export const ArcadePiloted = piloted({ mode: 'arcade' });
export const ArcadeFortress = story({ mode: 'arcade', 'start-level': 5 });
export const ArcadePortrait = variants.portrait({ mode: 'arcade' });
export const French = variants.language('fr');
export const HelpScreen = variants.help();
export const PauseScreen = variants.paused();
export const EndScreen = variants.over();
export const SeveralOnAPage = variants.several();
