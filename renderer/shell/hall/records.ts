import type { Summary } from '../../../core/game/save';
import type { Scoreboard } from '../../../core/game/scores';
import { launch } from '../launch';
import { createSignal } from '../signal';

export interface Records {
  readonly games: readonly Summary[];
  readonly scores: Scoreboard;
}

/** What the doors tell, and nothing while the player is elsewhere. The hall is drawn before the chart has loaded. */
export const hallRecords = createSignal<Records | undefined>(launch.place ? undefined : launch);
