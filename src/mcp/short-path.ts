import { INSTRUCTIONS } from '../../generated/mcp/tools.js';
import { TaskloomError } from '../domain/errors.js';
import { isJsonObject, type JsonObject } from '../domain/json.js';
import { CAPABILITIES, SERVER_INFO } from './identity.js';
import { successText } from './reply-text.js';
import { errorResult, type Tools } from './tools.js';

const VERSIONS = new Set<unknown>(['2025-06-18', '2025-11-25']);

/**
 * Answers the three requests that make up nearly every 2025-era session, when they are plainly well formed:
 * `initialize`, `tools/list` and `tools/call`. Loading the SDK takes longer than all the rest of start-up, and passing
 * through it longer than reading a task. Anything else or unusual is left to the SDK, and a test holds the two alike.
 */
export class ShortPath {
  private readonly tools: Tools;
  private hostName: string | undefined;

  constructor(tools: Tools) {
    this.tools = tools;
  }

  /** The result of a connection's first request as JSON text, if that is an `initialize` that this can answer. */
  open({ method, params }: JsonObject): string | undefined {
    if (method !== 'initialize' || !isPlain(params, ['protocolVersion', 'capabilities', 'clientInfo']))
      return undefined;
    const { protocolVersion, capabilities, clientInfo } = params;
    const { name, version } = isJsonObject(clientInfo) ? clientInfo : {};
    if (
      !VERSIONS.has(protocolVersion) ||
      !isJsonObject(capabilities) ||
      typeof name !== 'string' ||
      typeof version !== 'string'
    )
      return undefined;
    this.hostName = name;
    const extensions = { 'io.modelcontextprotocol/tasks': {} };
    return JSON.stringify({
      protocolVersion,
      capabilities: { extensions, ...CAPABILITIES },
      serverInfo: SERVER_INFO,
      instructions: INSTRUCTIONS,
    });
  }

  /** The result of a later request as JSON text, or nothing where the SDK should answer. */
  answer({ method, params = {} }: JsonObject): Promise<string | undefined> | undefined {
    if (this.hostName === undefined) return undefined;
    if (method === 'tools/list' && isPlain(params, [])) {
      return this.tools.checkKey().then(
        () => JSON.stringify({ tools: this.tools.offered }),
        () => undefined,
      );
    }
    if (method !== 'tools/call' || !isPlain(params, ['name', 'arguments'])) return undefined;
    const { name, arguments: args = {}, _meta: meta } = params;
    // A call that waits may be cancelled, which the SDK sees to.
    if (typeof name !== 'string' || !isJsonObject(args) || 'wait_seconds' in args) return undefined;
    return this.tools
      .answer({ name, arguments: args, meta, hostName: this.hostName })
      .then(successText, (thrown: unknown) => JSON.stringify(errorResult(TaskloomError.from(thrown))));
  }
}

/** Whether the parameters have only these keys, and no `_meta` key that the protocol reserves. */
function isPlain(params: unknown, keys: string[]): params is JsonObject & { _meta?: JsonObject } {
  if (!isJsonObject(params)) return false;
  const { _meta: meta = {} } = params;
  if (!isJsonObject(meta) || Object.keys(meta).some((key) => key.startsWith('io.modelcontextprotocol/'))) return false;
  return Object.keys(params).every((key) => key === '_meta' || keys.includes(key));
}
