import { createContext, type ComponentChildren, type InputHTMLAttributes, type VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { conflict, messageOf } from '../../../domain/errors.js';
import { closeDialog, dialog } from '../core/feedback.js';
import { labelOf } from '../core/format.js';
import { isSame, refresh } from '../core/live.js';
import { Options, Problem, type Choices } from './basics.js';
import { Modal } from './modal.js';

/** Forms that are filled in and then sent whole. Their inputs keep their own text, so a refusal loses none of it. */

export interface Answers {
  /** Nothing for an input that was left empty. */
  text: (name: string) => string | undefined;
  all: (name: string) => string[];
}

export interface FormProps {
  submit: string;
  isDangerous?: boolean;
  /** The input that a refusal is about, where its message names none. */
  blame?: string;
  onSubmit: (answers: Answers) => Promise<unknown>;
  /** Further buttons. */
  extra?: ComponentChildren;
  children: ComponentChildren;
}

const Refusal = createContext<{ name?: string; message: string } | undefined>(undefined);

export function Form({ submit, isDangerous, blame, onSubmit, extra, children }: FormProps): VNode {
  const [refusal, setRefusal] = useState<{ name?: string; message: string }>();
  const [isBusy, setBusy] = useState(false);
  const send = async (form: HTMLFormElement): Promise<void> => {
    const data = new FormData(form);
    const all = (name: string): string[] => data.getAll(name) as string[];
    setBusy(true);
    try {
      await onSubmit({ text: (name) => all(name)[0] || undefined, all });
    } catch (error) {
      const message = messageOf(error);
      const inputs = [...form.querySelectorAll<HTMLInputElement>('.entry > [name]')];
      const input =
        inputs.find(({ name }) => message.includes(`${name}'`)) ?? inputs.find(({ name }) => name === blame);
      setRefusal({ name: input?.name, message });
      input?.focus();
    }
    setBusy(false);
  };
  return (
    <form aria-busy={isBusy} onSubmit={(event) => (event.preventDefault(), void (isBusy || send(event.currentTarget)))}>
      <Refusal.Provider value={refusal}>{children}</Refusal.Provider>
      {refusal?.name === undefined && <Problem error={refusal} />}
      <footer>
        {extra}
        <button class={isDangerous ? 'primary danger' : 'primary'}>{submit}</button>
      </footer>
    </form>
  );
}

/** Closes once its call has been done, unless that opened another dialog. */
export function FormDialog({ title, kind, onSubmit, ...form }: FormProps & { title: string; kind?: 'wide' }): VNode {
  const send = async (answers: Answers): Promise<void> => {
    const own = dialog.value;
    await onSubmit(answers);
    if (dialog.value === own) closeDialog();
    await refresh('change', 'state', 'status');
  };
  return (
    <Modal title={title} kind={kind}>
      <Form {...form} onSubmit={send} />
    </Modal>
  );
}

interface EntryProps extends Pick<InputHTMLAttributes, 'required' | 'min' | 'max' | 'placeholder' | 'autocomplete'> {
  name: string;
  label: string;
  initial?: string | number;
  type?: 'text' | 'password' | 'date' | 'number' | 'lines';
  choices?: Choices<string>;
}

/** One labelled input, with any refusal that is about it. */
export function Entry({ name, label, initial, type = 'text', choices, ...rest }: EntryProps): VNode {
  const refusal = useContext(Refusal);
  const error = refusal?.name === name ? refusal : undefined;
  const id = `entry-${name}`;
  const shared = { id, name, 'aria-invalid': error !== undefined, 'aria-describedby': error && `${id}-problem` };
  const root = useRef<HTMLDivElement>(null);
  // Set once, so that drawing the form again leaves what has been entered.
  useLayoutEffect(() => {
    const input = root.current?.querySelector<HTMLInputElement>('[name]');
    if (input && initial !== undefined) input.value = String(initial);
  }, []);
  return (
    <div class="entry" ref={root}>
      <label for={id}>{label}</label>
      {choices ? (
        <select {...shared}>
          <Options choices={choices} />
        </select>
      ) : type === 'lines' ? (
        <textarea {...shared} rows={3} placeholder={rest.placeholder} />
      ) : (
        <input {...({ ...shared, type } as InputHTMLAttributes)} autocomplete="off" {...rest} />
      )}
      <Problem error={error} id={`${id}-problem`} />
    </div>
  );
}

export function Switch({
  name,
  label,
  initial,
  value,
}: {
  name: string;
  label: string;
  initial?: boolean;
  value?: string;
}): VNode {
  return (
    <label class="switch">
      <input type="checkbox" name={name} value={value ?? 'on'} defaultChecked={initial} />
      {label}
    </label>
  );
}

export function Switches({
  name,
  label,
  choices,
  initial = [],
}: {
  name: string;
  label: string;
  choices: Record<string, string>;
  initial?: string[];
}): VNode | null {
  const entries = Object.entries(choices);
  return entries.length === 0 ? null : (
    <fieldset>
      <legend>{label}</legend>
      <div class="switches">
        {entries.map(([value, title]) => (
          <Switch key={value} name={name} value={value} label={title} initial={initial.includes(value)} />
        ))}
      </div>
    </fieldset>
  );
}

/**
 * For a form over a record that has no revision. Its function gives the fields that the person changed, and refuses,
 * once, if someone else has changed one of those since the form opened.
 */
export function editsOf<Fields extends object>(
  opened: Fields,
): (edited: Fields, current: Fields | undefined) => Partial<Fields> {
  let known = opened;
  return (edited, current = known) => {
    const changed = (Object.keys(edited) as (keyof Fields & string)[]).filter(
      (key) => !isSame(edited[key], opened[key]),
    );
    const overtaken = changed.find((key) => !isSame(current[key], known[key]));
    known = current;
    if (overtaken !== undefined) {
      const now = JSON.stringify(current[overtaken]) ?? 'nothing';
      throw conflict(`${labelOf(overtaken)} was changed elsewhere to ${now}. Save again to replace that with yours.`);
    }
    return Object.fromEntries(changed.map((key) => [key, edited[key]])) as Partial<Fields>;
  };
}
