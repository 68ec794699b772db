import type { World } from '../../core/world.js';
import { SHARING_LABELS } from '../../locales/sharing.js';
import type { Race } from '../../session/race.js';
import type { Subscriber } from '../../session/subscribers.js';
import { Controller, type Context, type PageWindow } from '../controllers/controller.js';
import type { Labeller } from '../controllers/labeller.js';
import type { Offer } from '../present/sources.js';
import { slottedHeading } from '../slotted-heading.js';

const RUN_IN_HASH = /[#&]run(=|%3D)/i;

/** Makes a link of a finished run, and takes up the one that the page was opened on. */
export class Sharing extends Controller implements Subscriber {
  readonly #labeller: Labeller;
  readonly #race: Race;
  #hash = '';
  /** The label that says why the link could not be read. */
  #refusal = '';
  /** What became of the last press of Share: a label, and the link if the player must copy it. */
  #receipt: { label: string; link?: string } | null = null;

  constructor(context: Context, labeller: Labeller, race: Race) {
    super(context);
    this.#labeller = labeller;
    this.#race = race;
    labeller.addLabels(SHARING_LABELS);
  }

  protected override connect(window: PageWindow, signal: AbortSignal): void {
    window.addEventListener('hashchange', () => this.#readLink(), { signal });
    this.#readLink();
  }

  optionChanged(name: string): void {
    if (name === 'share') this.#readLink();
  }

  runBegan(): void {
    this.#receipt = null;
    this.#refusal = '';
  }

  performed(action: string): void {
    const { link } = this.#race;
    if (action === 'share' && this.#replay) void this.#share(this.#replay);
    else if (action === 'new-course') this.#race.setLink(null);
    else if (action === 'watch' && link && this.session.phase === 'ready') this.session.watch(link);
  }

  /** What it adds to the title or the end screen. */
  get offer(): Offer {
    const labeller = this.#labeller;
    const { link, toBeat } = this.#race;
    if (this.session.phase === 'over') return this.#offerAtEnd;
    if (!link) return { notice: labeller.text(this.#refusal), buttons: {} };
    if (!toBeat) return { notice: labeller.text('linkForeign'), buttons: { watch: 'watchReplay' } };
    return {
      notice: this.#challenge(toBeat),
      buttons: { start: 'playCourse', watch: 'watchReplay', 'new-course': 'newCourse' },
    };
  }

  /** A challenge stands until the player has beaten it. */
  get #offerAtEnd(): Offer {
    const { source, run } = this.session.attempt.original;
    const { toBeat } = this.#race;
    const buttons: Offer['buttons'] = this.#replay
      ? { share: 'share' }
      : toBeat
        ? { start: 'playCourse' }
        : {};
    if (this.#receipt)
      return { notice: this.#labeller.text(this.#receipt.label), link: this.#receipt.link, buttons };
    const isBeaten = source === 'player' && (run.world[run.result] ?? 0) > (toBeat?.[run.result] ?? 0);
    return { notice: toBeat && !isBeaten ? this.#challenge(toBeat) : null, buttons };
  }

  #challenge(toBeat: World): string {
    return this.#labeller.text('challenge', { result: this.#resultOf(toBeat) });
  }

  /** The run that Share would send: a person's own, on its end screen. */
  get #replay(): string | null {
    const { phase, attempt, options } = this.session;
    const { source, run } = attempt.original;
    return options.values.share && phase === 'over' && source === 'player' ? run.replay() : null;
  }

  #resultOf(world: World): string {
    const { result } = this.session.run;
    return `${this.#labeller.text(result)} ${this.#labeller.number(world[result] ?? 0)}`;
  }

  #readLink(): void {
    const { host, session, window } = this;
    const whole = (session.options.values.share && window?.location.hash) || '';
    const hash = RUN_IN_HASH.test(whole) ? whole : '';
    if (!window || hash === this.#hash) return;
    this.#hash = hash;
    session.observe({ hasLink: hash !== '' });
    const sharers = [...(host.getRootNode() as ParentNode).querySelectorAll('[share]')];
    const refusal = this.#race.setLink(
      hash,
      sharers.map(({ localName }) => localName),
    );
    this.#refusal = refusal ? (refusal.reason === 'malformed' ? 'linkDamaged' : 'linkForeign') : '';
    if (refusal) session.report('replay', `The link's run is not used. ${refusal.message}`);
    if (hash && session.phase === 'over') session.reset();
  }

  async #share(replay: string): Promise<void> {
    const { host, session, window } = this;
    if (!window) return;
    const { share } = session.options.values;
    const link = share === true ? new URL(window.location.href) : new URL(String(share), host.baseURI);
    link.hash = `run=${replay}`;
    const title = slottedHeading(host, 'start') || this.#labeller.text('title');
    const text = this.#labeller.text('shareText', { title, result: this.#resultOf(session.run.world) });
    const { navigator } = window;
    try {
      return await navigator.share({ title, text, url: link.href });
    } catch (error) {
      // The player closed the sheet, or it is open already. Any other failure means that there is none.
      if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return;
    }
    try {
      await navigator.clipboard.writeText(link.href);
      this.#receipt = { label: 'linkCopied' };
    } catch {
      this.#receipt = { label: 'linkToCopy', link: link.href };
    }
    host.requestUpdate();
  }
}
