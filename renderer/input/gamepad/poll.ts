import type { App } from '../../../core/app/app.machine';
import { act, settleFocus } from './act';
import { makeOf } from './buttons';
import { padInUse, setPadInUse } from './in-use';
import { Pads, Presses } from './signals';

/** A timer, because asking for animation frames would keep the whole page drawing. */
const POLL_MS = 16;

let isPolling = false;

const connected = (): Gamepad[] => navigator.getGamepads().filter((pad) => pad !== null);

/** The Gamepad API has no events for buttons. This ends with the last pad, or with `watch`. */
export function pollGamepads(app: App, watch: AbortSignal): void {
  if (isPolling || watch.aborted) return;
  isPolling = true;
  const polling = new AbortController();
  const signal = AbortSignal.any([watch, polling.signal]);

  const takeUp = ({ id }: Pick<Gamepad, 'id'>): void => {
    setPadInUse({ ...padInUse(), make: makeOf(id) });
    if (!app.getSnapshot().context.settings.gamepad) {
      app.send({ type: 'changeSettings', change: { gamepad: true } });
    }
  };
  const pads = new Pads();
  const read = () => pads.read(connected(), app.getSnapshot().context.settings.padButtons);
  const wakers = read();
  const presses = new Presses(wakers.flatMap(({ signals }) => signals));
  if (wakers[0]) takeUp(wakers[0]);

  const timer = setInterval(() => {
    if (connected().length === 0) return polling.abort();
    const held = read();
    if (padInUse()) settleFocus();
    for (const press of presses.at(
      performance.now(),
      held.flatMap(({ signals }) => signals),
    )) {
      const pad = held.find(({ signals }) => signals.includes(press.signal));
      if (pad) takeUp(pad);
      act(app, press.signal, press.isRepeat);
    }
  }, POLL_MS);

  const putDown = ({ isTrusted }: Event): void => {
    if (isTrusted) setPadInUse(undefined);
  };
  for (const type of ['keydown', 'pointerdown']) {
    window.addEventListener(type, putDown, { signal, capture: true });
  }
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    setPadInUse(undefined);
    isPolling = false;
  });
}
