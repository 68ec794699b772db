/** Five rows of blocks for each letter, from the top. */
const GLYPHS: Record<string, string> = {
  A: '.#. #.# ### #.# #.#',
  B: '##. #.# ##. #.# ##.',
  C: '.## #.. #.. #.. .##',
  D: '##. #.# #.# #.# ##.',
  E: '### #.. ##. #.. ###',
  F: '### #.. ##. #.. #..',
  G: '.### #... #.## #..# .###',
  H: '#.# #.# ### #.# #.#',
  I: '### .#. .#. .#. ###',
  J: '..# ..# ..# #.# .#.',
  K: '#..# #.#. ##.. #.#. #..#',
  L: '#.. #.. #.. #.. ###',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#..# ##.# #.## #..# #..#',
  O: '.##. #..# #..# #..# .##.',
  P: '##. #.# ##. #.. #..',
  Q: '.##. #..# #..# #.#. .#.#',
  R: '##. #.# ##. #.# #.#',
  S: '.## #.. .#. ..# ##.',
  T: '### .#. .#. .#. .#.',
  U: '#.# #.# #.# #.# ###',
  V: '#.# #.# #.# #.# .#.',
  W: '#...# #...# #.#.# ##.## #...#',
  X: '#.# #.# .#. #.# #.#',
  Y: '#.# #.# .#. .#. .#.',
  Z: '### ..# .#. #.. ###',
  0: '.##. #..# #..# #..# .##.',
  1: '.#. ##. .#. .#. ###',
  2: '### ..# ### #.. ###',
  3: '### ..# .## ..# ###',
  4: '#.# #.# ### ..# ..#',
  5: '### #.. ### ..# ###',
  6: '### #.. ### #.# ###',
  7: '### ..# ..# ..# ..#',
  8: '### #.# ### #.# ###',
  9: '### #.# ### ..# ###',
  '+': '... .#. ### .#. ...',
  '-': '.. .. ## .. ..',
  '!': '# # # . #',
  '¡': '# . # # #',
  '?': '##. ..# .#. ... .#.',
  '.': '. . . . #',
  ',': '. . . # #',
  '’': '# # . . .',
};

/** Combining marks, with the row that each starts on: grave, acute, circumflex, tilde, diaeresis, ring, caron, cedilla. */
const MARKS: Record<string, [row: number, blocks: string]> = {
  '\u0300': [-2.5, '#.. .#.'],
  '\u0301': [-2.5, '..# .#.'],
  '\u0302': [-2.5, '.#. #.#'],
  '\u0303': [-2.5, '.#.# #.#.'],
  '\u0308': [-1.5, '#.#'],
  '\u030a': [-1.5, '.#.'],
  '\u030c': [-2.5, '#.# .#.'],
  '\u0327': [5, '.#. ##.'],
};

/** Room above and below the five rows, for marks. */
export const ASCENT = 2.5;
export const LINE_HEIGHT = 9.5;

/** A word as SVG path data, one unit to a block. `null` if the font lacks one of its letters. */
export function setWord(word: string): { path: string; width: number } | null {
  let path = '';
  let left = 0;
  let glyphWidth = -1;
  const addBlocks = (blocks: string, x: number, top: number): void =>
    blocks.split(' ').forEach((row, y) => {
      for (const { index } of row.matchAll(/#/g)) path += `M${x + index} ${top + y}h.9v.9h-.9z`;
    });

  for (const letter of word.toUpperCase().normalize('NFD')) {
    const glyph = GLYPHS[letter];
    const mark = MARKS[letter];
    if (glyph) {
      left += glyphWidth + 1;
      glyphWidth = glyph.indexOf(' ');
      addBlocks(glyph, left, 0);
    } else if (mark) addBlocks(mark[1], left + (glyphWidth - (mark[1] + ' ').indexOf(' ')) / 2, mark[0]);
    else return null;
  }
  return { path, width: left + glyphWidth };
}
