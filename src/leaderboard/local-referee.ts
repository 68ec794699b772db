import { rulesOfGame, type Game } from './game.js';
import { localKey, type LocalScores } from './local-scores.js';
import { Referee, type GameOver, type Opening } from './referee.js';
import type { Standings } from './standings.js';

/** For a board in the browser. */
export class LocalReferee extends Referee {
  declare readonly standings: Standings<LocalScores>;
  #shownKey = '';

  constructor(
    game: Game,
    standings: Standings<LocalScores>,
    private readonly ownStorageKey: string | null,
  ) {
    super(game, standings);
  }

  static keyOf(game: Game, ownStorageKey: string | null, mode = game.mode ?? 'classic'): string {
    return localKey(rulesOfGame(game).tag, mode, ownStorageKey ?? game.storageKey ?? null);
  }

  protected override gameChanged(): void {
    const key = LocalReferee.keyOf(this.game, this.ownStorageKey);
    if (key !== this.#shownKey) void this.standings.load();
    this.#shownKey = key;
  }

  protected override judge(_: GameOver, score: number, { mode, practiceReason }: Opening): void {
    const { game, standings } = this;
    const key = LocalReferee.keyOf(game, this.ownStorageKey, mode);
    if (practiceReason || game.practiceReason === 'slow') standings.pass('unranked');
    else if (standings.source.rankFor(key, score) === null) standings.pass('missed');
    else standings.offer({ ticket: key, replay: '', score });
  }
}
