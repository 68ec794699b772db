import type { EventDetails } from './events.js';

type Problem = EventDetails['problem'];

/** Problems that wait until the element is connected and the page's current code has finished. */
export class Problems {
  readonly #waiting: { problem: Problem; option: string | undefined }[] = [];

  add(problem: Problem, option?: string): void {
    this.#waiting.push({ problem, option });
  }

  /** Takes back the latest problem if it is about this option. */
  withdraw(option: string): void {
    if (this.#waiting.at(-1)?.option === option) this.#waiting.pop();
  }

  takeAll(): Problem[] {
    return this.#waiting.splice(0).map(({ problem }) => problem);
  }
}
