import type { BriefRows } from '../../generated/mcp/tools.js';
import type { JsonObject } from '../domain/json.js';
import { clip } from '../domain/text.js';

export const DEFAULT_LIMIT = 50;
const LONGEST_WHOLE_TEXT = 200;

/** A result with its rows cut down to what a model needs to choose among them. */
export function briefResult(result: JsonObject, declarations: readonly BriefRows[]): JsonObject {
  return declarations.reduce((shortened, declaration) => shortenAt(shortened, declaration.path, declaration), result);
}

function shortenAt(parent: JsonObject, [key = '', ...rest]: string[], declaration: BriefRows): JsonObject {
  const inner = parent[key];
  const shortened =
    rest.length > 0
      ? shortenAt(inner as JsonObject, rest, declaration)
      : (inner as JsonObject[]).map((row) => briefRow(row, declaration));
  return { ...parent, [key]: shortened };
}

export function briefRow(row: JsonObject, { omit, preview, none }: BriefRows): JsonObject {
  const brief: JsonObject = {};
  for (const key in row) {
    const value = row[key];
    if (value === undefined || value === false || value === '' || (Array.isArray(value) && value.length === 0))
      continue;
    if (omit.includes(key) || (none.includes(key) && (value === 'none' || (value as JsonObject)['type'] === 'none')))
      continue;
    // Under another name, so that a model cannot write a cut text back as if it were whole.
    if (typeof value === 'string' && preview.includes(key) && isLong(value))
      brief[`${key}_preview`] = clip(value, LONGEST_WHOLE_TEXT);
    else brief[key] = value;
  }
  return brief;
}

/** Counts characters, not UTF-16 units, where that could make the difference. */
function isLong(text: string): boolean {
  return (
    text.length > LONGEST_WHOLE_TEXT &&
    (text.length > 2 * LONGEST_WHOLE_TEXT || Array.from(text).length > LONGEST_WHOLE_TEXT)
  );
}
