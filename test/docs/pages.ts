import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { ROOT } from '../support/programs.js';

/** The manual, read so that its examples can be run as they stand. */

export const PAGES = [
  'README.md',
  ...readdirSync(`${ROOT}docs`).flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : [])),
];

export const read = (page: string): string => readFileSync(ROOT + page, 'utf8');

export interface Block {
  /** Empty where the fence names none. */
  language: string;
  code: string;
}

/** A heading and what follows it, up to the next heading of any level. */
export interface Section {
  /** As in a link: `docs/mac.md#install`. */
  address: string;
  prose: string;
  blocks: Block[];
}

export function sectionsOf(page: string): Section[] {
  const sections: Section[] = [];
  const parts = /^( *)```(\w*)\n([^]*?)^\1```$|^#+ (.*)|^.+/gm;
  for (const [text, indent, language = '', code, heading] of read(page).matchAll(parts)) {
    const current = sections.at(-1);
    if (heading !== undefined) sections.push({ address: `${page}#${anchorOf(heading)}`, prose: '', blocks: [] });
    else if (code !== undefined) current?.blocks.push({ language, code: code.replaceAll(`\n${indent}`, '\n').trim() });
    else if (current) current.prose += `${text}\n`;
  }
  return sections;
}

function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replaceAll(/[^\w -]/g, '')
    .replaceAll(' ', '-');
}

export function section(address: string): Section {
  const found = sectionsOf(address.split('#')[0]!).find((each) => each.address === address);
  assert.ok(found, `The manual has no ${address}.`);
  return found;
}

/** The examples in one language of a page, or of the section that follows a `#`. There is at least one. */
export function examples(address: string, language: string): [string, ...string[]] {
  const [first, ...others] = (address.includes('#') ? [section(address)] : sectionsOf(address))
    .flatMap(({ blocks }) => blocks)
    .flatMap((block) => (block.language === language ? [block.code] : []));
  assert.ok(first, `${address} has no example in ${language}.`);
  return [first, ...others];
}

/** The cells of a section's table, without its headings. */
export function tableRows(address: string): string[][] {
  const rows = section(address).prose.match(/^\|.*/gm)?.slice(2) ?? [];
  assert.ok(rows.length > 0, `${address} has no table.`);
  return rows.map((row) =>
    row
      .split(/(?<!\\)\|/)
      .slice(1, -1)
      .map((cell) => cell.trim().replaceAll('\\|', '|')),
  );
}

export const codeSpans = (text: string): string[] => [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code!);

/** The commands of a shell example, without their comments. */
export function commandsOf(script: string): string[] {
  return script
    .replaceAll('\\\n', '')
    .split('\n')
    .map((line) => line.replace(/ +# .*/, ''))
    .filter(Boolean);
}

/** What a program's comments say that it prints. */
export function promisedLines(program: string): string[] {
  return [...program.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, line]) => line!);
}
