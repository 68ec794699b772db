/** A leaderboard and prize server, as a Fetch handler on Postgres. No browser entry imports it. */
export { createScoreServer, type ScoreServer } from './server/score-server.js';
export type { BoardSettings, PrizeSettings } from './server/board.js';
export type { Winner } from './server/codes.js';
export type { Database } from './server/database.js';
export type { Entry, Score } from './server/entries.js';
export type { Codes } from './server/read-codes.js';
export type { RejectionReason } from './server/rejection.js';
export type { RateLimitSettings, ScoreServerSettings } from './server/settings.js';
export type { Receipt } from './server/submit.js';
