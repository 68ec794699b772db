const LONGEST_QUOTE = 60;

/** Any value as short text for a message. Objects are never converted, since that may throw. */
export function quote(value: unknown): string {
  const text = Object(value) === value ? `[${typeof value}]` : String(value);
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text}"`;
}

/** What a thrown value has to say. Page code may throw anything. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : quote(thrown);
}
