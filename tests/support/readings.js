/** How typed values are read: the attribute, what was typed, the value in force, and the fault, if there is one. */
export const READINGS = [
  ...[' 1.5 ', '1,5', '1.5x', '1.5 X', '150%', '\u00a01.5\u200b\n', '１．５'].map((typed) => [
    'speed',
    typed,
    1.5,
  ]),
  ...['0.25', '.25', '0,25', '25%', '25 %', '25\u202f%', '25'].map((typed) => ['obstacle-rate', typed, 0.25]),
  ['obstacle-rate', '1%', 0.01],
  ['obstacle-rate', '0', 0],
  ['obstacle-ramp', '7', 0.07],
  ['obstacle-rate', '1', 0.2, 'not valid'],
  ['hitbox', '1', 1],
  ['hitbox', '80', 0.8],
  ['volume', '30%', 0.3],
  ...['1000', '1,000', '1.000', '1 000'].map((typed) => ['target-score', typed, 1000]),
  ...['OCEAN', ' Ocean '].map((typed) => ['theme', typed, 'ocean']),
  ...['', 'muted', 'TRUE'].map((typed) => ['muted', typed, true]),
  ...['false', ' False ', 'null'].map((typed) => ['muted', typed, false]),
  ...['', '  ', 'null', 'undefined'].map((typed) => ['speed', typed, 1]),
  ['player-name', ' Null ', 'Null'],
  ['seed', '', null],
  ['speed', '9', 4, 'out of range'],
  ['speed', '-1', 0.25, 'out of range'],
  ['obstacle-rate', '90%', 0.6, 'out of range'],
  ['hitbox', '2', 1, 'out of range'],
  ['lives', '0', 1, 'out of range'],
  ...['fast', 'NaN', '1.5.2', '0x2', '2s'].map((typed) => ['speed', typed, 1, 'not valid']),
  ['enemies', '2.5', 3, 'not valid'],
  ['theme', 'lava', 'space', 'not valid'],
  ['muted', 'maybe', false, 'not valid'],
];

export const propertyOf = (attribute) => attribute.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
