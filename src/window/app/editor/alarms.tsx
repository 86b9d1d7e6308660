import { Plus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Alarm, Task } from '../../../../generated/typescript/types.js';
import { localDate } from '../../../domain/dates.js';
import { IconButton, Select, StepInput } from '../controls/basics.js';
import { Field, type Control } from '../controls/field.js';
import { describeAlarm, numberText } from '../core/format.js';
import { taskField } from './binding.js';

const USUAL_OFFSETS = [0, -300, -900, -1800, -3600, -86_400];

export function AlarmsField({ task }: { task: Task }): VNode {
  return (
    <Field
      binding={taskField(task, 'alarms')}
      label="Alarms"
      describe={(alarms) => alarms.map(describeAlarm).join(', ')}
    >
      {(control) => (
        <>
          {control.value.map((alarm, at) => (
            <AlarmInputs key={at} alarm={alarm} at={at} control={control} />
          ))}
          <button
            class="quiet"
            onClick={() =>
              control.choose([...control.value, task.due_date || task.start_date ? { offset_seconds: 0 } : nextHour()])
            }
          >
            <Plus /> Add an alarm
          </button>
        </>
      )}
    </Field>
  );
}

function nextHour(): Alarm {
  const soon = new Date(Date.now() + 3_600_000);
  return { trigger_at: `${localDate(soon.getTime())} ${soon.toTimeString().slice(0, 2)}:00` };
}

interface AlarmProps {
  alarm: Alarm;
  at: number;
  control: Control<Alarm[]>;
}

function AlarmInputs({ alarm, at, control }: AlarmProps): VNode {
  const { trigger_at, offset_seconds, sound_name } = alarm;
  const name = `Alarm ${at + 1}`;
  const withTiming = (timing: Alarm): Alarm[] => control.value.with(at, { ...timing, sound_name });
  // Once shown, the input stays, or it would vanish on the way from "1" to "150".
  const [wantsMinutes, setWantsMinutes] = useState(false);
  const isOther = offset_seconds !== undefined && (wantsMinutes || !USUAL_OFFSETS.includes(offset_seconds));
  // Prefixed, since an object would put a plain "0" first.
  const choices = {
    ...Object.fromEntries(
      USUAL_OFFSETS.map((seconds) => [`by ${seconds}`, describeAlarm({ offset_seconds: seconds })]),
    ),
    other: 'Minutes before…',
    fixed: 'At a set time…',
  } as Record<string, string>;
  const timingOf = (choice: string): Alarm =>
    choice === 'fixed' ? nextHour() : { offset_seconds: choice === 'other' ? -600 : Number(choice.slice(3)) };
  return (
    <div class="line">
      <Select
        label={name}
        value={trigger_at !== undefined ? 'fixed' : isOther ? 'other' : `by ${offset_seconds}`}
        choices={choices}
        onChoose={(choice) => (setWantsMinutes(choice === 'other'), control.choose(withTiming(timingOf(choice))))}
        {...control.aria}
      />
      {trigger_at !== undefined && (
        <StepInput
          type="datetime-local"
          label={`${name} time`}
          required
          max="9999-12-31T23:59"
          text={trigger_at.replace(' ', 'T')}
          control={control}
          change={(text) => withTiming({ trigger_at: text.replace('T', ' ') })}
        />
      )}
      {isOther && (
        <StepInput
          type="number"
          label={`${name} minutes before`}
          required
          step="any"
          text={numberText(-offset_seconds / 60)}
          control={control}
          change={(text) => (
            setWantsMinutes(true),
            withTiming({ offset_seconds: Math.round(-60 * Number.parseFloat(text)) })
          )}
        />
      )}
      <input
        type="text"
        class="short"
        aria-label={`${name} sound`}
        placeholder="Sound"
        value={sound_name ?? ''}
        onInput={({ currentTarget }) =>
          control.type(control.value.with(at, { ...alarm, sound_name: currentTarget.value || undefined }))
        }
      />
      <IconButton
        icon={X}
        label={`Remove ${name.toLowerCase()}`}
        onClick={() => control.choose(control.value.toSpliced(at, 1))}
      />
    </div>
  );
}
