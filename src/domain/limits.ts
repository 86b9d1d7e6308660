import { TaskloomError } from './errors.js';

/** The limits that no schema can state. Those on single arguments are in the catalogue. */
export const MAX_REQUEST_BYTES = 16 * 1024 * 1024;
export const MAX_REQUEST_DEPTH = 32;
export const MAX_REQUEST_VALUES = 1_000_000;
export const MAX_PAGE_ROWS = 10_000;
/** Well under the longest string that Node can hold, which a reply has to become. */
export const MAX_PAGE_CHARACTERS = 128_000_000;
export const DEFAULT_UNLOCK_MINUTES = 15;

export function requestTooLarge(): TaskloomError {
  return new TaskloomError('too_large', 'A request may be at most 16 MiB. Split it into several.');
}

export function requestTooDeep(): TaskloomError {
  return new TaskloomError('too_large', `A request may be nested at most ${MAX_REQUEST_DEPTH} levels deep.`);
}

export function requestTooCrowded(): TaskloomError {
  return new TaskloomError('too_large', 'A request may hold at most a million values. Split it into several.');
}

export function pageTooLong(rows: number): TaskloomError {
  return new TaskloomError(
    'too_large',
    `That would return ${rows} rows, and a reply holds at most ${MAX_PAGE_ROWS}. Give a smaller 'limit' and page with 'offset'.`,
  );
}

export function pageTooHeavy(): TaskloomError {
  return new TaskloomError(
    'too_large',
    "The reply would hold over 128 million characters. Ask for less at a time, as with 'limit' and 'offset'.",
  );
}
