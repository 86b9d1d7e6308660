import assert from 'node:assert/strict';
import { test } from 'node:test';
import { connect } from '../../src/client/index.js';
import { open } from '../../src/index.js';
import { scratch } from '../support/place.js';
import { openClient, refused } from '../support/surfaces.js';

test('an option that is misspelt or misplaced is refused, and nothing is sent', async (t) => {
  const place = scratch(t);
  const client = await openClient(place);
  const misspelt = client.createTask({ title: 'Pack' }, { idempotency_key: 'k' } as never);
  await refused(misspelt, 'invalid_arguments', "Did you mean 'idempotencyKey'?");
  await refused(client.createTask({ title: 'Pack' }, { key: 'tk_a' } as never), 'invalid_arguments', "option 'key'");
  assert.equal((await client.queryTasks({})).total_count, 0);

  assert.throws(() => client.watch({ after_receipt_id: 'r1' } as never), /It takes after, signal, includeState\./);
  await refused(connect(place.socket as never), 'invalid_arguments', 'must be an object');
  await refused(connect({ socket: place.socket, token: 'tk_a' } as never), 'invalid_arguments', "option 'token'");
  await refused(open(place.store as never), 'invalid_arguments', 'must be an object');
  await refused(open({ store: place.store, crpyto: false } as never), 'invalid_arguments', "Did you mean 'crypto'?");
});
