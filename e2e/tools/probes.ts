import { chromium, expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { AS_PLAYWRIGHT_DOES, type Player } from '../testing/player';

const LAUNCHED_MS = 2500;
const IDLE_SECONDS = 6;
/** V8 tidies its heap once, about ten seconds after the last move. */
const SETTLE_MS = 15_000;

/**
 * From starting the process to the first frame with content.
 * The debugger attaches only afterwards: during a launch it would be most of what is measured.
 */
export async function launchMs({ executablePath, launchArguments }: Player) {
  const startedAt = Date.now();
  const flags = [AS_PLAYWRIGHT_DOES, '--remote-debugging-port=0'];
  const app = spawn(executablePath, [...launchArguments, ...flags]);
  const exited = once(app, 'exit');
  let log = '';
  app.stderr.on('data', (text) => (log += text));
  try {
    await delay(LAUNCHED_MS);
    const browser = await chromium.connectOverCDP(log.match(/ws:\S+/)[0]);
    const [page] = browser.contexts()[0].pages();
    const drawn = await page.evaluate(
      () =>
        performance.timeOrigin +
        performance.getEntriesByName('first-contentful-paint')[0].startTime,
    );
    await browser.close();
    return drawn - startedAt;
  } finally {
    app.kill();
    await exited;
  }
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

export async function pressInTurn(player: Player, keys: string[], perSecond: number) {
  for (const key of keys) await Promise.all([player.press(key), delay(1000 / perSecond)]);
}

/** For each key, Chromium's own record from its press to the showing of its frame. */
export async function keyToFrameMs(player: Player, keys: string[], perSecond: number) {
  const { app, home } = player;
  await app.evaluate(({ contentTracing }) =>
    contentTracing.startRecording({ included_categories: ['input'] }),
  );
  await pressInTurn(player, keys, perSecond);
  const trace = await app.evaluate(
    ({ contentTracing }, path) => contentTracing.stopRecording(path),
    join(home, 'trace.json'),
  );
  const events = JSON.parse(readFileSync(trace, 'utf8'))
    .traceEvents.filter(({ name }) => name === 'EventLatency')
    .sort((one, other) => one.ts - other.ts);
  const isPress = ({ args }) => args.event_latency?.event_type === 'KEY_PRESSED';
  const latencies = events.filter(isPress).map(({ id2, ts }) => {
    const end = events.find((e) => e.ph === 'e' && e.id2.local === id2.local && e.ts > ts);
    return (end.ts - ts) / 1000;
  });
  expect(latencies).toHaveLength(keys.length);
  return latencies;
}

/** From a key to the page being laid out with `shows` in it. */
export function keyToLayoutMs(player: Player, key: KeyboardEventInit, shows = 'main') {
  return player.page.evaluate(
    async ([init, selector]) => {
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 30)));
      const startedAt = performance.now();
      const shown = new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error(`The key ${init.key} changed nothing.`)), 20_000);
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

/** Linux's count of the bytes that main has written, and of the whole disk blocks that they took. */
function writtenBy(player: Player) {
  const io = readFileSync(`/proc/${player.app.process().pid}/io`, 'utf8');
  return ['wchar', 'write_bytes'].map((name) => Number(io.match(`${name}: (\\d+)`)[1]));
}

/** In KB, as bytes and as blocks. */
export async function writtenDuring(player: Player, work: () => Promise<unknown>) {
  const before = writtenBy(player);
  await work();
  return writtenBy(player).map((bytes, index) => (bytes - before[index]) / 1000);
}

export const saveSizeKb = (player: Player) =>
  statSync(join(player.dataFolder, 'saves', 'game.json')).size / 1000;
