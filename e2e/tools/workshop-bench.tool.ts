import { newDraft } from '../../core/workshop/draft';
import { longDungeon, textAt } from '../../core/workshop/testing/pieces';
import type { Player } from '../testing/player';
import { expect, test } from '../testing/test';
import { percentile } from './figures';

const SENTENCE = ' And then, quite slowly, the wall began to hum a tune that everybody knew.';

async function openDungeon(player: Player, text: string) {
  const draft = newDraft({ id: 'bench', kind: 'dungeon', editedAt: 0, text });
  player.writeData('drafts/bench.json', JSON.stringify(draft));
  player.writeData('place.json', JSON.stringify({ version: 1, game: null, draft: 'bench' }));
  const page = await player.launch();
  await page.locator('[aria-label=Problems][aria-busy=false]').waitFor();
  return page;
}

function report(what: string, times: number[]) {
  const at = (share) => percentile(times, share).toFixed(1);
  console.log(`${what}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`);
}

/** In the page's own processor time, so that other programs count for little. */
async function scriptTimeOfKeys({ page }: Player, text: string) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () =>
    (await devTools.send('Performance.getMetrics')).metrics.find(
      ({ name }) => name === 'ScriptDuration',
    ).value;
  const times = [];
  for (const key of text) {
    const before = await spent();
    await page.keyboard.type(key);
    times.push(1000 * ((await spent()) - before));
  }
  await devTools.detach();
  return times;
}

test('a keystroke in a dungeon of 500 rooms', async ({ player }) => {
  const page = await openDungeon(player, longDungeon(500));
  await page.getByRole('textbox', { name: 'What the hero finds' }).press('ControlOrMeta+End');
  report('In a form', await scriptTimeOfKeys(player, SENTENCE));
  await player.button('Text').click();
  await page.getByRole('textbox', { name: 'Text' }).waitFor();
  await player.press('ArrowDown', 'ArrowDown', 'End');
  report('In the text', await scriptTimeOfKeys(player, SENTENCE));
});

test('from a change to its problems, in the campaign', async ({ player }) => {
  const page = await openDungeon(player, textAt('core/modes/dungeon/content/campaign.yaml'));
  const field = page.getByRole('textbox', { name: 'What the hero finds' });
  const heading = page.getByRole('region', { name: 'Problems' }).getByRole('heading');
  const times = [];
  for (let round = 0; round < 10; round++) {
    const [text, expected] = round % 2 ? ['Dust.', 'No problems'] : ['', '1 problem'];
    await field.fill(text);
    const began = performance.now();
    await page.locator('[aria-label=Problems][aria-busy=false]').waitFor();
    times.push(performance.now() - began);
    await expect(heading).toHaveText(expected);
  }
  report('Problems', times);
});
