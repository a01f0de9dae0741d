// The workshop's long work, which the window does in a worker.
import type { Problem } from '../content/source';
import { outlineOf } from '../content/yaml/outline';
import { readYamlTree } from '../content/yaml/tree';
import { setUp } from '../game/game';
import { rulesetFor } from '../game/mode';
import type { Scenario } from '../modes/raid/content/scenario';
import type { KindName } from './draft';
import { KINDS } from './kinds/kinds';
import { dungeonBots } from './playtest/dungeon-bots';
import { judgeByGames } from './playtest/games';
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
  const written = tree.ok ? tree.content.value : undefined;
  const content = rulesetFor(mode, {}, written).schemas.content.safeParse(written).data;
  return { problems: loaded.problems, isSound: false, content };
}

export async function playtest(
  { kind, content }: { kind: KindName; content: unknown },
  progress: (share: number) => void,
): Promise<Verdict> {
  if (kind === 'raid') return judgeRaid(content as Scenario, progress);
  const coach = kind === 'world' && (await rulesetFor(KINDS.world.mode, {}, content).loadCoach?.());
  return judgeByGames(KINDS[kind], coach ? worldBots(coach) : dungeonBots, content, progress);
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
