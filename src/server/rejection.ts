import type { RefusalReason } from '../replay/format.js';

export type RejectionReason = 'board' | 'ticket' | 'expired' | 'used' | 'name' | 'rate' | RefusalReason;

/** A request that is at fault. Its message is shown to whoever sent it. */
export class Rejection extends Error {
  constructor(
    readonly status: number,
    readonly reason: RejectionReason,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}
