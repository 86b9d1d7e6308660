import type { IncomingHttpHeaders } from 'node:http';
import type { JsonObject } from '../domain/json.js';
import { isRequestId, replyText } from './json-rpc.js';
import type { SdkExchange } from './sdk-exchange.js';
import { answerPlainly, SHORT_PATH_VERSIONS } from './short-path.js';
import type { Tools } from './tools.js';

export interface HttpReply {
  status: number;
  headers: Record<string, string>;
  body?: string;
}

export type Exchange = (message: JsonObject, headers: IncomingHttpHeaders, signal: AbortSignal) => Promise<HttpReply>;

export const JSON_BODY = { 'content-type': 'application/json' };

/** Answers one JSON-RPC message with one JSON reply, keeping nothing in between. */
export function statelessExchange(tools: Tools): Exchange {
  let sdk: Promise<SdkExchange> | undefined;
  return async (message, headers, signal) => {
    const { id } = message;
    const result = isRequestId(id) && arePlain(headers) ? await answerPlainly(tools, message, { signal }) : undefined;
    if (result !== undefined) return { status: 200, headers: JSON_BODY, body: replyText(id, result) };

    sdk ??= import('./sdk-exchange.js').then(({ sdkExchange }) => sdkExchange(tools));
    // The body is known to be JSON and so is the reply, whatever a plain curl leaves in these two headers.
    const given = {
      ...(headers as Record<string, string>),
      ...JSON_BODY,
      accept: 'application/json, text/event-stream',
    };
    const request = new Request('http://localhost/mcp', { method: 'POST', headers: given, signal });
    const response = await (await sdk)(request, message);
    return { status: response.status, headers: Object.fromEntries(response.headers), body: await response.text() };
  };
}

/** Whether the protocol's own headers say no more than that the request is of the 2025 era. */
function arePlain(headers: IncomingHttpHeaders): boolean {
  return Object.entries(headers).every(
    ([name, value]) => !name.startsWith('mcp-') || (name === 'mcp-protocol-version' && SHORT_PATH_VERSIONS.has(value)),
  );
}
