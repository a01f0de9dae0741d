import type { Scenario, VictoryPar } from './scenario';
import { raidOf, type Sketch } from './build';

/** The best result known: a victory, or where there is none, the boss's HP. */
export type Par = VictoryPar | { readonly bossHp: number };

export interface BuiltIn {
  /** Saves and tables of best scores hold this for ever. */
  readonly id: string;
  readonly title: string;
  /** One sentence for its card, which sets the scene and gives nothing away. */
  readonly blurb: string;
  /** What a puzzle turns on. It is told once the player has tried. */
  readonly idea?: string;
  readonly par: Par;
  scenario(): Scenario;
}

/** A puzzle of the ladder. */
export function rung(
  id: string,
  [blurb, idea]: readonly [string, string],
  sketch: Sketch & { par: VictoryPar },
): BuiltIn {
  const scenario = raidOf(sketch);
  return { id, title: sketch.title, blurb, idea, par: sketch.par, scenario: () => scenario };
}
