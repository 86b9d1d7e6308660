import { INSTRUCTIONS } from '../../generated/mcp/tools.js';
import { TaskloomError } from '../domain/errors.js';
import { isJsonObject, type JsonObject } from '../domain/json.js';
import { CAPABILITIES, SERVER_INFO } from './identity.js';
import { isRequestId } from './json-rpc.js';
import { successText } from './reply-text.js';
import { errorResult, type ToolCall, type Tools } from './tools.js';

/**
 * Answers the requests that make up nearly every 2025-era session, when they are plainly well formed:
 * `initialize`, `ping`, `tools/list` and `tools/call`. Loading the SDK takes longer than all the rest of start-up, and passing
 * through it longer than reading a task. Anything else or unusual is left to the SDK, and a test holds the two alike.
 */

export const SHORT_PATH_VERSIONS = new Set<unknown>(['2025-06-18', '2025-11-25']);

/** The host's name and the result as JSON text, if the request is an `initialize` that this can answer. */
export function answerHandshake({ method, params }: JsonObject): { hostName: string; result: string } | undefined {
  if (method !== 'initialize' || !isPlain(params, ['protocolVersion', 'capabilities', 'clientInfo'])) return undefined;
  const { protocolVersion, capabilities, clientInfo } = params;
  const { name, version } = isJsonObject(clientInfo) ? clientInfo : {};
  if (
    !SHORT_PATH_VERSIONS.has(protocolVersion) ||
    !isJsonObject(capabilities) ||
    typeof name !== 'string' ||
    typeof version !== 'string'
  )
    return undefined;
  const extensions = { 'io.modelcontextprotocol/tasks': {} };
  const result = JSON.stringify({
    protocolVersion,
    capabilities: { extensions, ...CAPABILITIES },
    serverInfo: SERVER_INFO,
    instructions: INSTRUCTIONS,
  });
  return { hostName: name, result };
}

/** The result of any other request as JSON text, or nothing where the SDK should answer. */
export function answerPlainly(
  tools: Tools,
  message: JsonObject,
  { hostName, signal }: Pick<ToolCall, 'hostName' | 'signal'>,
): Promise<string | undefined> | undefined {
  const { method, params = {} } = message;
  if (!hasOnly(message, ['jsonrpc', 'id', 'method', 'params'])) return undefined;
  if (method === 'ping' && isPlain(params, [])) return Promise.resolve('{}');
  if (method === 'tools/list' && isPlain(params, [])) {
    return tools.checkKey().then(
      () => JSON.stringify({ tools: tools.offered }),
      () => undefined,
    );
  }
  if (method !== 'tools/call' || !isPlain(params, ['name', 'arguments'])) return undefined;
  const { name, arguments: args = {}, _meta: meta } = params;
  // A call that waits may be cancelled, which the SDK sees to.
  if (typeof name !== 'string' || !isJsonObject(args) || 'wait_seconds' in args) return undefined;
  return tools
    .answer({ name, arguments: args, meta, hostName, signal })
    .then(successText)
    .catch((thrown: unknown) => JSON.stringify(errorResult(TaskloomError.from(thrown))));
}

/** Whether the parameters have only these keys, and no `_meta` key that the protocol reserves. */
function isPlain(params: unknown, keys: string[]): params is JsonObject & { _meta?: JsonObject } {
  if (!isJsonObject(params)) return false;
  const { _meta: meta = {} } = params;
  if (!isJsonObject(meta) || Object.keys(meta).some((key) => key.startsWith('io.modelcontextprotocol/'))) return false;
  return isRequestId(meta['progressToken'] ?? 0) && hasOnly(params, ['_meta', ...keys]);
}

function hasOnly(object: JsonObject, keys: string[]): boolean {
  return Object.keys(object).every((key) => keys.includes(key));
}
