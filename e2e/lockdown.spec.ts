import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { modes } from '../core/modes/registry';
import { projectRoot } from '../scripts/setup/run.mjs';
import { expect, test } from './testing/test';

const PAGE = 'emberhall://app/index.html';

test('the page is isolated, sandboxed, and served from its own protocol', async ({ player }) => {
  const page = await player.launch();
  expect(page.url()).toBe(PAGE);
  expect(
    await player.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    ),
  ).toMatchObject({
    contextIsolation: true,
    sandbox: true,
    nodeIntegration: false,
    webviewTag: false,
  });
  expect(
    await page.evaluate(() => [typeof require, typeof process, Object.keys(window.emberhall)]),
  ).toEqual(['undefined', 'undefined', ['ask', 'listen']]);

  const isServed = (path) =>
    player.app.evaluate(async ({ BrowserWindow }, url) => {
      const window = new BrowserWindow({ show: false });
      const loaded = await window.loadURL(url).then(
        () => true,
        () => false,
      );
      window.destroy();
      return loaded;
    }, `emberhall://${path}`);
  expect(await isServed('app/index.html')).toBe(true);
  for (const path of ['app/..%2fmain%2findex.js', 'app/../main/index.js', 'other/index.html']) {
    expect(await isServed(path), path).toBe(false);
  }
});

test('scripts, requests, navigation, new windows and permissions are all denied', async ({
  player,
}) => {
  const requests = [];
  const server = createServer((request, response) =>
    response.end(String(requests.push(request.url))),
  );
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const url = `http://127.0.0.1:${server.address().port}/`;
  const page = await player.launch();

  const outcomes = await page.evaluate(async (address) => {
    const denied = () => 'denied';
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = 1' }),
    );
    return {
      script: window.ran ?? 'denied',
      fetch: await fetch(address).catch(denied),
      window: window.open(address) ?? 'denied',
      notifications: await Notification.requestPermission(),
      clipboard: await navigator.clipboard.readText().catch(denied),
    };
  }, url);
  expect(new Set(Object.values(outcomes))).toEqual(new Set(['denied']));

  // Behind the page's policy, the whole browser is kept off the network.
  const fromMain = await player.app.evaluate(
    ({ session }, address) => session.defaultSession.fetch(address).catch(String),
    url,
  );
  expect(fromMain).toContain('ERR_BLOCKED_BY_CLIENT');

  const navigation = await player.app.evaluate(({ BrowserWindow }, address) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    void webContents.executeJavaScript(`location.href = ${JSON.stringify(address)}`);
    return new Promise((resolve) =>
      webContents.once('will-frame-navigate', (event) =>
        resolve([event.defaultPrevented, BrowserWindow.getAllWindows().length]),
      ),
    );
  }, url);
  expect(navigation).toEqual([true, 1]);

  server.close();
  expect(requests).toEqual([]);
  expect(player.errors.splice(0).join()).toContain('Content Security Policy');
});

test('every message is checked for its shape and its sender', async ({ player }) => {
  const page = await player.launch();
  const ask = (channel, request) =>
    page.evaluate((message) => window.emberhall.ask(...message).catch(String), [channel, request]);
  expect(await ask('constructor')).toContain('no such request');
  expect(await ask('loadGame', '../settings')).toContain('"loadGame" is wrong');
  expect(await ask('saveGame', '{"id":"x"}')).toContain('"format" is wrong');
  expect(await ask('saveSettings', { version: 1, theme: 'plaid' })).toContain(
    '"saveSettings.theme" is wrong',
  );
  expect(await ask('exportFile', { name: '../x', bytes: new Uint8Array() })).toContain(
    '"exportFile.name" is wrong',
  );

  const strangerHears = await player.app.evaluate(
    async ({ BrowserWindow }, preload) => {
      const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
      await stranger.loadURL('about:blank');
      const answer = await stranger.webContents.executeJavaScript(
        "window.emberhall.ask('launch').catch(String)",
      );
      stranger.destroy();
      return answer;
    },
    join(projectRoot, 'out/preload/preload.cjs'),
  );
  expect(strangerHears).toContain('Only the Emberhall window may ask');
});

/** Chromium writes an event to a line, and may exit before it has closed a log's brackets. */
function eventsIn(netLog) {
  const wholeLines = readFileSync(netLog, 'utf8').split('\n').slice(2, -1);
  return wholeLines.flatMap((line) => line.match(/^\{.*\}/) ?? []).map((text) => JSON.parse(text));
}

test('launching and playing every game makes no network request', async ({ player }) => {
  // Only a flag can log the launch, and only a log begun later can be closed to order.
  const logs = ['launch.json', 'play.json'].map((name) => join(player.home, name));
  await player.launch(`--log-net-log=${logs[0]}`);
  await player.app.evaluate(({ netLog }, path) => netLog.startLogging(path), logs[1]);
  for (const { title } of modes) {
    await player.begin(title);
    await player.actions.getByRole('button', { disabled: false }).first().click();
    await player.button('Hall').click();
  }
  await player.app.evaluate(({ netLog }) => netLog.stopLogging());
  await player.quit();
  const { constants } = JSON.parse(readFileSync(logs[1], 'utf8'));
  const { URL_REQUEST, SOCKET, HOST_RESOLVER_IMPL_JOB } = constants.logSourceType;
  const outward = [URL_REQUEST, SOCKET, HOST_RESOLVER_IMPL_JOB];
  expect(outward).not.toContain(undefined);
  expect(logs.flatMap(eventsIn).filter(({ source }) => outward.includes(source.type))).toEqual([]);
});
