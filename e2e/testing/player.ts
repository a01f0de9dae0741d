import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { Game } from '../../core/game/game';
import { toSave } from '../../core/game/saves/restore';
import { projectRoot } from '../../scripts/setup/run.mjs';

/** For tests that start Electron themselves. `npm run prove:deb` runs it with the sandbox on. */
export const AS_PLAYWRIGHT_DOES = '--no-sandbox';

/** Someone at a computer of their own, using the real app as any player can. */
export class Player {
  readonly home = mkdtempSync(join(tmpdir(), 'emberhall-'));
  readonly dataFolder = join(this.home, 'data');
  /** Errors that the page threw or logged. */
  readonly errors: string[] = [];
  /** Set to start a packaged app in place of the checkout. */
  executablePath?: string;
  /** More switches for Chromium. */
  switches: string[] = [];
  /** More variables for its environment. */
  environment: Record<string, string> = {};
  app: ElectronApplication;
  page: Page;
  #isRunning = false;

  get launchArguments() {
    return [...(this.executablePath ? [] : [projectRoot]), `--user-data-dir=${this.dataFolder}`];
  }

  async launch(...files: string[]) {
    this.app = await _electron.launch({
      executablePath: this.executablePath,
      args: [...this.launchArguments, '--mute-audio', ...this.switches, ...files],
      env: { ...process.env, ...this.environment },
      colorScheme: 'dark',
    });
    this.#isRunning = true;
    this.app.on('close', () => (this.#isRunning = false));
    this.page = await this.app.firstWindow();
    this.page.setDefaultTimeout(30_000);
    this.page.on('pageerror', (error) => this.errors.push(error.message));
    this.page.on('console', (message) => {
      if (message.type() === 'error') this.errors.push(message.text());
    });
    await this.page.locator('main:not([aria-busy=true] *)').waitFor();
    return this.page;
  }

  /** Starts the app as if it had been closed in this game. */
  launchIn(game: Game) {
    this.store(game);
    this.writeData('place.json', JSON.stringify({ version: 1, game: game.id }));
    return this.launch();
  }

  async quit() {
    if (this.#isRunning) await this.app.close();
    this.#isRunning = false;
  }

  /** Ends the app and every process it started, with no warning. */
  async kill() {
    const closed = this.app.waitForEvent('close');
    const { pid } = this.app.process();
    // On Windows that process is only the shell through which Playwright started Electron.
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/T', '/F']);
    else process.kill(-pid, 'SIGKILL');
    await closed;
  }

  async restart() {
    await this.quit();
    return this.launch();
  }

  async leave() {
    await this.quit();
    rmSync(this.home, { recursive: true, force: true });
  }

  /** Writes one of the player's own files, and gives its path. */
  writeFile(name: string, contents: string | Uint8Array) {
    const path = join(this.home, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
    return path;
  }

  writeData(name: string, contents: string) {
    return this.writeFile(join(basename(this.dataFolder), name), contents);
  }

  readData(name: string) {
    return JSON.parse(readFileSync(join(this.dataFolder, name), 'utf8'));
  }

  store(...games: Game[]) {
    for (const game of games) this.writeData(`saves/${game.id}.json`, JSON.stringify(toSave(game)));
  }

  storeSettings(settings: object) {
    this.writeData('settings.json', JSON.stringify({ version: 1, ...settings }));
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  door(title: string) {
    return this.button(new RegExp(`^${title}`));
  }

  get actions() {
    return this.page.getByRole('group', { name: 'Actions' });
  }

  action(name: string | RegExp) {
    return this.actions.getByRole('button', { name });
  }

  get story() {
    return this.page.getByRole('log');
  }

  get ending() {
    return this.page.getByRole('region', { name: /^Ending/ });
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  get notices() {
    return this.page.getByRole('complementary', { name: 'Notices' });
  }

  get games() {
    return this.page.getByRole('grid', { name: 'Games' }).getByRole('row');
  }

  get room() {
    return this.page.getByRole('toolbar', { name: 'Ways to play' });
  }

  /** From the hall, starts a door's classic game, or the quest. */
  async begin(title: string) {
    await this.door(title).click();
    await this.room.getByRole('button', { name: /^Play the (original|Quest)/ }).click();
    await this.story.waitFor();
  }

  /** In a room, for whichever game is started next. */
  async typeSeed(seed: string) {
    await this.room.locator('summary').click();
    await this.room.getByRole('textbox', { name: 'Seed' }).fill(seed);
  }

  /** Just after a fight the hand takes no press. This waits until it does. */
  async seeHand() {
    await this.page.locator('[data-settling]').waitFor({ state: 'detached' });
  }

  /** Picks an option of a choice, or flips a switch, by clicking its label. */
  async choose(label: string | RegExp) {
    const control = this.page
      .getByRole('radio', { name: label })
      .or(this.page.getByRole('switch', { name: label }));
    await this.page.locator('label', { has: control }).click();
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async type(line: string) {
    const field = this.page.getByRole('textbox', { name: 'Command' });
    await field.fill(line);
    await field.press('Enter');
  }

  async chooseFromMenu(id: string) {
    await this.app.evaluate(
      ({ Menu }, item) => Menu.getApplicationMenu().getMenuItemById(item).click(),
      id,
    );
  }

  /** Native dialogs cannot be driven, so the system's answer is given in main. */
  async willOpen(...filePaths: string[]) {
    await this.app.evaluate(({ dialog }, paths) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: paths });
    }, filePaths);
  }

  async openFromMenu(...filePaths: string[]) {
    await this.willOpen(...filePaths);
    await this.chooseFromMenu('openFiles');
  }

  /** Answers the next save dialogs with this name in the player's home, and gives its path. */
  async willSaveAs(name: string) {
    const path = join(this.home, name);
    await this.app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, path);
    return path;
  }

  /** Drops real files or folders on the window. */
  async drop(...files: string[]) {
    const devTools = await this.page.context().newCDPSession(this.page);
    const drag = { x: 300, y: 300, data: { items: [], files, dragOperationsMask: 1 } };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await devTools.send('Input.dispatchDragEvent', { type, ...drag });
    }
    await devTools.detach();
  }

  async resize(width: number, height: number, zoom = 1) {
    await this.app.evaluate(
      ({ BrowserWindow }, wanted) => {
        const [window] = BrowserWindow.getAllWindows();
        window.setContentSize(wanted.width, wanted.height);
        window.webContents.setZoomFactor(wanted.zoom);
      },
      { width, height, zoom },
    );
    await this.page.waitForFunction((wanted) => Math.abs(innerWidth - wanted) < 2, width / zoom);
  }

  /** Jumps every running animation to its end. */
  async settle() {
    await this.page.evaluate(async () => {
      await document.fonts.ready;
      for (const animation of document.getAnimations()) animation.finish();
    });
  }

  /** Taken by Electron, which unlike Playwright gets a zoomed page whole. */
  async screenshot(path: string) {
    await this.settle();
    await this.page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    const png = await this.app.evaluate(async ({ BrowserWindow }) =>
      (await BrowserWindow.getAllWindows()[0].capturePage()).toPNG().toString('base64'),
    );
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, png, 'base64');
  }
}
