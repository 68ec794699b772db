/** The slots, parts and custom properties of every game. A test holds these lists against the source. */

export const SLOTS = {
  score: 'Below the canvas, in the HUD. Replaces the score and the best result.',
  start: 'The title screen’s heading and text.',
  help: 'The help screen’s heading, text and list of controls.',
  paused: 'The pause screen’s heading.',
  over: 'The end screen’s heading and result.',
  'over-extra': 'On the end screen, after the result: for a form or a board.',
};

export const PARTS = {
  canvas: 'The playing field.',
  hud: 'The bar below the field.',
  'hud-power': 'A power that is in force, over the field’s top.',
  'hud-boss': 'The boss’s health, over the field’s top.',
  legend: 'The help’s lists of hazards and rewards.',
  notice: 'What a shared link, Share or the `notice` property has to say on a screen.',
  score: 'The box around the `score` slot.',
  overlay: 'The layer that holds a screen.',
  dialog: 'A screen’s panel.',
  heading: 'A screen’s heading.',
  button:
    'Every button of the screens and the HUD. A screen’s button is also `<action>-button`: `start-button`, `help-button`, `back-button`, `resume-button`, `reset-button`, `watch-button`, `share-button`, `new-course-button`, `slow-button`, `audio-cues-button`. So are `skip-button`, on a replay, and the HUD’s `fullscreen-button`.',
  'touch-controls': 'The on-screen pad and buttons.',
};

export const CSS_PROPERTIES = {
  '--game-accent': 'Headings, the main button, the score and the focus ring.',
  '--game-background': 'The HUD and the panels, and text on the accent.',
  '--game-foreground': 'Text and icons.',
  '--game-font': 'The font family.',
  '--game-radius': 'The corner radius of the element, which is square without it, and of its panels.',
};

/** Those of `<game-leaderboard>`, which takes the same custom properties. */
export const BOARD_PARTS = {
  board: 'The whole panel.',
  title: 'The table’s caption.',
  table: 'The table.',
  row: 'A score’s row. The player’s is also `own-row`.',
  state: 'What stands in for rows that are loading, missing or out of reach.',
  form: 'The name form.',
  input: 'Its field.',
  message: 'What came of the run.',
  prize: 'The box around a won code.',
  code: 'The code.',
  warning: 'Why the next run is unranked. It shows on the game, and is styled there.',
  button: 'Every button. Each is also `save-button`, `retry-button`, `copy-button` or `name-button`.',
};
