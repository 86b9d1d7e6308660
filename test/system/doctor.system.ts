import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scratch } from '../support/place.js';
import { run, serve, TASKLOOM } from '../support/programs.js';

test(
  'doctor reports a stuck engine that TASKLOOM_SOCKET names, rather than wait for it',
  { timeout: 60_000 },
  async (t) => {
    const place = scratch(t);
    (await serve(place)).child.kill('SIGSTOP');
    const { stdout } = await run(place, process.execPath, [TASKLOOM, 'doctor'], {
      env: { TASKLOOM_SOCKET: place.socket },
    });
    assert.match(stdout, /problem +Engine +It listens but does not answer/);
  },
);
