import { isDeepStrictEqual } from 'node:util';

export type JsonObject = Record<string, unknown>;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The keys whose values differ, counting an absent key and an undefined one alike. */
export function differingKeys(left: object, right: object): string[] {
  const [a, b] = [left as JsonObject, right as JsonObject];
  const differing = Object.keys(a).filter((key) => a[key] !== b[key] && !isDeepStrictEqual(a[key], b[key]));
  for (const key in b) if (b[key] !== undefined && !(key in a)) differing.push(key);
  return differing;
}

/** JSON text that is the same for equal values, whatever the order of their keys. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, inner: unknown) =>
    isJsonObject(inner) ? Object.fromEntries(Object.entries(inner).toSorted(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );
}

/** One UTF-16 unit as JSON escapes it. */
export function unicodeEscape(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
