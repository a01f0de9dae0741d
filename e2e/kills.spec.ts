import { killApp, killWriter } from './testing/kills';
import { test } from './testing/test';

// The assertions are in the two routines, which `npm run stress` runs many more times.

test('every save that the store acknowledged survives SIGKILL', async ({ player }) => {
  await killWriter(player, 12);
});

test('the app, killed in play, reopens its game whole', async ({ player }) => {
  await killApp(player, 3);
});
