import type { Mode } from '../../game/mode';
import type { Ruleset } from '../../game/ruleset';
import type { Phased, Setup } from '../../game/setup';
import type { AllGifts } from '../gifts';
import type { CompanionId } from '../stock/companions';
import type { HeroKind } from '../stock/heroes';
import type { Villain } from '../stock/villains';

/** All that a game is told of the quest, and it is told it only as options and content. */
export interface Brief {
  readonly seed: string;
  readonly name: string;
  readonly goal?: string | undefined;
  /** From 0, for a stop of danger 1 that was scouted, to 5. */
  readonly danger: number;
  /** From 0 to 2: how large a kit its foes are made for. */
  readonly rise: number;
  readonly villain?: Villain | undefined;
  readonly heroName: string;
  readonly heroKind: Pick<HeroKind, 'title' | 'calling' | 'role'>;
  /** The share of their health that the hero starts without. */
  readonly wounds: number;
  readonly gifts: AllGifts;
  /** By each relic's id, the name of the boon or companion that it stands for. */
  readonly relicNames: Readonly<Record<string, string>>;
  readonly companions: readonly CompanionId[];
}

/** How one of the five games is played as a stop. */
export interface StopGame<Content = unknown, Position extends Phased = Phased> {
  readonly mode: Mode;
  readonly rules: Ruleset;
  /** The happenings that would tell the game's own prologue or ending, for which the quest has its own words. */
  readonly untold: readonly string[];
  /** What makes a win a fine one. It follows "A fine win:". */
  readonly fineWin: string;

  /** A short game that can be won. The same brief always gives the same game. */
  prepare(brief: Brief): { readonly options: unknown; readonly content: Content };
  aimOf(content: Content): string;
  /** For a game that has been won: the share of the hero's health that it took, and whether the win is a fine one. */
  appraise(
    position: Position,
    setup: Setup<unknown, Content>,
    gifts: AllGifts,
  ): { readonly harm: number; readonly isFine: boolean };
}
