import type { AnyStateMachine } from 'xstate';
import * as z from 'zod';
import type { Editions } from '../content/edition';
import type { Loaded, Problem, SourceFile } from '../content/source';
import { memoize } from '../memoize';
import type { Collection } from './finds';
import type { RulesChoice, Ruleset } from './ruleset';
import type { ScoreTable } from './scoring';
import type { Setup } from './setup';

export interface ImportPorts {
  choose(
    kind: 'files' | 'folder',
  ): Promise<{ files: readonly SourceFile[]; problems: readonly Problem[] }>;
  /** Loads one file in a worker, as checking its par can take long. */
  load(
    file: SourceFile,
    signal: { addEventListener(type: 'abort', listener: () => void): void },
  ): Promise<Loaded<unknown>>;
}

/** How a mode reads the files that players write for it. */
export interface ContentFormat<Content> {
  /** Judges by content, and says yes to a faulty file too, so that `load` can explain the fault. */
  recognises(file: SourceFile): boolean;
  load(files: readonly SourceFile[]): Loaded<Content>;
  /** For a format of several files, about which the player may have to be asked. */
  importChart?(files: readonly SourceFile[], ports: ImportPorts): AnyStateMachine;
}

/** All that is known of a mode before it has loaded. */
export interface ModeName {
  readonly id: string;
  readonly title: string;
  /** Nothing is rolled, so the seed means nothing and is not shown. */
  readonly seedless?: true;
}

/** One door of the hall, and the ways to play that lie behind it. */
export interface Mode<Content = unknown> extends ModeName {
  /** The classic comes first, and is played unless another is asked for. */
  readonly rulesets: readonly [Ruleset, ...Ruleset[]];
  /** Rises when a stored game of any of its rulesets needs a migration. */
  readonly rulesVersion: number;
  /** The default of the `rules` option. */
  readonly usualRules?: string;
  /** Every move is a single character, and a save packs them into one string. */
  readonly oneCharacterMoves?: true;
  /** The options of the daily game, for modes that have one. */
  readonly daily?: object;
  readonly format?: ContentFormat<Content>;
  readonly editions?: Editions<Content>;
  /** All that there is to find, for the chronicle. */
  collections?(): Collection[];
}

export function rulesChoicesOf({ rulesets }: Mode): RulesChoice[] {
  return rulesets.flatMap(({ choices = [] }) => choices);
}

/** The options of all its rulesets together. Fills in the defaults when given `{}`. */
export const optionsSchemaOf = memoize((mode: Mode): z.ZodType<object> => {
  const schemas = mode.rulesets.flatMap(({ schemas: { options } }) => options ?? []);
  const names = rulesChoicesOf(mode).map(({ name }) => name);
  const rules = mode.usualRules ? z.enum(names).default(mode.usualRules) : z.enum(names).optional();
  const shape = schemas.reduce<z.ZodRawShape>(
    (earlier, schema) => ({ ...earlier, ...schema.shape }),
    names.length > 0 ? { rules } : {},
  );
  const checks = schemas.flatMap(({ def }) => def.checks ?? []) as z.core.$ZodCheck<object>[];
  return z.object(shape).check(...checks);
});

/** The one place where a ruleset is chosen. Without content, it is the one that would make it. */
export function rulesetFor(
  { rulesets }: Pick<Mode, 'rulesets'>,
  options: unknown,
  content?: unknown,
): Ruleset {
  const { rules: named } = options as { rules?: string };
  const isAskedFor = (rules: Ruleset): boolean =>
    Boolean(rules.choices?.some(({ name }) => name === named) ?? rules.applies?.(options, content));
  return rulesets.findLast(isAskedFor) ?? rulesets[0];
}

export function scoreTableOf(mode: Mode, setup: Setup): ScoreTable {
  return rulesetFor(mode, setup.options, setup.content).scoreTable(setup);
}

export function isGenerated(mode: Mode, options: unknown): boolean {
  return rulesetFor(mode, options).isGenerated?.(options) ?? false;
}

/** Whether another seed would give another game. */
export function usesSeed(mode: Mode, options: unknown = {}): boolean {
  return !mode.seedless || isGenerated(mode, options);
}
