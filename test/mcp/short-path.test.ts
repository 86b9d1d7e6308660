import assert from 'node:assert/strict';
import { test } from 'node:test';
import { successText } from '../../src/mcp/reply-text.js';
import { scratch } from '../support/place.js';
import { run, serveHttp, TASK_MCP } from '../support/programs.js';
import { inProcess } from '../support/surfaces.js';
import { world } from '../trust/world.js';

for (const protocolVersion of ['2025-06-18', '2025-11-25']) {
  test(`${protocolVersion}: a session gets the same replies whether or not the SDK answers all of it`, async (t) => {
    const place = scratch(t);
    const { task } = await (
      await inProcess(place)
    )('create_task', { title: 'Müsli "😎"\u2028\\u00fc', starred: true, notes: 'n'.repeat(300) });
    const requests = [
      ['initialize', { protocolVersion, capabilities: {}, clientInfo: { name: 'Host', version: '1' } }],
      ['tools/list', {}],
      ['ping', {}],
      ['tools/call', { name: 'query_tasks' }],
      ['tools/call', { name: 'query_tasks' }],
      ['tools/call', { name: 'get_agenda' }],
      ['tools/call', { name: 'get_task', arguments: { task_id: task.task_id }, _meta: { progressToken: 1 } }],
      ['tools/call', { name: 'get_task', arguments: { id: 1 } }],
      ['tools/call', { name: 'no_such_tool', arguments: {} }],
      ['tools/call', { name: 'get_task', arguments: [] }],
      ['resources/read', { uri: 'taskloom://today' }],
      ['tools/call', { name: 'list_lists', arguments: {} }],
      ['no/such/method', {}],
    ].map(([method, params], id) => ({ jsonrpc: '2.0', id, method, params }));
    const replies = async (messages: object[]) => {
      const input = messages.map((message) => `${JSON.stringify(message)}\n`).join('');
      const { stdout } = await run(place, process.execPath, [TASK_MCP, '--store', place.store], { input });
      const parsed = stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line));
      return parsed.filter(({ id }) => id !== 'first').toSorted((a, b) => a.id - b.id);
    };
    const direct = await replies(requests);
    assert.deepEqual(
      direct.map(({ id }) => id),
      requests.map(({ id }) => id),
    );
    // A connection that does not open with the handshake is the SDK's from the start.
    assert.deepEqual(direct, await replies([{ jsonrpc: '2.0', id: 'first', method: 'ping' }, ...requests]));
  });
}

test('over HTTP, a request gets the same reply whether or not the SDK answers it', async (t) => {
  const { place, key, make } = await world(t);
  const task_id = await make('task', 'Müsli "😎"', { notes: 'n'.repeat(300) });
  const { url } = await serveHttp(place, key);
  for (const [method, params, extra] of [
    ['tools/list', {}],
    ['ping', {}],
    ['tools/list', {}, { result: {} }],
    ['tools/call', { name: 'list_lists', _meta: { progressToken: {} } }],
    ['tools/call', { name: 'query_tasks' }],
    ['tools/call', { name: 'get_task', arguments: { id: 1 } }],
    ['tools/call', { name: 'delete_task', arguments: { task_id } }],
  ]) {
    const reply = async (more: object) => {
      const headers = { authorization: `Bearer ${key}`, 'mcp-protocol-version': '2025-11-25', ...more };
      const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params, ...(extra as object) });
      const response = await fetch(url, { method: 'POST', headers, body });
      return [response.status, response.headers.get('content-type'), await response.json()];
    };
    // A header of the protocol's that the short path does not know sends a request to the SDK.
    assert.deepEqual(await reply({}), await reply({ 'mcp-unknown': '1' }));
  }
});

test('a long reply is not escaped, which could make it longer than a string can be', () => {
  const notes = 'я'.repeat(100_000);
  assert.ok(successText({ result: { notes }, briefRows: [] }).length < 2.1 * notes.length);
  assert.match(successText({ result: { notes: 'я' }, briefRows: [] }), /^[ -~]+$/);
});
