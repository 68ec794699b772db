import type { Run } from '../../core/run.js';
import type { World } from '../../core/world.js';
import { Ghost } from '../../session/ghost.js';
import type { Subscriber } from '../../session/subscribers.js';
import { slottedHeading } from '../slotted-heading.js';
import { Controller, type Context, type PageWindow } from './controller.js';
import type { Labeller } from './labeller.js';

const RUN_IN_HASH = /[#&]run(=|%3D)/i;

/** Makes a link of a finished run, and takes up the one that the page was opened on. */
export class Sharing extends Controller implements Subscriber {
  /** What became of the last press of Share: a label, and the link if the player must copy it. */
  receipt: { label: string; link?: string } | null = null;
  readonly #labeller: Labeller;
  #hash = '';
  /** The label that says why the link could not be read. */
  #refusal: string | null = null;
  /** The link's run at its end. */
  #ending: World | null = null;

  constructor(context: Context, labeller: Labeller) {
    super(context);
    this.#labeller = labeller;
  }

  protected override connect(window: PageWindow, signal: AbortSignal): void {
    window.addEventListener('hashchange', () => this.#readLink(), { signal });
    this.#readLink();
  }

  optionChanged(name: string): void {
    if (name === 'share') this.#readLink();
  }

  runBegan(): void {
    this.receipt = this.#refusal = null;
  }

  performed(action: string): void {
    if (action === 'share' && this.replay) void this.#share(this.replay);
  }

  /** The run that Share would send: a person's own, on its end screen. */
  get replay(): string | null {
    const { phase, attempt, options } = this.session;
    const { source, run } = attempt.original;
    return options.values.share && phase === 'over' && source === 'player' ? run.replay() : null;
  }

  /** What the title says of the link that the page was opened on. */
  get invitation(): string | null {
    const { planner, rules, run } = this.session;
    const labeller = this.#labeller;
    if (!planner.link) return this.#refusal && labeller.text(this.#refusal);
    if (!planner.followsLink) return labeller.text('linkForeign');
    this.#ending ??= new Ghost(planner.link, rules).finish();
    return labeller.text('challenge', { result: this.#resultOf(run, this.#ending) });
  }

  #resultOf({ result }: Run, world: World): string {
    return `${this.#labeller.text(result)} ${this.#labeller.number(world[result] ?? 0)}`;
  }

  #readLink(): void {
    const { session, window } = this;
    const whole = (session.options.values.share && window?.location.hash) || '';
    const hash = RUN_IN_HASH.test(whole) ? whole : '';
    if (!window || hash === this.#hash) return;
    this.#hash = hash;
    session.planner.link = this.#refusal = this.#ending = null;
    if (hash) this.#takeUp(hash);
    if (session.phase === 'over' && hash) session.reset();
    session.replan();
  }

  #takeUp(hash: string): void {
    const { host, session } = this;
    const sharers = [...(host.getRootNode() as ParentNode).querySelectorAll('[share]')];
    const refusal = session.planner.readLink(
      hash,
      sharers.map(({ localName }) => localName),
    );
    if (!refusal) return;
    this.#refusal = refusal.reason === 'malformed' ? 'linkDamaged' : 'linkForeign';
    session.report('replay', `The link's run is not used: ${refusal.message}`);
  }

  async #share(replay: string): Promise<void> {
    const { host, session, window } = this;
    if (!window) return;
    const { share } = session.options.values;
    const link = share === true ? new URL(window.location.href) : new URL(String(share), host.baseURI);
    link.hash = `run=${replay}`;
    const { run } = session;
    const title = slottedHeading(host, 'start') || this.#labeller.text('title');
    const text = this.#labeller.text('shareText', { title, result: this.#resultOf(run, run.world) });
    const { navigator } = window;
    try {
      return await navigator.share({ title, text, url: link.href });
    } catch (error) {
      // The player closed the sheet, or it is open already. Any other failure means that there is none.
      if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return;
    }
    try {
      await navigator.clipboard.writeText(link.href);
      this.receipt = { label: 'linkCopied' };
    } catch {
      this.receipt = { label: 'linkToCopy', link: link.href };
    }
    host.requestUpdate();
  }
}
