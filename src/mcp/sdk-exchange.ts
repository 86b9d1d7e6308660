import {
  createMcpHandler,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import type { JsonObject } from '../domain/json.js';
import { createServer } from './server.js';
import type { Tools } from './tools.js';

export type SdkExchange = (request: Request, message: JsonObject) => Promise<Response>;

/** Has the SDK answer one message over HTTP, in either era of the protocol. */
export function sdkExchange(tools: Tools): SdkExchange {
  // Left to itself, the SDK would frame the replies of the 2025 versions as an event stream.
  const modern = createMcpHandler(() => createServer(tools), { legacy: 'reject' });
  return async (request, parsedBody) => {
    if (parsedBody['method'] === 'subscriptions/listen') {
      const error = { code: -32601, message: 'This server has no event stream.' };
      return Response.json({ jsonrpc: '2.0', id: parsedBody['id'], error }, { status: 404 });
    }
    if (!(await isLegacyRequest(request, parsedBody))) return modern.fetch(request, { parsedBody });
    const server = createServer(tools);
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: undefined,
      enableJsonResponse: true,
    });
    request.signal.addEventListener('abort', () => void server.close());
    await server.connect(transport);
    return transport.handleRequest(request, { parsedBody });
  };
}
