import { expect, test } from 'vitest';
import { TEMPLATES } from '../../../core/workshop/templates/templates';
import { emberhall } from '../testing/shell';

test.each(Object.entries(TEMPLATES))('new %s prints its template', async (kind, stdout) => {
  expect(await emberhall(`new ${kind}`)).toMatchObject({ status: 0, stdout, stderr: '' });
});

test('new names the kinds when it is given another', async () => {
  const { status, stderr } = await emberhall('new troll');
  expect([status, stderr]).toEqual([2, expect.stringContaining('dungeon, story, world, raid')]);
});
