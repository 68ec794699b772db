import { corsHeaders } from './cors.js';
import { DatabaseFailure } from './database.js';
import { Rejection } from './rejection.js';
import { route, type Answer } from './routes.js';
import type { Setup } from './settings.js';

const UNAVAILABLE: Answer = {
  status: 503,
  body: { error: 'unavailable', message: 'The scores cannot be reached just now. Try again.' },
  headers: { 'retry-after': '5' },
};
const FAILED: Answer = { status: 500, body: { error: 'server', message: 'The server failed. Try again.' } };

/** Answers every request, whatever goes wrong. */
export async function respond<Context>(
  setup: Setup<Context>,
  request: Request,
  context: Context,
): Promise<Response> {
  const { status, body, headers } = await route(setup, request, context).catch((error: unknown): Answer => {
    if (error instanceof Rejection)
      return {
        status: error.status,
        body: { error: error.reason, message: error.message },
        headers: error.headers,
      };
    setup.report(error);
    return error instanceof DatabaseFailure ? UNAVAILABLE : FAILED;
  });
  return new Response(body && request.method !== 'HEAD' ? JSON.stringify(body) : null, {
    status,
    headers: {
      ...(body && { 'content-type': 'application/json; charset=utf-8' }),
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
      ...corsHeaders(request, setup.origins),
      ...headers,
    },
  });
}
