import type { BriefRows } from '../../generated/mcp/tools.js';
import { unicodeEscape, type JsonObject } from '../domain/json.js';
import { briefRow } from './brief.js';
import type { Answer } from './tools.js';

/** JSON text as MCP wants it twice: as a value, and as it stands inside a string. */
type Twice = [value: string, quoted: string];

/** The engine gives the same object for a task that it has lately shown and that has not changed. */
const WRITTEN_ROWS = new WeakMap<JsonObject, Twice>();

/** The JSON text of a tool's successful result, put together from rows that need writing only once. */
export function successText({ result, briefRows }: Answer): string {
  const [value, quoted] = write(result, briefRows, 0);
  return `{"content":[{"type":"text","text":"${quoted}"}],"structuredContent":${value}}`;
}

/** `within` are the declarations whose paths lead through this value. */
function write(value: unknown, within: readonly BriefRows[], depth: number): Twice {
  const [declaration] = within;
  if (!declaration) return twice(value);
  if (declaration.path.length === depth) {
    const rows = (value as JsonObject[]).map((row) => writeRow(row, declaration));
    return joined('[', rows, ']');
  }
  const members: Twice[] = [];
  for (const [key, inner] of Object.entries(value as JsonObject)) {
    if (inner === undefined) continue;
    const further = within.filter(({ path }) => path[depth] === key);
    const written = write(inner, further, depth + 1);
    // The catalogue's keys need no escaping.
    members.push([`"${key}":${written[0]}`, `\\"${key}\\":${written[1]}`]);
  }
  return joined('{', members, '}');
}

function writeRow(row: JsonObject, declaration: BriefRows): Twice {
  let written = WRITTEN_ROWS.get(row);
  if (!written) WRITTEN_ROWS.set(row, (written = twice(briefRow(row, declaration))));
  return written;
}

function joined(open: string, parts: Twice[], close: string): Twice {
  return [open + parts.map((part) => part[0]).join() + close, open + parts.map((part) => part[1]).join() + close];
}

const BEYOND_ASCII = /[\x80-\uffff]/g;
/** An escape is six times as long, and the longest reply must still fit in a string. */
const LONGEST_ESCAPED = 2000;

/** In ASCII, since one other character makes a whole line slower to send and to read. The model sees no such escape. */
function twice(value: unknown): Twice {
  const json = JSON.stringify(value);
  const quoted = JSON.stringify(json).slice(1, -1);
  const staysAsItIs = json.length > LONGEST_ESCAPED || Buffer.byteLength(json) === json.length;
  return staysAsItIs ? [json, quoted] : [asAscii(json), asAscii(quoted)];
}

function asAscii(json: string): string {
  const escaped = json.replace(BEYOND_ASCII, unicodeEscape);
  // Without the copy, V8 would go on using two bytes for each character.
  return Buffer.from(escaped, 'latin1').toString('latin1');
}
