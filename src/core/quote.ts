const LONGEST_QUOTE = 60;
/** For a URL or an error's own message, where the end matters too. */
const LONGEST_DETAIL = 200;

/** Any value as short text for a message. Objects are never converted, since that may throw. */
export function quote(value: unknown): string {
  return `"${shorten(Object(value) === value ? `[${typeof value}]` : String(value), LONGEST_QUOTE)}"`;
}

/** A `data:` URL may be megabytes long. */
export function shorten(text: string, longest: number = LONGEST_DETAIL): string {
  return text.length > longest ? `${text.slice(0, longest)}...` : text;
}

/** What a thrown value has to say. Page code may throw anything. */
export function messageOf(thrown: unknown): string {
  const message = (thrown as Partial<Error> | null)?.message;
  return typeof message === 'string' ? shorten(message) : quote(thrown);
}
