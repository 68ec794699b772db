/** Chat and mail programs turn two hyphens into a dash, and one into a look-alike. */
const DASHES = /[\u2013\u2014]/g;
const HYPHENS = /[\u2010-\u2012\u2212]/g;

/**
 * Every run of a replay's characters in text that chat, mail or a link has carried. Which of them is a replay is
 * for its checksum to say.
 */
export function* candidatesIn(text: string): Generator<string> {
  const plain = percentDecoded(percentDecoded(text))
    .normalize('NFKC')
    .replace(/[\p{Cf}\\]|<wbr\/?>/gu, '')
    .replace(DASHES, '--')
    .replace(HYPHENS, '-');
  // A line may end with quoted-printable's `=`, and begin with a reply's `>`.
  const unwrapped = plain.replace(/=?(\r?\n|\r)[> \t]*/g, '').replace(/=3D/g, '=');
  for (const version of [plain, unwrapped, unwrapped.replace(/\s/g, '')])
    yield* version.match(/[\w-]+/g) ?? [];
}

/** A link inside a mail scanner's link has been encoded twice. */
function percentDecoded(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (escapes) => new URLSearchParams(`_=${escapes}`).get('_') ?? '');
}
