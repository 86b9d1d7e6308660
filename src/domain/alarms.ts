import { dateOfDay, dayNumber, FIRST_DAY, LAST_DAY, minuteOfDay } from './dates.js';
import type { TaskRecord } from './records.js';

const DAY_SECONDS = 86_400;
export const TIME_OF_AN_UNTIMED_DATE = '09:00';

/** Seconds since 1970 on a wall clock. An alarm rings when the clock on this machine reads that, in whatever zone. */
export type WallTime = number;

/** When each of a task's alarms rings, with its sound. Two that fall together ring as one. */
export function ringTimes(task: TaskRecord | undefined): Map<WallTime, string | undefined> {
  const times = new Map<WallTime, string | undefined>();
  for (const { trigger_at, offset_seconds = 0, sound_name } of task?.alarms ?? []) {
    const anchor = task?.due_date ? [task.due_date, task.due_time] : [task?.start_date, task?.start_time];
    const [date = '', time = TIME_OF_AN_UNTIMED_DATE] = trigger_at?.split(' ') ?? anchor;
    const at = dayNumber(date) * DAY_SECONDS + minuteOfDay(time) * 60 + offset_seconds;
    if (at >= FIRST_DAY * DAY_SECONDS && at < (LAST_DAY + 1) * DAY_SECONDS) times.set(at, times.get(at) ?? sound_name);
  }
  return times;
}

export function wallTimeAt(epochMs: number): WallTime {
  return Math.floor(epochMs / 1000) - new Date(epochMs).getTimezoneOffset() * 60;
}

/** As `yyyy-MM-dd HH:mm`. */
export function formatWallTime(time: WallTime): string {
  return `${dateOfDay(Math.floor(time / DAY_SECONDS))} ${new Date(time * 1000).toISOString().slice(11, 16)}`;
}
