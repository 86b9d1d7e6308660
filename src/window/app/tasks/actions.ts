import type { BatchableCall, Task, TaskFields } from '../../../../generated/typescript/types.js';
import { api } from '../core/api.js';
import { act, showError, toast } from '../core/feedback.js';
import { counted } from '../core/format.js';
import { openTaskId, place, readSelection, select, selection } from '../core/navigation.js';
import { moveTo, scrollToRow } from './cursor.js';
import { cursor, display, rows, tasksBetween } from './rows.js';

/** What can be done to tasks. Each is one undo step, however many tasks it is done to. */

/** The most that one command's `task_ids` takes. */
const IDS_IN_A_STEP = 100;

export async function withSelected(work: (tasks: Task[]) => unknown): Promise<void> {
  const ids = new Set(selection.value);
  if (ids.size === 0) return void (toast.value = { text: 'Select a task first.' });
  const held = rows.data.value?.tasks.filter(({ task_id }) => ids.has(task_id)) ?? [];
  const tasks = held.length === ids.size ? held : await readSelection().catch(showError);
  if (tasks && tasks.length > 0) await work(tasks);
}

export function onSelected(work: (tasks: Task[]) => unknown): () => void {
  return () => void withSelected(work).catch(showError);
}

type StepFor = (task_ids: string[]) => BatchableCall;

async function change(tasks: Task[], stepFor: StepFor, done?: string): Promise<void> {
  const ids = tasks.map(({ task_id }) => task_id);
  const steps = Array.from({ length: Math.ceil(ids.length / IDS_IN_A_STEP) }, (_, at) =>
    stepFor(ids.slice(at * IDS_IN_A_STEP, (at + 1) * IDS_IN_A_STEP)),
  );
  const [first] = steps;
  const hadSelection = selection.value.length > 0;
  const call = first && steps.length === 1 ? api.call(first.command, first.arguments) : api.batch({ steps });
  await act<unknown>(call, done && `${done} ${counted(ids.length, 'task')}.`);
  // So that the same key can be pressed again for the next task.
  if (hadSelection && selection.value.length === 0 && rows.data.value?.total) await moveTo(cursor.value, 'only');
}

/** Sub-tasks go with their parent, so naming them as well would do it to them twice. */
function withoutFollowers(tasks: Task[]): Task[] {
  const ids = new Set(tasks.map(({ task_id }) => task_id));
  return tasks.filter(({ parent_task_id }) => parent_task_id === undefined || !ids.has(parent_task_id));
}

/** A second press that comes before the first has shown would move a repeating task on twice. */
const completing = new Set<string>();

export async function toggleCompleted(tasks: Task[]): Promise<void> {
  if (tasks.some(({ task_id }) => completing.has(task_id))) return;
  for (const { task_id } of tasks) completing.add(task_id);
  await completeOrReopen(tasks);
  for (const { task_id } of tasks) completing.delete(task_id);
}

function completeOrReopen(tasks: Task[]): Promise<void> {
  const open = tasks.filter(({ completed }) => !completed);
  return open.length > 0
    ? change(withoutFollowers(open), (task_ids) => ({ command: 'complete_task', arguments: { task_ids } }), 'Completed')
    : change(
        tasks,
        (task_ids) => ({ command: 'uncomplete_task', arguments: { task_ids, update_parent: true } }),
        'Reopened',
      );
}

export function update(tasks: Task[], fields: TaskFields): Promise<void> {
  return change(tasks, (task_ids) => ({ command: 'update_task', arguments: { task_ids, ...fields } }));
}

export function toggleStarred(tasks: Task[]): Promise<void> {
  return update(tasks, { starred: tasks.some(({ starred }) => !starred) });
}

export function reschedule(tasks: Task[], due_date: string): Promise<void> {
  // A parent takes its sub-tasks along, so one that a later step named would shift those that already have the date.
  const parentsFirst = tasks.toSorted((a, b) => Number('parent_task_id' in a) - Number('parent_task_id' in b));
  return change(
    parentsFirst,
    (task_ids) => ({ command: 'reschedule_task', arguments: { task_ids, due_date } }),
    'Rescheduled',
  );
}

export function move(tasks: Task[], to: { list_id: string } | { parent_task_id: string }): Promise<void> {
  return change(
    withoutFollowers(tasks),
    (task_ids) => ({ command: 'move_task', arguments: { task_ids, ...to } }),
    'Moved',
  );
}

export function remove(tasks: Task[]): Promise<void> {
  if (tasks.some(({ task_id }) => task_id === openTaskId.value)) select(selection.value, false);
  return change(
    withoutFollowers(tasks),
    (task_ids) => ({ command: 'delete_task', arguments: { task_ids } }),
    'Deleted',
  );
}

export async function duplicate(tasks: Task[]): Promise<void> {
  const steps = withoutFollowers(tasks).map(({ task_id }): BatchableCall => ({
    command: 'duplicate_task',
    arguments: { task_id },
  }));
  await act(api.batch({ steps }), `Duplicated ${counted(steps.length, 'task')}.`);
}

/** Puts tasks before a sibling or, with none, last. */
export function placeBefore(tasks: Task[], { list_id, parent_task_id }: Task, before_task_id?: string): Promise<void> {
  const home = parent_task_id === undefined ? { list_id } : { parent_task_id };
  return change(withoutFollowers(tasks), (task_ids) => ({
    command: 'move_task',
    arguments: { task_ids, ...home, before_task_id },
  }));
}

export function isInManualOrder(): boolean {
  return place.value?.kind === 'list' && display.value.sort === undefined;
}

/** How far from the cursor a sibling is looked for, past other tasks' sub-tasks. */
const SIBLING_REACH = 200;

export async function nudge([task]: Task[], step: 1 | -1): Promise<void> {
  if (!isInManualOrder())
    return void (toast.value = { text: 'Tasks can be reordered in a list that is in manual order.' });
  const near = await tasksBetween(Math.max(0, cursor.value - SIBLING_REACH), cursor.value + SIBLING_REACH);
  const siblings = near.filter(({ parent_task_id }) => parent_task_id === task?.parent_task_id);
  const at = siblings.findIndex(({ task_id }) => task_id === task?.task_id);
  if (!task || at < 0 || !siblings[at + step]) return;
  await placeBefore([task], task, siblings[step === 1 ? at + 2 : at - 1]?.task_id);
  scrollToRow(cursor.value);
}
