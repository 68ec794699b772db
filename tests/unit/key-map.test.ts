import { expect, test } from 'vitest';
import { actionOf } from '../../src/input/key-map.js';

test.each([
  ['M on AZERTY', 'Semicolon', 'm', {}, 'mute'],
  ['the comma of AZERTY, where QWERTY has M', 'KeyM', ',', {}, undefined],
  ['P on Dvorak, with Caps Lock', 'KeyR', 'P', {}, 'pause'],
  ['L on Dvorak, where QWERTY has P', 'KeyP', 'l', {}, undefined],
  ['M’s place on a Russian layout', 'KeyM', 'ь', {}, 'mute'],
  ['a letter P where the game steers', 'KeyW', 'p', {}, 'up'],
  ['a key that the page has named, by its place', 'KeyM', ',', { mute: ['KeyM'] }, 'mute'],
  ['the letter M, once the page has named another key', 'Semicolon', 'm', { mute: ['KeyN'] }, undefined],
])('%s', (_, code, key, custom, action) => {
  expect(actionOf(custom, { code, key })).toBe(action);
});
