/** Other bundles read this object, so its shape is fixed. */
interface SharedAudio {
  context: AudioContext;
  /** The context is suspended while this is empty, since a running one costs CPU even in silence. */
  users: Set<object>;
}

/** Global, so that separately bundled games share one context too. */
const SHARED = Symbol.for('scroll-shooter.audio');
const scope = globalThis as { [SHARED]?: SharedAudio };

/** `undefined` before the first gesture, and where there is no Web Audio. */
export function audioContext(): AudioContext | undefined {
  return scope[SHARED]?.context;
}

/** To be called during a gesture, which is when browsers let a context start. */
export function openAudio(): void {
  try {
    if ((audioContext()?.state ?? 'closed') === 'closed')
      scope[SHARED] = { context: new AudioContext(), users: new Set() };
  } catch {
    // Without Web Audio the games are silent.
  }
}

export function setAudioUse(user: object, isUsing: boolean): void {
  const shared = scope[SHARED];
  if (!shared) return;
  const { context, users } = shared;
  const wasUsing = users.has(user);
  if (isUsing) users.add(user);
  else users.delete(user);
  const hasUsers = users.size > 0;
  // `state` lags behind a call, so it cannot be the only guide.
  if (isUsing !== wasUsing || hasUsers !== (context.state === 'running')) {
    (hasUsers ? context.resume() : context.suspend()).catch(() => undefined);
  }
}
