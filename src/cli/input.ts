import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { invalid } from '../domain/errors.js';

/** Asks each question at the terminal without showing what is typed, or takes a line of standard input for each. */
export async function readSecrets(questions: string[], fromStdin: boolean): Promise<string[]> {
  if (!fromStdin && !process.stdin.isTTY)
    throw invalid('There is no terminal to ask at. Give --password-stdin to read standard input.');
  const nowhere = new Writable({ write: (_chunk, _encoding, done): void => done() });
  const reader = createInterface({ input: process.stdin, output: nowhere, terminal: !fromStdin, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();
  try {
    const answers: string[] = [];
    for (const question of questions) {
      if (!fromStdin) process.stderr.write(`${question}: `);
      const line = await lines.next();
      if (!fromStdin) process.stderr.write('\n');
      if (line.done) throw invalid(`Input ended before: ${question}.`);
      answers.push(line.value);
    }
    return answers;
  } finally {
    reader.close();
  }
}

/** Asks at the terminal, and gives the first letter of the answer. */
export async function askLetter(question: string): Promise<string> {
  const reader = createInterface({ input: process.stdin, output: process.stdout });
  try {
    return (await reader.question(question)).trim().charAt(0).toLowerCase();
  } catch {
    // Ctrl+C or Ctrl+D.
    return 'q';
  } finally {
    reader.close();
  }
}
