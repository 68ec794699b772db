import { gameMeta, piloted, story } from './support.js';
import * as variants from './variants.js';

export default { ...gameMeta('gem-rush'), title: 'Gem Rush' };

export const Default = story();
export const Piloted = piloted();
export const Arcade = story({ mode: 'arcade' });
export const ArcadePiloted = piloted({ mode: 'arcade' });
export const ArcadePortrait = variants.portrait({ mode: 'arcade' });
export const Easy = story({ duration: 60, 'gem-lifetime': 10 });
export const Hard = story({ 'gem-lifetime': 1.2 });
export const CustomArt = story({ 'gem-image': 'images/balloon.svg', 'player-image': 'images/plane.svg' });
export const CustomSlots = variants.slots();
export const Phone = variants.phone();
export const SmallBox = variants.smallBox();
export const SmallTallBox = variants.smallTallBox();
export const Portrait = variants.portrait();
export const Spanish = variants.language('es');
export const HelpScreen = variants.help();
export const PauseScreen = variants.paused();
export const EndScreen = variants.over();
export const SeveralOnAPage = variants.several();
