import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import { CodeCache } from './code-cache.js';
import type { PROGRAMS } from './programs.js';

/** A digest of the script, set by the build. */
declare const BUILD_ID: string;

type ModuleFunction = (module: { exports?: { PROGRAMS: typeof PROGRAMS } }, load: NodeJS.Require, url: string) => void;

/** By now a server has started. It must come before `keepHeapSmall`, after which V8 would refuse what was saved. */
const SETTLED_MS = 120;

/** Runs a program with the bytecode of an earlier run, since compiling it is a third of a short call. */
export async function launch(name: keyof typeof PROGRAMS): Promise<void> {
  const filename = join(__dirname, 'programs.js');
  // Each subcommand keeps only the functions that it runs, which load faster than all would.
  const [subcommand = ''] = /^[a-z][a-z-]*$/.exec(process.argv[2] ?? '') ?? [];
  const cache = new CodeCache(`${name}.${subcommand}`, `${BUILD_ID} ${process.version} ${process.arch}`);
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData: cache.bytes });
  // Help runs none of a subcommand's work, and succeeds even for one that does not exist.
  const isHelp = process.argv.includes('--help') || process.argv.includes('-h');
  if ((cache.isDue || script.cachedDataRejected) && !isHelp) {
    const save = (): void => {
      process.off('exit', save);
      if (!process.exitCode) cache.save(script.createCachedData());
    };
    process.on('exit', save);
    setTimeout(save, SETTLED_MS).unref();
  }
  const module: Parameters<ModuleFunction>[0] = {};
  (script.runInThisContext() as ModuleFunction)(module, require, pathToFileURL(filename).href);
  await module.exports?.PROGRAMS[name]();
}
