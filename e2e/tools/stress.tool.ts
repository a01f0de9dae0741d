import { killApp, killWriter } from '../testing/kills';
import { expect, test } from '../testing/test';
import { median, percentile } from './figures';

const PROMISED_MS = 250;

for (const [victim, kill, kills] of [
  ['the store', killWriter, 1000],
  ['the app', killApp, 100],
] as const) {
  test(`${kills} kills of ${victim}`, async ({ player }) => {
    const lags = await kill(player, kills);
    console.log(
      `${kills} kills of ${victim}: every game whole. Play lost: median ${median(lags)} ms,` +
        ` 99th percentile ${percentile(lags, 0.99)} ms, most ${Math.max(...lags)} ms.`,
    );
    expect(Math.max(...lags)).toBeLessThanOrEqual(PROMISED_MS);
  });
}
