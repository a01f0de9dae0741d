// The workshop's long work, which the window does in a worker.
import type { Problem } from '../content/source';
import { outlineOf } from '../content/yaml/outline';
import { readYamlTree } from '../content/yaml/tree';
import { setUp } from '../game/game';
import type { Scenario } from '../modes/raid/scenario';
import type { KindName } from './draft';
import { KINDS } from './kinds/kinds';
import { dungeonBots } from './playtest/dungeon-bots';
import { judgeByGames, type Playtesters } from './playtest/games';
import { enginePhrases } from './playtest/phrases';
import { judgeRaid } from './playtest/raid-verdict';
import type { Verdict } from './playtest/verdict';
import { worldBots } from './playtest/world-bots';

export interface Inspection {
  readonly problems: readonly Problem[];
  /** The problems are only warnings. */
  readonly isSound: boolean;
  /** Also there for a piece that has faults, as long as the rules can play it. */
  readonly content?: unknown;
}

export function inspectDraft({ kind, text }: { kind: KindName; text: string }): Inspection {
  const { mode, schema, format } = KINDS[kind];
  const file = { name: `This ${kind}`, text };
  const loaded = format.load([file]);
  if (loaded.ok) return { problems: loaded.warnings, isSound: true, content: loaded.content };
  const tree = readYamlTree(file, outlineOf(schema));
  const content = tree.ok ? mode.schemas.content.safeParse(tree.content.value).data : undefined;
  return { problems: loaded.problems, isSound: false, content };
}

export function playtest(
  { kind, content }: { kind: KindName; content: unknown },
  progress: (share: number) => void,
): Verdict {
  if (kind === 'raid') return judgeRaid(content as Scenario, progress);
  return judgeByGames(KINDS[kind], kind === 'world' ? worldBots : dungeonBots, content, progress);
}

/** The text of the given content, or else of what these options and this seed make. */
export function writeCopy(order: {
  kind: KindName;
  options?: object;
  content?: unknown;
  seed: string;
}): string {
  const { mode } = KINDS[order.kind];
  return mode.editions?.write(setUp(mode, order.seed, order.options, order.content).content) ?? '';
}

export function phrasesOf({ kind, content }: { kind: KindName; content: unknown }): string[] {
  if (content === undefined) return [];
  const bots: Playtesters = kind === 'world' ? worldBots : dungeonBots;
  return enginePhrases(KINDS[kind], content, kind === 'raid' ? undefined : bots.careful.bind(bots));
}
