import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setClock } from '../support/place.js';
import { assertHas, join, setZone, titlesOf, TODAY, world } from './world.js';

const custom = (interval: number, unit: string, more = {}) => ({ frequency: 'custom', interval, unit, ...more });
const [daily, weekly, monthly] = ['daily', 'weekly', 'monthly'].map((frequency) => ({ frequency }));

/** A rule, and the dates that a series runs through when it is completed again and again on TODAY. */
const SERIES: [object, string][] = [
  [daily!, '2026-12-30 2026-12-31 2027-01-01'],
  [weekly!, '2027-01-04 2027-01-11'],
  [monthly!, '2027-01-30 2027-02-28 2027-03-30'],
  [monthly!, '2027-01-31 2027-02-28 2027-03-31 2027-04-30 2027-05-31'],
  [{ frequency: 'yearly' }, '2028-02-29 2029-02-28 2030-02-28 2031-02-28 2032-02-29'],
  [{ frequency: 'weekdays' }, '2027-01-02 2027-01-04 2027-01-05 2027-01-06 2027-01-07 2027-01-08 2027-01-11'],
  [{ ...weekly, weekdays: ['sunday', 'wednesday'] }, '2027-01-04 2027-01-06 2027-01-10 2027-01-13'],
  [custom(2, 'week', { weekdays: ['monday', 'sunday'] }), '2027-01-04 2027-01-10 2027-01-18 2027-01-24'],
  [custom(10, 'day'), '2027-02-20 2027-03-02'],
  [custom(3, 'month'), '2027-08-31 2027-11-30 2028-02-29 2028-05-31'],
  [custom(999, 'year'), '2027-01-02 3026-01-02'],
  [{ ...monthly, weekday: 'tuesday', ordinal: 2 }, '2027-01-02 2027-01-12 2027-02-09'],
  [{ ...monthly, weekday: 'friday', ordinal: -1 }, '2027-01-29 2027-02-26 2027-03-26 2027-04-30'],
  [{ ...monthly, weekday: 'friday', ordinal: 5 }, '2027-01-29 2027-04-30 2027-07-30'],
  [custom(2, 'month', { weekday: 'monday', ordinal: 1 }), '2027-01-04 2027-03-01 2027-05-03'],
  [{ ...daily, based_on: 'completion' }, '2026-12-30 2027-01-03 2027-01-04'],
  [{ ...weekly, based_on: 'completion' }, '2027-03-01 2027-01-09 2027-01-16'],
];

for (const [recurrence, text] of SERIES) {
  test(`${JSON.stringify(recurrence)} runs ${text}`, async (t) => {
    const { add, act } = await world(t);
    const [first, ...rest] = text.split(' ');
    for (const field of ['due_date', 'start_date']) {
      const { task_id } = await add('Series', { [field]: first, recurrence });
      for (const date of rest) {
        const task = await act('complete_task', task_id);
        assertHas(task, { task_id, completed: false, due_date: undefined, start_date: undefined, [field]: date });
        assertHas(task.recurrence, { based_on: 'due_date', ...recurrence });
      }
    }
  });
}

test('the other date, absolute alarms and children move alike; times stay; children reopen', async (t) => {
  const { add, act, call, get } = await world(t);
  const { task_id, child_task_ids } = await add('Review', {
    due_date: '2027-05-15',
    due_time: '17:00',
    start_date: '2027-05-13',
    start_time: '08:00',
    recurrence: monthly,
    alarms: [{ trigger_at: '2027-05-14 09:15', sound_name: 'Bell' }, { offset_seconds: -900 }],
    subtasks: [{ title: 'Dated', due_date: '2027-05-14', due_time: '12:00' }, { title: 'Undated' }],
  });
  await act('complete_task', child_task_ids[1]);
  assertHas(await act('complete_task', task_id), {
    due_date: '2027-06-15',
    due_time: '17:00',
    start_date: '2027-06-13',
    start_time: '08:00',
    child_task_ids,
    alarms: [{ trigger_at: '2027-06-14 09:15', sound_name: 'Bell' }, { offset_seconds: -900 }],
  });
  assertHas(await get(child_task_ids[0]), { due_date: '2027-06-14', due_time: '12:00', completed: false });
  assertHas(await get(child_task_ids[1]), { due_date: undefined, completed: false });
  const { tasks } = await call('query_tasks', { focus: 'done', task_type: 'project' });
  assert.equal(tasks.length, 1);
  assertHas(tasks[0], { title: 'Review', due_date: '2027-05-15', recurrence: undefined, completion_date: TODAY });
  assertHas(await get(tasks[0].child_task_ids[0]), { title: 'Dated', due_date: '2027-05-14', completed: true });
});

