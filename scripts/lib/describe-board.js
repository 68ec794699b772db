/** `<game-leaderboard>` for the manifests, in the shape that `describeGames` gives a game. */
import { describeMember, docOf, exported, typeText } from './describe.js';
import { built } from './entries.js';
import { sourceProgram } from './source-program.js';
import { BOARD_PARTS } from './styling-hooks.js';

export async function describeBoard() {
  const { checker } = sourceProgram();
  const { attributeName } = await built('core/options');
  const { en } = await built('leaderboard/labels');
  const element = exported('leaderboard/element', 'GameLeaderboard');
  const member = (name) => element.members.get(name);
  const events = checker.getDeclaredTypeOfSymbol(exported('leaderboard/events', 'BoardEventDetails'));
  return {
    tag: 'game-leaderboard',
    entry: 'leaderboard',
    className: element.name,
    description: docOf(element),
    options: ['for', 'src', 'storageKey'].map((name) => ({
      name,
      attribute: attributeName(name),
      type: 'text',
      typeText: 'string | null',
      default: null,
      description: docOf(member(name)),
    })),
    members: [
      { name: 'labels', isWritable: true, type: 'BoardLabels | null', description: docOf(member('labels')) },
      describeMember(member('refresh')),
    ],
    events: events
      .getProperties()
      .map((event) => ({ name: event.name, type: typeText(event), description: docOf(event) })),
    mapAttributes: Object.entries(en).map(([name, text]) => ({
      attribute: `label-${attributeName(name)}`,
      description: `Your text in place of “${text}”`,
    })),
    slots: {},
    parts: BOARD_PARTS,
  };
}
