import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { commits, draftOf, saveDraft, setDraft, type Binding } from '../core/drafts.js';
import { isSame } from '../core/live.js';

export interface Control<Value> {
  value: Value;
  /** Keeps a value, to be saved when the field is left. */
  type: (value: Value) => void;
  /** Keeps a value and saves it now. */
  choose: (value: Value) => void;
  /** To spread on each input, so that a refusal is read out with it. */
  aria: { 'aria-invalid': boolean; 'aria-describedby': string | undefined };
}

interface Props<Value> {
  binding: Binding<Value>;
  /** Shown beside the inputs. */
  label?: string;
  class?: string;
  /** The other side of a conflict, in words. */
  describe?: (value: Value) => string;
  children: (control: Control<Value>) => ComponentChildren;
}

/** A value that saves itself on Enter or when left, and shows a refusal or a conflict beside what was typed. */
export function Field<Value>({ binding, label, class: name = '', describe = String, children }: Props<Value>): VNode {
  const root = useRef<HTMLDivElement>(null);
  const problemId = useId();
  const draft = draftOf(binding);
  const { stored } = binding;
  const isConflict =
    draft !== undefined && !draft.isSaving && !isSame(stored, draft.base) && !isSame(stored, draft.value);

  const latest = useRef(binding);
  latest.current = binding;
  const commit = async (): Promise<void> => {
    const typed = draftOf(latest.current);
    // A half-typed date reads as empty, and must not be saved as that.
    const unfinished = root.current?.querySelector<HTMLInputElement>('input:invalid');
    if (typed && unfinished) return setDraft(latest.current, { ...typed, error: unfinished.validationMessage });
    if (typed) await saveDraft(latest.current, () => root.current?.isConnected ?? false);
  };
  useLayoutEffect(() => {
    commits.add(commit);
    return () => void (commits.delete(commit), commit());
  }, []);

  const type = (value: Value): void => setDraft(binding, { base: stored, ...draftOf(binding), value });
  const choose = (value: Value): void => {
    type(value);
    // After the inputs have been drawn anew, since those are what is checked.
    setTimeout(() => void commit());
  };
  const resolve = (keepsMine: boolean): void => {
    setDraft(binding, draft && keepsMine ? { value: draft.value, base: stored } : undefined);
    root.current?.querySelector<HTMLElement>('input, textarea, select')?.focus();
    void commit();
  };
  const hasProblem = isConflict || draft?.error !== undefined;
  const aria = { 'aria-invalid': hasProblem, 'aria-describedby': hasProblem ? problemId : undefined };

  return (
    <div
      ref={root}
      class={`field ${label ? 'labelled' : ''} ${name}`}
      data-typing={draft && (!hasProblem || root.current?.contains(document.activeElement)) ? '' : undefined}
      onFocusOut={({ relatedTarget }) => void (root.current?.contains(relatedTarget as Node | null) || commit())}
      onKeyDown={(event) => {
        const { tagName, dataset } = event.target as HTMLElement;
        const saves = tagName === 'INPUT' || 'oneLine' in dataset || event.ctrlKey || event.metaKey;
        if (event.key !== 'Enter' || event.isComposing || !saves) return;
        event.preventDefault();
        void commit();
      }}
    >
      {label && <span class="label">{label}</span>}
      <div class="inputs">{children({ value: draft ? draft.value : stored, type, choose, aria })}</div>
      {hasProblem && (
        <div id={problemId} class={`problem ${isConflict ? 'conflict' : ''}`} role="alert">
          {isConflict ? (
            <>
              <p>This was changed elsewhere while you were editing. It is now:</p>
              <blockquote tabIndex={0}>{describe(stored) || '(empty)'}</blockquote>
              <button onClick={() => resolve(true)}>Keep mine</button>
              <button onClick={() => resolve(false)}>Use theirs</button>
            </>
          ) : (
            <>
              <p>{draft?.error}</p>
              <button onClick={() => resolve(false)}>Discard my edit</button>
            </>
          )}
        </div>
      )}
    </div>
  );
}
