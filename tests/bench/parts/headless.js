import { format, median, ROUNDS, spread, verdict } from '../figures.js';
import { longGame, nameOf, pilotedRun, PLAYS } from '../runs.js';

const SECONDS = 600;
const LEAST_SPEED = 1000;

/** The CPU seconds that each half of the run takes. */
function timeHalves(play, inputs) {
  const game = longGame(play);
  return [inputs.length / 2, inputs.length].map((until) => {
    const began = process.cpuUsage();
    while (game.tick < until) game.step(inputs[game.tick]);
    const { user, system } = process.cpuUsage(began);
    return (user + system) / 1e6;
  });
}

export function measure() {
  const row = (play) => {
    const { inputs } = pilotedRun(play, SECONDS);
    const rounds = Array.from({ length: ROUNDS }, () => timeHalves(play, inputs));
    const speeds = rounds.map(([first, second]) => SECONDS / (first + second));
    const growth = median(rounds.map(([first, second]) => second / first));
    const target = verdict(`${format(LEAST_SPEED)}×`, median(speeds) >= LEAST_SPEED);
    return [nameOf(play), spread(speeds, 0), format(growth, 2), target];
  };
  return [['', '× real time', 'Second half ÷ first', 'Target'], ...PLAYS.map(row)];
}
