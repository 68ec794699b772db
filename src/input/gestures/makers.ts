import { Follow } from './follow.js';
import type { Gesture, GestureSettings } from './gesture.js';
import { Halves } from './halves.js';
import { Stick } from './stick.js';

export const follow = (settings: GestureSettings): Gesture => new Follow(settings);
export const seek = (settings: GestureSettings): Gesture => new Follow({ ...settings, seeks: true });
export const stick = (settings: GestureSettings): Gesture => new Stick(settings);
export const press = (settings: GestureSettings): Gesture => new Stick({ ...settings, steering: 'none' });
export const halves = (): Gesture => new Halves();
