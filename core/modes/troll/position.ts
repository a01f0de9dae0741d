// The troll has two games: the classic fight, which has no content, and the gauntlet.
import * as z from 'zod';
import type { Setup } from '../../game/mode';
import * as classic from './classic/position';
import type { Gauntlet } from './gauntlet/content';
import * as gauntlet from './gauntlet/position';

export const optionsSchema = z.object({
  rules: z.enum([...classic.RULE_SETS, 'gauntlet']).default('deadly'),
});
export type Options = z.infer<typeof optionsSchema>;
export type Content = Gauntlet | null;
export type TrollSetup = Setup<Options, Content>;

export const positionSchema = z.discriminatedUnion('phase', [
  classic.positionSchema,
  gauntlet.positionSchema,
]);
export type Position = z.infer<typeof positionSchema>;
export type Happening = classic.Happening | gauntlet.Happening;

/** Whether the options, the content and the position are all of the same game. */
export function agree(position: Position, { options, content }: TrollSetup): boolean {
  const isGauntlet = options.rules === 'gauntlet';
  return isGauntlet === (content !== null) && isGauntlet === 'ledger' in position;
}
