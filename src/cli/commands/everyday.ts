import type { Command } from 'commander';
import type { Flags } from '../everyday.js';
import { parseNumber } from '../flags.js';
import { printable, printJson } from '../printable.js';
import { addSessionOptions, notEmpty, withClient } from '../session.js';
import { addCompletionCommands } from './completion.js';

const USUAL_LIMIT = 200;

const ADD_HELP = `
At the end of the text:
  tomorrow 5pm, next friday, march 5, in 3 days    when it is due
  starting monday                                  when it starts
  every month on the 1st, every other friday       how it repeats
  #name                                            the list of that name, or else a tag
  @name                                            a tag
  !high !medium !low !star ~45m                    priority, star and duration

Example:
  taskloom add 'Pay rent every month on the 1st #home !high'`;

/** The list of subcommands is longer than a screen, so its end is what a newcomer sees. */
const FIRST_STEPS = `
To begin:
  taskloom add 'Buy milk tomorrow'
  taskloom list
  taskloom ui`;

export function addEverydayCommands(program: Command): void {
  program.addHelpText('after', FIRST_STEPS);
  const define = (name: 'add' | 'list' | 'today' | 'agenda' | 'search' | 'done', summary: string): Command => {
    const command = addSessionOptions(program.command(name)).summary(summary).description(summary);
    return command.option('--json', 'print JSON').action(async () => {
      const flags = command.opts<Flags & { json?: boolean }>();
      const everyday = await import('../everyday.js');
      const answer = await withClient(command, (client) => everyday[name](client, command.args, flags));
      if (flags.json) printJson(answer.result);
      else console.log(printable(await answer.text()));
    });
  };
  const withTags = (command: Command, description: string): Command =>
    command.option('--tag <name>', `${description}; may be repeated`, (name, earlier: string[] | undefined) => [
      ...(earlier ?? []),
      name,
    ]);
  const withLimit = (command: Command): Command =>
    command.option('--limit <n>', 'the most tasks to show', parseNumber, USUAL_LIMIT);

  withTags(define('add', 'Add a task, typed as one line'), 'give it this tag')
    .argument('<text...>', 'in single quotes, so that the shell leaves # and ! alone')
    .option('--list <name>', 'put it in this list', notEmpty)
    .option('--notes <text>', 'its notes')
    .option('--dry-run', 'only show how the text is read')
    .addHelpText('after', ADD_HELP);
  withLimit(withTags(define('list', 'Show the open tasks, or those of one list'), 'only tasks with this tag'))
    .alias('ls')
    .argument('[list]', "the list's name")
    .option('--all', 'completed and paused tasks too');
  withLimit(withTags(define('today', 'Show what is due or started by today'), 'only tasks with this tag'));
  withLimit(define('agenda', 'Show what is overdue, due and coming up')).option(
    '--days <n>',
    'how far ahead to look (default: 7)',
    parseNumber,
  );
  withLimit(withTags(define('search', 'Find tasks by title, notes, tag or location'), 'only tasks with this tag'))
    .argument('<text...>')
    .option('--list <name>', 'only this list', notEmpty)
    .option('--all', 'completed and paused tasks too');
  define('done', 'Complete tasks').argument('<task-ids...>');
  addCompletionCommands(program);
}
