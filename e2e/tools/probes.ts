import { setTimeout as delay } from 'node:timers/promises';
import type { Player } from '../testing/player';

const IDLE_SECONDS = 6;
/** V8 tidies its heap once, about ten seconds after the last move. */
const SETTLE_MS = 15_000;

/** From starting the process to the first frame with content, which in the app is the hall. */
export async function launchMs(player: Player) {
  const startedAt = Date.now();
  await player.launch();
  const paintedAt = await player.page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        new PerformanceObserver((paints) => {
          const [paint] = paints.getEntriesByName('first-contentful-paint');
          if (paint) resolve(performance.timeOrigin + paint.startTime);
        }).observe({ type: 'paint', buffered: true });
      }),
  );
  return paintedAt - startedAt;
}

async function sumOverProcesses(player: Player, read: (metric) => number) {
  const metrics = await player.app.evaluate(({ app }) => app.getAppMetrics());
  return metrics.reduce((sum, metric) => sum + read(metric), 0);
}

export const memoryMb = (player: Player) =>
  sumOverProcesses(player, ({ memory }) => memory.workingSetSize / 1024);

/** In percent of one core, once motion and sound have ended. */
export async function idleCpu(player: Player, settleMs = SETTLE_MS) {
  const spent = () => sumOverProcesses(player, ({ cpu }) => cpu.cumulativeCPUUsage);
  await delay(settleMs);
  const before = await spent();
  await delay(IDLE_SECONDS * 1000);
  return (100 * ((await spent()) - before)) / IDLE_SECONDS;
}

export async function hiddenCpu(player: Player) {
  await player.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());
  return idleCpu(player, 1000);
}

/** For each key, the time from its press to the end of the next frame. Ten keys a second. */
export async function keyToFrameMs(player: Player, keys: string[]) {
  await player.page.evaluate(() => {
    window.latencies = [];
    const afterFrame = (callback) =>
      requestAnimationFrame(() => scheduler.postTask(callback, { priority: 'user-blocking' }));
    addEventListener('keydown', ({ timeStamp }) =>
      afterFrame(() => window.latencies.push(performance.now() - timeStamp)),
    );
  });
  for (const key of keys) await Promise.all([player.press(key), delay(100)]);
  return player.page.evaluate(() => window.latencies);
}

/** From a key to the page being laid out with `shows` in it. */
export function keyToLayoutMs(player: Player, key: KeyboardEventInit, shows = 'main') {
  return player.page.evaluate(
    async ([init, selector]) => {
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 30)));
      const startedAt = performance.now();
      const shown = new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
          if (document.querySelector(selector)) resolve(watcher.disconnect());
        });
        watcher.observe(document.body, { childList: true, subtree: true, characterData: true });
      });
      document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { ...init, bubbles: true }),
      );
      await shown;
      document.body.getBoundingClientRect();
      return performance.now() - startedAt;
    },
    [key, shows],
  );
}

/** From handing a save to main until it is acknowledged as on the disk. */
export function saveMs(player: Player, text: string) {
  return player.page.evaluate(async (save) => {
    const startedAt = performance.now();
    await window.emberhall.ask('saveGame', save);
    return performance.now() - startedAt;
  }, text);
}
