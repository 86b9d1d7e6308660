import { unicodeEscape } from '../domain/json.js';

const OBEYED = /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu;

/** Text that a terminal shows rather than obeys. Line ends and tabs stay. */
export function printable(text: string): string {
  return text.replaceAll('\r\n', '\n').replaceAll(OBEYED, '\ufffd');
}

/** JSON itself escapes only the first 32 control characters. */
export function printJson(value: unknown): void {
  const json = JSON.stringify(value, undefined, process.stdout.isTTY ? 2 : undefined);
  process.stdout.write(`${process.stdout.isTTY ? json.replaceAll(OBEYED, unicodeEscape) : json}\n`);
}
