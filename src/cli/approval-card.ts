import type { Approval, ProposedChange } from '../../generated/typescript/types.js';
import { oneLine, quoted } from '../domain/text.js';
import { inline } from './present.js';

/** How much of a long text is shown on either side of what changes in it. */
const CONTEXT = 60;

/** An approval as the owner reads it before answering: who asks, for what, and each field's before and after. */
export function approvalCard(approval: Approval): string {
  const {
    approval_id,
    assistant_title,
    client,
    summary,
    changes = [],
    change_count = changes.length,
    titles = {},
  } = approval;
  const lines = [
    `${approval_id}  ${quoted(assistant_title)}${client === undefined ? '' : ` through ${quoted(client)}`} asks:`,
    `  ${summary}`,
  ];
  for (const change of changes) {
    lines.push(
      `    ${change.operation} ${change.kind.replace('_', ' ')} ${quoted(change.title)}`,
      ...fieldLines(change, titles),
    );
  }
  if (change_count > changes.length) lines.push(`    and ${change_count - changes.length} more changes`);
  return lines.join('\n');
}

function fieldLines({ operation, before = {}, after = {} }: ProposedChange, titles: Record<string, unknown>): string[] {
  if (operation === 'delete') return [];
  const show = (key: string, value: unknown): string =>
    oneLine(inline(/_ids?$/.test(key) ? [value ?? []].flat().map((id) => titles[inline(id)] ?? id) : value));
  return [...new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((key) => {
    const [was, becomes = ''] = differences(show(key, before[key]), show(key, after[key]));
    // Ids are shown as titles, so the label should not promise an id.
    const label = key.replace(/_id(s?)$/, '$1');
    if (operation === 'update') return [`      ${label}: ${was || '(none)'} → ${becomes || '(none)'}`];
    return key === 'title' || ['', 'none', 'normal'].includes(becomes) ? [] : [`      ${label}: ${becomes}`];
  });
}

/** Two texts without most of what they share at either end. Nothing that differs is left out, however long. */
function differences(before: string, after: string): string[] {
  const [was, becomes] = [Array.from(before), Array.from(after)];
  const shortest = Math.min(was.length, becomes.length);
  let [start, end] = [0, 0];
  while (start < shortest && was[start] === becomes[start]) start++;
  while (start + end < shortest && was.at(-1 - end) === becomes.at(-1 - end)) end++;
  const [head, tail] = [Math.max(0, start - CONTEXT), Math.max(0, end - CONTEXT)];
  return [was, becomes].map(
    (text) => `${head ? '…' : ''}${text.slice(head, text.length - tail).join('')}${tail ? '…' : ''}`,
  );
}
