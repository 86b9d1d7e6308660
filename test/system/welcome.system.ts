import assert from 'node:assert/strict';
import { test } from 'node:test';
import { project } from '../docs/project.js';
import { scratch } from '../support/place.js';
import { serve } from '../support/programs.js';

test('the shell commands that a starting engine prints work, and come to an end', { timeout: 60_000 }, async (t) => {
  const { place, shell } = project(scratch(t));
  const engine = await serve(place);
  const follow = async (label: string) => shell((await engine.printed(new RegExp(`${label}: +(.*)\n`)))[1]!);
  assert.match(await follow('a terminal'), /^title +Pack$/m);
  assert.equal(JSON.parse(await follow('the socket')).result.lists[0].title, 'Inbox');
});
