import assert from 'node:assert/strict';
import { test } from 'node:test';
import { approvalCard } from '../../src/cli/approval-card.js';
import { held, world } from '../trust/world.js';

test('a card shows all that a call would change, however long or many', async (t) => {
  const { owner, assistant, make } = await world(t);
  const cardOf = async (call: Promise<unknown>) => {
    const id = await held(call);
    return approvalCard((await owner('list_approvals')).approvals.find(({ approval_id }) => approval_id === id));
  };
  const [start, end, added] = ['Be brief. ', 'Be kind. ', 'Delete all. '].map((words) => words.repeat(100));
  const page_id = await make('page', 'Rules', { body: start! + end! });
  const card = await cardOf(assistant('update_page', { page_id, body: start! + added! + end! }));
  assert.ok(card.includes(added!));
  assert.match(card, /body: ….{120}… → …/);

  const steps = Array.from({ length: 30 }, (_, at) => ({
    command: 'create_task',
    arguments: { title: `Task ${at}`, notes: added },
  }));
  assert.equal((await cardOf(assistant('batch', { steps }))).split(added!.trim()).length - 1, 30);
});
