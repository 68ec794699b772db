import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rules } from '../../src/games/scroll-shooter/rules.js';
import { createGame, createPilot } from '../../src/headless.js';
import { OptionStore } from '../../src/session/option-store.js';
import { readOption } from '../../src/core/read-option.js';
import { propertyOf, READINGS } from '../support/readings.js';
import { forAll } from './support.js';

const { options } = rules;

describe('reading values', () => {
  test.each(READINGS)('%s=%j is %j', (attribute, typed, value, fault) => {
    const name = propertyOf(attribute);
    const reading = readOption(name, options[name], typed);
    expect(reading.value).toBe(value);
    if (fault) {
      expect(reading.problem).toContain(`${attribute}="${typed}" is ${fault}: expected `);
      expect(() => createGame('scroll-shooter', { [name]: typed })).toThrow(new RangeError(reading.problem));
    } else expect(reading.problem).toBeUndefined();
  });

  test('any value at all gives one that is in range, without throwing', () => {
    const anything = fc.oneof(
      fc.anything({ withBigInt: true, withNullPrototype: true }),
      fc.constant(Symbol('odd')),
    );
    forAll(
      [anything],
      (raw) => {
        const { value } = readOption('speed', options.speed, raw);
        expect(value).toBeGreaterThanOrEqual(0.25);
        expect(value).toBeLessThanOrEqual(4);
      },
      500,
    );
  });

  test('seconds may carry their unit', () => {
    expect(createGame('gem-rush', { duration: '30 s' }).snapshot().options.duration).toBe(30);
  });

  test('an unknown game or option is refused by name', () => {
    expect(() => createGame('pong')).toThrow(/no game "pong": expected one of scroll-shooter/);
    expect(() => createPilot('constructor')).toThrow(RangeError);
    expect(() => createGame('gem-rush', { lives: 3 })).toThrow(/gem-rush has no option "lives"/);
    expect(() => createGame('gem-rush', 42)).toThrow(RangeError);
  });
});

test('slow mode scales the speed that the page asks for, until the page turns the choice off', () => {
  const store = new OptionStore({ options, modes: {} }, () => {});
  store.slow = true;
  expect(store.values.speed).toBe(0.6);
  store.set('speed', 2);
  expect(store.values.speed).toBe(1.2);
  store.set('speed', 0.25);
  expect(store.values.speed).toBe(0.25);
  store.set('speed', 2);
  store.set('slowMode', 'off');
  expect(store.values.speed).toBe(2);
});
