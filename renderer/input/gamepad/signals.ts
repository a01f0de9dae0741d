import { DEED_NAMES, placeOfDeed, WAYS, type Deed, type PadButtons, type Way } from './buttons';

/** Something that is held down or over. */
export type Signal = Deed | `${'dpad' | 'steer' | 'scroll'}${Way}`;

const FIRST_OF_DPAD = 12;
/** Well clear of a worn stick's drift. */
const LEANING = 0.6;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;

type Device = Pick<Gamepad, 'id' | 'index' | 'mapping' | 'buttons' | 'axes'>;

function leaningOf(across = 0, down = 0): Way[] {
  if (Math.hypot(across, down) < LEANING) return [];
  if (Math.abs(across) > Math.abs(down)) return [across < 0 ? 'Left' : 'Right'];
  return [down < 0 ? 'Up' : 'Down'];
}

function signalsOf(
  { buttons, axes }: Pick<Device, 'buttons' | 'axes'>,
  chosen: PadButtons,
): Signal[] {
  const isDown = (place: number): boolean => buttons[place]?.pressed ?? false;
  return [
    ...DEED_NAMES.filter((deed) => isDown(placeOfDeed(deed, chosen) ?? -1)),
    ...WAYS.filter((_, place) => isDown(FIRST_OF_DPAD + place)).map((way) => `dpad${way}` as const),
    ...leaningOf(axes[0], axes[1]).map((way) => `steer${way}` as const),
    ...leaningOf(axes[2], axes[3]).map((way) => `scroll${way}` as const),
  ];
}

/** Reads whatever is plugged in. Only a pad with the standard layout has buttons that mean anything. */
export class Pads {
  /** An axis counts once it has been at its centre. One that rests at an end is no stick. */
  readonly #centred = new Set<string>();

  /** What is held on each pad that has anything held. */
  read(devices: readonly Device[], chosen: PadButtons): { id: string; signals: Signal[] }[] {
    return devices
      .filter(({ mapping }) => mapping === 'standard')
      .map(({ id, index, buttons, axes }) => {
        const sticks = axes.map((value, axis) => {
          const key = `${index} ${id} ${axis}`;
          if (Math.abs(value) < LEANING) this.#centred.add(key);
          return this.#centred.has(key) ? value : 0;
        });
        return { id, signals: signalsOf({ buttons, axes: sticks }, chosen) };
      })
      .filter(({ signals }) => signals.length > 0);
  }
}

const isDpad = (signal: Signal): boolean => signal.startsWith('dpad');
const repeats = (signal: Signal): boolean => /^(dpad|steer|scroll|previous|next)/.test(signal);

/** Turns what is held at each look into presses, as a keyboard does. */
export class Presses {
  /** When each held signal next repeats. */
  #held: Map<Signal, number>;

  /** What is held already, such as the button that woke the pad, does nothing. */
  constructor(held: readonly Signal[]) {
    this.#held = new Map(held.map((signal) => [signal, Infinity]));
  }

  at(now: number, signals: readonly Signal[]): { signal: Signal; isRepeat: boolean }[] {
    // A thumb that rolls onto a diagonal must not make a second move.
    const ways = signals.filter(isDpad);
    const way = ways.find((signal) => this.#held.has(signal)) ?? ways[0];
    const before = this.#held;
    this.#held = new Map();
    return [...new Set(signals)]
      .filter((signal) => !isDpad(signal) || signal === way)
      .flatMap((signal) => {
        const due = before.get(signal);
        const isRepeat = due !== undefined;
        const isPress = !isRepeat || (repeats(signal) && now >= due);
        this.#held.set(signal, isPress ? now + (isRepeat ? REPEAT_MS : FIRST_REPEAT_MS) : due);
        return isPress ? { signal, isRepeat } : [];
      });
  }
}
