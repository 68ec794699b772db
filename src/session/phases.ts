export type Phase = 'ready' | 'playing' | 'paused' | 'over';

/**
 * A phase, with a pause told apart by its reason: someone asked for it (`paused`), something outside the game
 * caused it (`interrupted`), or an autostarted run has yet to be noticed (`waiting`).
 */
export type Status = Phase | 'interrupted' | 'waiting';

export type Command =
  | 'start'
  | 'startWaiting'
  | 'watch'
  | 'pause'
  | 'resume'
  | 'interrupt'
  /** The cause of a pause has gone, and nobody needs asking. */
  | 'carryOn'
  | 'finish'
  | 'reset';

const WITHOUT_RUN = { start: 'playing', startWaiting: 'waiting', watch: 'playing' } as const;
const WITH_RUN = { pause: 'paused', finish: 'over', reset: 'ready', watch: 'playing' } as const;

const TRANSITIONS: Record<Status, Partial<Record<Command, Status>>> = {
  ready: WITHOUT_RUN,
  playing: { ...WITH_RUN, interrupt: 'interrupted' },
  paused: { ...WITH_RUN, resume: 'playing' },
  interrupted: { ...WITH_RUN, resume: 'playing', carryOn: 'playing' },
  waiting: { ...WITH_RUN, resume: 'playing', carryOn: 'playing' },
  over: { ...WITHOUT_RUN, reset: 'ready' },
};

/** Where a command leads, or `undefined` if it does nothing here. A disabled game can begin a run but not play it. */
export function nextStatus(status: Status, command: Command, isDisabled: boolean): Status | undefined {
  const next = TRANSITIONS[status][command];
  if (next !== 'playing' || !isDisabled) return next;
  return command in WITHOUT_RUN ? 'interrupted' : undefined;
}

export function phaseOf(status: Status): Phase {
  return status === 'interrupted' || status === 'waiting' ? 'paused' : status;
}
