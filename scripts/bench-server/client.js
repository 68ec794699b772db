import { createScoreServer } from 'scroll-shooter/server';

/** Starts a server with one board, and returns a function that calls it as a user. Any refusal throws. */
export async function openBoard(db, name, board) {
  const { fetch } = await createScoreServer({
    db,
    identify: (request) => request.headers.get('x-user'),
    boards: { [name]: board },
  });
  return async (user, method, route, body) => {
    const init = { method, headers: { 'x-user': user }, body: JSON.stringify(body) };
    const response = await fetch(new Request(`http://127.0.0.1/${name}/${route}`, init));
    const answer = await response.json();
    if (!response.ok) throw new Error(`${name}/${route} answered ${response.status}: ${answer.message}`);
    return answer;
  };
}
