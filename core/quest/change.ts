import type { FateId } from './stock/story';

/** What a choice or a prize does to the hero. */
export interface Change<Boon = true, Companion = true> {
  readonly life?: number;
  readonly maxLife?: number;
  /** A price, if it is below 0. */
  readonly gold?: number;
  /** Winter hears of it. */
  readonly kindness?: number;
  /** The next stop is played as if it were one step less dangerous. */
  readonly scouting?: true;
  /** Remembered for the rest of the quest. */
  readonly mark?: string;
  /** It ends any wounds. */
  readonly sleeps?: true;
  readonly boon?: Boon;
  readonly companion?: Companion;
}

export interface Choice<Boon = true, Companion = true> {
  readonly label: string;
  readonly told: string;
  /** What it leads to, where the change does not say. */
  readonly promise?: string;
  readonly change: Change<Boon, Companion>;
  /** The hero may choose again after it, as at a merchant's. */
  readonly stays?: true;
  readonly fate?: FateId;
}

export interface Scene<Boon = true, Companion = true> {
  readonly name: string;
  readonly text: string;
  readonly choices: readonly Choice<Boon, Companion>[];
}

export function choice(label: string, told: string, change: Choice['change'] = {}): Choice {
  return {
    label,
    told,
    change,
  };
}
