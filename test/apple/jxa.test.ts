import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { machine } from '../install/machine.js';
import { scratch } from '../support/place.js';
import { ROOT } from '../support/programs.js';
import { inProcess, refused } from '../support/surfaces.js';
import { jxaIn } from './jxa-surface.js';

test('the library is ASCII, and uses no syntax newer than ES5', async () => {
  const source = readFileSync(`${ROOT}generated/jxa/Taskloom.js`, 'utf8');
  assert.match(source, /^[\n -~]+$/);
  const { transform } = await import('esbuild');
  const lowered = await transform(source, { target: 'es5' });
  assert.equal((await transform(lowered.code)).code, (await transform(source)).code);
});

test('wrong usage is refused before the shell runs', async (t) => {
  const { call, scripts } = await jxaIn(scratch(t), 'node');
  await refused(call('run', []), 'invalid_request', 'Give a command');
  await refused(call('run', ['query_tasks', '{focus:today}']), 'invalid_arguments', 'arguments are not JSON');
  await refused(call('run', ['query_tasks', '{}', '[]']), 'invalid_arguments', 'options must be an object');
  await refused(call('query_tasks', {}, { idempotencyKey: 'a' }), 'invalid_arguments', "'idempotencyKey'");
  // JSON would write it as null, which clears the date.
  await refused(call('run', ['update_task', '{"due_date":1e999}']), 'invalid_arguments', "'due_date' is Infinity");
  for (const timeout of [0, -1, '5; id', 1e9])
    await refused(call('query_tasks', {}, { timeout }), 'invalid_arguments', "'timeout'");
  for (const socket of ['', 7]) await refused(call('query_tasks', {}, { socket }), 'invalid_arguments', "'socket'");
  assert.deepEqual(scripts, []);
});

test('with no engine and nothing installed, it says where it looked and what to do', async (t) => {
  const { place, at } = machine(t, 'darwin');
  const { call, temporaryFolder } = await jxaIn(place, 'node');
  const usual = at('Library/Application Support/taskloom/taskloom.db.sock');
  const mentions = ["automation socket isn't available", 'taskloom serve', 'taskloom install jxa'];
  await refused(
    call('create_task', { title: 'x' }),
    'unavailable',
    Buffer.byteLength(usual) > 103 ? '.sock' : usual,
    ...mentions,
  );
  const socket = `/nowhere/"it's" \\ $(id) \`id\` * é`;
  await refused(call('list_lists', {}, { socket }), 'unavailable', `at ${socket}. `);
  assert.deepEqual(readdirSync(temporaryFolder), []);
});

test('with no engine, it works through the CLI that install recorded', async (t) => {
  const { place, cli, at } = machine(t, 'darwin');
  await cli('install', 'jxa', '--store', place.store);
  const { call, scripts, temporaryFolder } = await jxaIn(place, 'node');
  const title = `"it's" $(touch x) \`id\` e\u0301 😎`;
  const { task } = await call('create_task', { title }, { idempotency_key: 'once' });
  const again = await call('run', ['create_task', JSON.stringify({ title }), '{"idempotency_key":"once"}']);
  assert.deepEqual(JSON.parse(again).task, task);
  const owner = await inProcess(place);
  assert.deepEqual((await owner('query_tasks')).tasks, [{ ...task, title }]);

  const { key } = await owner('create_assistant', { title: 'Helper' });
  const held = await refused(call('delete_task', { task_id: task.task_id }, { key }), 'approval_pending');
  assert.equal((await owner('list_approvals')).approvals[0].approval_id, held.details?.approval_id);
  assert.ok(!scripts.some((script) => script.includes(key) || script.includes('touch')));
  assert.deepEqual(readdirSync(temporaryFolder), []);

  // A socket that is named is the only way in.
  await refused(call('list_lists', {}, { socket: place.socket }), 'unavailable');
  const record = at('Library/Application Support/taskloom/cli.sh');
  writeFileSync(record, readFileSync(record, 'utf8').replaceAll('taskloom.cjs', 'moved.js'));
  await refused(call('create_task', { title }), 'unavailable', 'taskloom install jxa');
});

test("a short socket path in a folder that is not the user's own is not trusted", async (t) => {
  const { place, standIn } = machine(t, 'darwin');
  const user = 1_000_000_000 + process.pid;
  standIn('id', `echo ${user}`);
  mkdirSync(`/tmp/taskloom-${user}`, { mode: 0o700 });
  place.defer(() => rmdirSync(`/tmp/taskloom-${user}`));
  const { call } = await jxaIn(place, 'node');
  await refused(call('list_lists', {}, { socket: 'x'.repeat(104) }), 'unavailable', 'not a private folder');
});
