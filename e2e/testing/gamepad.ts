import type { Locator } from '@playwright/test';
import type { Player } from './player';
import { expect } from './test';

const BUTTONS = 'A B X Y LB RB LT RT View Menu LS RS Up Down Left Right'.split(' ');

/** A simulated Gamepad API: no real pad, driver or polling by Chromium is behind it. */
export class Gamepad {
  readonly player: Player;

  constructor(player: Player) {
    this.player = player;
  }

  async plugIn() {
    await this.player.page.evaluate((names) => {
      const buttons = names.map(() => ({ pressed: false }));
      window.pad = { id: 'Simulated', mapping: 'standard', buttons, axes: [0, 0, 0, 0] };
      const look = () => [window.pad];
      // Resolves once the app has seen the pad as it is now.
      window.seen = () =>
        new Promise((resolve) => {
          navigator.getGamepads = () => {
            resolve(null);
            return look();
          };
        });
      const seen = window.seen();
      dispatchEvent(new Event('gamepadconnected'));
      return seen;
    }, BUTTONS);
  }

  async press(...names: string[]) {
    const places = names.map((name) => BUTTONS.indexOf(name));
    await this.player.page.evaluate(async (all) => {
      for (const place of all) {
        for (const pressed of [true, false]) {
          window.pad.buttons[place] = { pressed };
          await window.seen();
        }
      }
    }, places);
  }

  async lean(across: number, down: number) {
    await this.player.page.evaluate(
      async (leaning) => {
        for (const axes of [leaning, [0, 0]]) {
          window.pad.axes = axes;
          await window.seen();
        }
      },
      [across, down],
    );
  }

  /** Steps from control to control until it is on this one, and presses it. */
  async choose(control: Locator) {
    const element = await control.elementHandle();
    const isThere = () => element.evaluate((wanted) => wanted === document.activeElement);
    for (let step = 0; step < 60 && !(await isThere()); step++) await this.press('RB');
    await expect(control).toBeFocused();
    await this.press('A');
  }
}
