import { Option, type Command } from 'commander';
import { openChart, stepChart } from '../../../core/game/chart';
import { newGame } from '../../../core/game/game';
import type { Step } from '../../../core/game/setup';
import { wordedLines } from '../../../core/game/situation';
import { counted } from '../../../core/game/words';
import { classic } from '../../../core/modes/raid/classic/ruleset';
import { BOSS_COLUMNS, type BossOrder } from '../../../core/modes/raid/files/characters';
import { KIND_NAMES, kindOf } from '../../../core/modes/raid/files/kinds';
import { loadScenario, type RaidFiles } from '../../../core/modes/raid/files/load';
import type { BattleLog } from '../../../core/modes/raid/log/log';
import { logOf, playUnattended, setupOf } from '../../../core/modes/raid/log/record';
import { jsonChunks } from '../../../core/modes/raid/log/write';
import { raid } from '../../../core/modes/raid/mode';
import { scriptedMove } from '../../../core/modes/raid/classic/player-script';
import type { Happening, Position, RaidSetup } from '../../../core/modes/raid/classic/position';
import { Destination, type Objection } from '../destination';
import { accept, readFiles } from '../files';
import { printStory } from '../play/page';
import { storyDisplay } from '../play/story-display';
import { Terminal } from '../play/terminal';
import { print, write, type Output, type Streams } from '../streams';

interface Flags {
  readonly playerScript?: string;
  readonly classes?: string;
  readonly bossOrder: BossOrder;
  readonly quiet?: true;
}

type Paths = [party: string, boss: string, bossScript: string, log: string];

const STDOUT = '-';

export function bossOrderOption(): Option {
  return new Option('--boss-order <order>', "which of a boss's heal and defense comes first")
    .choices(Object.keys(BOSS_COLUMNS))
    .default('heal-first');
}

async function readRoles(paths: Record<keyof RaidFiles, string | undefined>): Promise<RaidFiles> {
  const files = await readFiles(Object.values(paths).filter((path) => path !== undefined));
  const roles = Object.entries(paths).map(([role, path]) => [
    role,
    files.find(({ name }) => name === path),
  ]);
  return Object.fromEntries(roles) as RaidFiles;
}

const unlessLog: Objection = (file) => {
  const kind = kindOf(file);
  if (kind === 'log') return undefined;
  return kind ? KIND_NAMES[kind] : 'a file that is no battle log';
};

/** A battle in which nobody acted has nothing to put in place of an earlier log. */
async function writeLog(
  log: BattleLog,
  destination: Destination | undefined,
  { stdout }: Streams,
): Promise<boolean> {
  if (!destination) for (const chunk of jsonChunks(log)) await write(stdout, chunk);
  else if (log.turns.length === 0 && destination.isOccupied) return false;
  else await destination.write(jsonChunks(log));
  return true;
}

/** Steps the chart without a history, which ten thousand turns would make slow. */
async function narrateScript(setup: RaidSetup, output: Output): Promise<void> {
  let step: Step<Position, Happening> | undefined = openChart(classic, setup);
  while (step) {
    const { position, happened }: Step<Position, Happening> = step;
    await printStory(
      output,
      wordedLines(
        happened.flatMap((happening) => classic.narrate(happening, setup)),
        setup,
      ),
    );
    const move = scriptedMove(position, setup.content);
    step = move === undefined ? undefined : stepChart(classic, setup, position, move);
  }
}

async function fight(paths: Paths, flags: Flags, streams: Streams): Promise<void> {
  const [party, boss, bossScript, logPath] = paths;
  const { playerScript, classes, bossOrder, quiet } = flags;
  const files = await readRoles({ party, boss, bossScript, playerScript, classes });
  const scenario = await accept(loadScenario(files, bossOrder), streams.stderr);
  const destination =
    logPath === STDOUT ? undefined : await Destination.at(logPath, unlessLog, streams.stderr);
  const setup = setupOf(scenario);
  const page = logPath === STDOUT ? streams.stderr : streams.stdout;
  let where = `The log is in ${logPath}.`;
  const keep = async (log: BattleLog): Promise<void> => {
    if (await writeLog(log, destination, streams)) return;
    where = `No turn was played, so ${logPath} is as it was.`;
  };

  if (playerScript === undefined) {
    const opening = newGame(raid, setup, { id: 'raid', at: Date.now() });
    await new Terminal(opening, storyDisplay(streams.stdin, page), {
      keep: ({ moves, cursor }) => keep(logOf({ setup, moves, cursor })),
    }).play();
  } else {
    // The log comes first, so that breaking off the story costs nothing.
    const { log, ending } = playUnattended(scenario);
    await keep(log);
    if (!quiet && logPath !== STDOUT) await narrateScript(setup, page);
    else
      await print(page, `The battle ends in ${ending} after ${counted(log.turns.length, 'turn')}.`);
  }
  if (logPath !== STDOUT) await print(streams.stderr, where);
}

export function addRaid(program: Command, streams: Streams): void {
  program
    .command('raid')
    .summary('fight a raid from your own files, and write its log')
    .description('Fights a raid at the prompt, or unattended from a player script, and logs it.')
    .argument('<party>', 'lines of class;name;attack;defense;heal')
    .argument('<boss>', 'a story, then lines of name;attack;heal;defense;mana;multi_attack')
    .argument('<boss-script>', 'lines of name;verb;whom')
    .argument('[log]', `where the log goes; ${STDOUT} for stdout`, 'battlelog.txt')
    .option('--player-script <file>', "the members' actions, as lines of name;verb;whom")
    .option('--classes <file>', 'classes of your own, as lines of name;hp;mana;cap')
    .addOption(bossOrderOption())
    .option('--quiet', 'with a player script, tell only how the battle ends')
    .action((party: string, boss: string, bossScript: string, log: string, flags: Flags) =>
      fight([party, boss, bossScript, log], flags, streams),
    );
}
