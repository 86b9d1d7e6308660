import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join, step, tagged, world } from './world.js';

test('a query that is asked again shows each change since, whoever made it and whatever it touched', async (t) => {
  const here = await world(t);
  const elsewhere = await join(here.place);
  for (const { call, add, make } of [here, elsewhere]) {
    const [tag_id, list_id] = [await make('tag', `Tag ${call === here.call}`), await make('list', 'Home')];
    const lone = await add('Lone', { list_id, ...tagged(tag_id) });
    const parent = await add('Trip', { list_id, subtasks: [{ title: 'Pack' }, { title: 'Book' }] });
    const [first, second] = parent.child_task_ids;
    await add('Waits', { list_id, dependency_update: { operation: 'set', task_ids: [lone.task_id] } });
    const check = async () => {
      const { tasks } = await here.call('query_tasks', { list_id, include_completed: true, paused_filter: 'include' });
      assert.ok(tasks.length >= 4);
      for (const task of tasks) assert.deepEqual(task, await here.get(task.task_id));
    };
    for (const [command, args] of [
      ['update_task', { task_id: lone.task_id, title: 'Alone' }],
      ['complete_task', { task_id: lone.task_id }],
      ['update_task', { task_id: parent.task_id, title: 'Journey', ...tagged(tag_id) }],
      ['move_task', { task_id: second, parent_task_id: parent.task_id, before_task_id: first }],
      ['update_tag', { tag_id, title: `Renamed ${tag_id}` }],
      ['pause_tag', { tag_id }],
      ['update_list', { list_id, title: 'House' }],
      ['move_task', { task_id: lone.task_id, parent_task_id: parent.task_id }],
      ['delete_task', { task_id: first }],
      ['undo', {}],
    ] as const) {
      await check();
      await call(command, args);
    }
    await check();
    const steps = [step('update_list', { list_id, title: 'Taken back' }), step('complete_task', { task_id: 'none' })];
    await assert.rejects(call('batch', { steps }));
    await check();
    assert.equal((await here.get(lone.task_id)).list_title, 'House');
  }
});
