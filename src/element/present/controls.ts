import { BITS, type Button } from '../../core/buttons.js';
import type { KeyAction } from '../../input/key-map.js';
import type { Controls } from '../definition.js';
import type { ControlData, TouchPadData } from '../templates/data.js';
import type { Sources } from './sources.js';

type Row = KeyAction | 'move';

const EVERY_WAY: Button[] = ['up', 'left', 'down', 'right'];
const DIRECTIONS: Record<Controls['steering'], Button[]> = {
  'eight-way': EVERY_WAY,
  'four-way': EVERY_WAY,
  sideways: ['left', 'right'],
  none: [],
};
const GAMEPAD_LABELS: Partial<Record<Row, string>> = { move: 'padMove', pause: 'padPause', mute: 'padMute' };

/** The controls that are in force, for the device that was used last. */
export function presentControls(sources: Sources): ControlData[] {
  const { steering, buttons } = sources.game.controls;
  const rows: Row[] = [...(steering === 'none' ? [] : ['move' as const]), ...buttons, 'pause', 'mute'];
  return rows.map((row) => ({ label: sources.labeller.text(row), caps: capsOf(sources, row) }));
}

function capsOf({ game, session, keyboard, touchPad, labeller }: Sources, row: Row): ControlData['caps'] {
  const { steering, buttons } = game.controls;
  const { device } = session.surroundings;
  if (device === 'gamepad')
    return [labeller.text(GAMEPAD_LABELS[row] ?? (row === buttons[0] ? 'padAction' : 'padSecond'))];
  if (device === 'touch' && touchPad.isShown) return [{ icon: row === 'mute' ? 'sound' : row }];

  const lists = (row === 'move' ? DIRECTIONS[steering] : [row]).map((action) => keyboard.map[action]);
  const nameOf = (code: string): string =>
    code === 'Space' ? labeller.text('spaceKey') : keyboard.nameOf(code);
  // Each cap holds one set of keys: the arrows, then WASD.
  return Array.from({ length: Math.max(...lists.map((codes) => codes.length)) }, (_, set) =>
    lists.flatMap((codes) => codes.slice(set, set + 1).map(nameOf)).join(' '),
  );
}

export function presentTouchPad({ game, session, labeller }: Sources): TouchPadData {
  const { steering, buttons } = game.controls;
  const isHeld = (button: Button): boolean => (session.person.held & BITS[button]) !== 0;
  return {
    label: labeller.text('move'),
    steering,
    directions: DIRECTIONS[steering].map((name) => ({ name, isHeld: isHeld(name) })),
    buttons: buttons.map((name) => ({ name, label: labeller.text(name), isHeld: isHeld(name) })),
  };
}