test('a count includes the current occurrence, an end date is inclusive, and the last completes in place', async (t) => {
  const { add, act, found } = await world(t);
  for (const end_rule of [
    { type: 'after_count', occurrence_count: 3 },
    { type: 'on_date', date: '2027-01-04' },
  ]) {
    const { task_id } = await add(end_rule.type, { due_date: TODAY, recurrence: { ...daily, end_rule } });
    const second = await act('complete_task', task_id);
    assert.equal(second.recurrence.end_rule.occurrence_count, end_rule.occurrence_count && 2);
    assertHas(await act('complete_task', task_id), { due_date: '2027-01-04', completed: false });
    assertHas(await act('complete_task', task_id), { due_date: '2027-01-04', completed: true });
    await act('complete_task', task_id);
    assert.equal((await found({ focus: 'done', search: end_rule.type })).length, 3);
  }
});

test('the remembered day outlives a restart and other edits, until another date is set', async (t) => {
  const { add, act, client, place } = await world(t);
  const ids: string[] = [];
  for (const patch of [
    { title: 'Renamed' },
    { due_date: '2027-02-28', due_time: '10:00' },
    { due_date: '2027-02-27' },
  ]) {
    const { task_id } = await add('Rent', { due_date: '2027-01-31', recurrence: monthly });
    await act('complete_task', task_id);
    await act('update_task', task_id, patch);
    ids.push(task_id);
  }
  await client.close();
  const { tasks } = await (await join(place)).call('complete_task', { task_ids: ids });
  assert.deepEqual(
    tasks.map((task) => task.due_date),
    ['2027-03-31', '2027-03-31', '2027-03-27'],
  );
});

test('a rule based on completion counts from today again on a new day', async (t) => {
  const { add, act, place } = await world(t);
  const { task_id } = await add('Water', { due_date: TODAY, recurrence: custom(3, 'day', { based_on: 'completion' }) });
  assertHas(await act('complete_task', task_id), { due_date: '2027-01-05' });
  setClock(place, '2027-01-03T00:01');
  assertHas(await act('complete_task', task_id), { due_date: '2027-01-06' });
});

test('a repeating child advances alone, but not when completed through its parent', async (t) => {
  const { add, act, get } = await world(t);
  const project = await add('Project', { subtasks: [{ title: 'Daily', due_date: TODAY, recurrence: daily }] });
  const [child] = project.child_task_ids;
  assertHas(await act('complete_task', child), { due_date: '2027-01-03', completed: false });
  await act('complete_task', project.task_id);
  assertHas(await get(child), { due_date: '2027-01-03', completed: true });
});

test('the copies that a repeating child left do not come back to life with a repeating parent', async (t) => {
  const { add, act, found } = await world(t);
  const subtasks = [{ title: 'Daily', due_date: TODAY, recurrence: daily }];
  const project = await add('Week', { due_date: '2027-01-08', recurrence: weekly, subtasks });
  for (let day = 0; day < 3; day++) await act('complete_task', project.child_task_ids[0]);
  await act('complete_task', project.task_id);
  assert.deepEqual(await found(), ['Week', 'Daily']);
});

test('naming a repeating parent and its child completes this occurrence of both', async (t) => {
  const { add, call, found } = await world(t);
  for (const recursive of [true, false]) {
    const search = `recursive ${recursive}`;
    const subtasks = [{ title: `Child, ${search}` }];
    const { task_id, child_task_ids } = await add('Parent', { due_date: TODAY, recurrence: weekly, subtasks });
    await call('complete_task', { task_ids: [task_id, ...child_task_ids], recursive });
    assert.equal((await found({ search, focus: 'done' })).length, 1, search);
  }
});

test('a child that is named after the last occurrence of its parent is completed', async (t) => {
  const { add, call, found } = await world(t);
  const recurrence = { ...weekly, end_rule: { type: 'after_count', occurrence_count: 1 } };
  const { task_id, child_task_ids } = await add('Parent', {
    due_date: TODAY,
    recurrence,
    subtasks: [{ title: 'Child' }],
  });
  await call('complete_task', { task_ids: [task_id, ...child_task_ids], recursive: false });
  assert.deepEqual(await found(), []);
});

