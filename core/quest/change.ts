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
  readonly boon?: Boon;
  readonly companion?: Companion;
}

export interface Choice<Boon = true, Companion = true> {
  readonly label: string;
  readonly told: string;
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
