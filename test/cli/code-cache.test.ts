import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratch } from '../support/place.js';
import { run, TASKLOOM } from '../support/programs.js';

test('bytecode is saved once, holds no task, and is done without when it is of no use', async (t) => {
  const place = scratch(t);
  const env = { XDG_CACHE_HOME: '', TASKLOOM_STORE: place.store };
  const add = async (more = {}) => {
    const { code, stderr } = await run(place, process.execPath, [TASKLOOM, 'add', 'Zebra'], {
      env: { ...env, ...more },
    });
    assert.deepEqual([code, stderr], [0, '']);
  };
  const folder = join(place.dir, process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'taskloom');
  const file = join(folder, 'taskloom.add.bytecode');

  await add();
  const [saved, { ino, mode }] = [readFileSync(file), statSync(file)];
  assert.deepEqual([saved.includes('Zebra'), mode & 0o777], [false, 0o600]);
  await add();
  assert.equal(statSync(file).ino, ino, 'the second run accepted it');

  const ofAnotherBuild = Buffer.concat([Buffer.from('-'), saved.subarray(1)]);
  const damaged = Buffer.from(saved).fill(0, 8192, 12_288);
  for (const useless of [ofAnotherBuild, damaged, saved.subarray(0, 1000), Buffer.alloc(0)]) {
    writeFileSync(file, useless);
    await add();
    assert.ok(!readFileSync(file).equals(useless));
  }
  await add({ XDG_CACHE_HOME: place.store });
  for (const flags of [[], ['--help']]) await run(place, process.execPath, [TASKLOOM, 'no-such', ...flags], { env });
  assert.deepEqual(readdirSync(folder), ['taskloom.add.bytecode']);
});