test('rescheduling moves the start, absolute alarms and children alike, and keeps times', async (t) => {
  const { add, act, call, get } = await world(t);
  const { task_id, child_task_ids } = await add('Trip', {
    due_date: '2027-01-10',
    due_time: '09:30',
    start_date: '2027-01-08',
    alarms: [{ trigger_at: '2027-01-09 20:00' }],
    subtasks: [{ title: 'Book', due_date: '2027-01-05' }],
  });
  assertHas(await act('reschedule_task', task_id, { due_date: '2027-02-01' }), {
    due_date: '2027-02-01',
    due_time: '09:30',
    start_date: '2027-01-30',
    alarms: [{ trigger_at: '2027-01-31 20:00' }],
  });
  assertHas(await get(child_task_ids[0]), { due_date: '2027-01-27' });
  const { tasks } = await call('reschedule_task', { task_ids: [task_id, ...child_task_ids], by_days: -2 });
  assert.deepEqual([tasks[0].due_date, tasks[1].due_date], ['2027-01-30', '2027-01-25']);
});

test('an undated task just gets the due date, and by_days refuses it', async (t) => {
  const { add, act, invalid } = await world(t);
  const [dated, undated] = [await add('Dated', { due_date: '9999-12-30' }), await add('Undated')];
  await invalid('reschedule_task', { task_ids: [dated.task_id, undated.task_id], by_days: 1 }, 'Undated', 'by_days');
  await invalid('reschedule_task', { task_id: dated.task_id, by_days: 2 }, '9999');
  assertHas(await act('reschedule_task', undated.task_id, { due_date: TODAY }), {
    due_date: TODAY,
    start_date: undefined,
  });
});

test('a series keeps its schedule when one occurrence is moved', async (t) => {
  const { add, act } = await world(t);
  for (const [moves, next] of [
    [['2027-01-04'], '2027-02-01'],
    [['2027-01-04', '2027-01-09'], '2027-02-01'],
    [['2026-12-28'], '2027-02-01'],
    [['2027-02-01'], '2027-03-01'],
    [['2027-03-04'], '2027-04-01'],
  ] as const) {
    const { task_id } = await add('Rent', { due_date: '2027-01-01', recurrence: monthly });
    for (const due_date of moves) await act('reschedule_task', task_id, { due_date });
    assertHas(await act('complete_task', task_id), { due_date: next });
  }
});

test('dates and times float: no zone, clock or clock change shifts them', async (t) => {
  setZone(t, 'America/Los_Angeles');
  const { add, act, get, found, place } = await world(t, '2027-07-31T23:30');
  for (const due_date of ['2027-06-20', '2027-11-01'])
    assertHas(await get((await add(due_date, { due_date })).task_id), { due_date });
  assert.deepEqual(await found({ due_on_or_after: '2027-06-19', due_on_or_before: '2027-06-19' }), []);

  setZone(t, 'Asia/Tokyo');
  const { task_id } = await add('Call', { due_date: '2027-09-25', due_time: '10:00', recurrence: daily });
  setZone(t, 'Asia/Singapore');
  assertHas(await (await join(place)).get(task_id), { due_date: '2027-09-25', due_time: '10:00' });
  setZone(t, 'Pacific/Auckland');
  for (const due_date of ['2027-09-26', '2027-09-27'])
    assertHas(await act('complete_task', task_id), { due_date, due_time: '10:00' });
});

test('today is the local date at that moment', async (t) => {
  const { add, act, call, place } = await world(t, '2027-01-02T10:30Z');
  await add('Third', { due_date: '2027-01-03' });
  for (const [zone, today] of [
    ['Pacific/Kiritimati', '2027-01-03'],
    ['Pacific/Pago_Pago', '2027-01-01'],
  ] as const) {
    setZone(t, zone);
    const agenda = await call('get_agenda');
    assert.deepEqual(
      [agenda.today, titlesOf(agenda.due_today.tasks)],
      [today, today === '2027-01-03' ? ['Third'] : []],
    );
    assertHas(await act('complete_task', (await add('Done')).task_id), { completion_date: today });
  }
  setClock(place, '2027-01-02T11:00Z');
  assert.equal((await call('get_agenda')).today, '2027-01-02');
});

test('a duplicate has not been completed today, whatever its original has', async (t) => {
  const { add, act } = await world(t);
  const { task_id } = await add('Water', { due_date: TODAY, recurrence: { ...daily, based_on: 'completion' } });
  await act('complete_task', task_id);
  assertHas(await act('complete_task', (await act('duplicate_task', task_id)).task_id), { due_date: '2027-01-03' });
});

test('a remembered day of the month outlasts another interval, but not another unit', async (t) => {
  const { add, act } = await world(t);
  for (const [recurrence, next] of [
    [{ frequency: 'custom', interval: 3, unit: 'month' }, '2027-05-31'],
    [{ frequency: 'yearly' }, '2028-02-28'],
  ] as const) {
    const { task_id } = await add('Rent', { due_date: '2027-01-31', recurrence: { frequency: 'monthly' } });
    await act('complete_task', task_id);
    await act('update_task', task_id, { recurrence });
    assert.equal((await act('complete_task', task_id)).due_date, next);
  }
});
