import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';

/** A run saves what it has loaded along with what it has compiled, so renewal adds the paths that the first did not take. */
const RENEW_AFTER_MS = 24 * 60 * 60 * 1000;

/**
 * One file of V8 bytecode in the user's cache folder; Node 20 has no compile cache of its own. It holds none of the
 * user's data, and a program runs alike without it, so failing to read or write it is no error.
 */
export class CodeCache {
  readonly bytes: Buffer | undefined;
  readonly isDue: boolean = true;
  private readonly path: string;
  private readonly header: Buffer;

  /** V8 tells scripts apart only by their length, so `version` has to name the script exactly. */
  constructor(name: string, version: string) {
    this.path = join(envPaths('taskloom', { suffix: '' }).cache, `${name}.bytecode`);
    this.header = Buffer.from(version.padEnd(64));
    try {
      const { uid, mtimeMs } = statSync(this.path);
      // Under sudo the home may be another user's, whose code must not run as root.
      const file = uid === process.getuid?.() ? readFileSync(this.path) : undefined;
      if (!file?.subarray(0, this.header.length).equals(this.header)) return;
      this.bytes = file.subarray(this.header.length);
      this.isDue = Date.now() - mtimeMs > RENEW_AFTER_MS;
    } catch {}
  }

  save(bytes: Buffer): void {
    const partial = `${this.path}.${process.pid}`;
    try {
      mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
      try {
        // V8 trusts what it is given, so the file has to be whole before it has its name.
        writeFileSync(partial, Buffer.concat([this.header, bytes]), { flag: 'wx', mode: 0o600, flush: true });
        renameSync(partial, this.path);
      } finally {
        rmSync(partial, { force: true });
      }
    } catch {}
  }
}
