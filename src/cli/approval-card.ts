import type { Approval, ProposedChange } from '../../generated/typescript/types.js';
import { clip, oneLine, quoted } from '../domain/text.js';
import { inline } from './present.js';

const MOST_CHANGES = 20;
const LONGEST_VALUE = 300;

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
  for (const change of changes.slice(0, MOST_CHANGES)) {
    lines.push(
      `    ${change.operation} ${change.kind.replace('_', ' ')} ${quoted(change.title)}`,
      ...fieldLines(change, titles),
    );
  }
  if (change_count > MOST_CHANGES) lines.push(`    and ${change_count - MOST_CHANGES} more changes`);
  return lines.join('\n');
}

function fieldLines({ operation, before = {}, after = {} }: ProposedChange, titles: Record<string, unknown>): string[] {
  if (operation === 'delete') return [];
  const show = (key: string, value: unknown): string => {
    const text = oneLine(
      inline(/_ids?$/.test(key) ? [value ?? []].flat().map((id) => titles[inline(id)] ?? id) : value),
    );
    return text.length > LONGEST_VALUE ? `${clip(text, LONGEST_VALUE)} (${text.length} characters)` : text;
  };
  return [...new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((key) => {
    const [was, becomes] = [show(key, before[key]), show(key, after[key])];
    // Ids are shown as titles, so the label should not promise an id.
    const label = key.replace(/_id(s?)$/, '$1');
    if (operation === 'update') return [`      ${label}: ${was || '(none)'} → ${becomes || '(none)'}`];
    return key === 'title' || ['', 'none', 'normal'].includes(becomes) ? [] : [`      ${label}: ${becomes}`];
  });
}
