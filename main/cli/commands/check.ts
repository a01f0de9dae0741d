import type { Command } from 'commander';
import { unwrapped } from '../../../core/content/page';
import {
  described,
  refused,
  unrecognised,
  type Loaded,
  type Problem,
  type SourceFile,
} from '../../../core/content/source';
import { overviewOf, setUp } from '../../../core/game/game';
import { scoreTableOf, type Mode } from '../../../core/game/mode';
import { readSaveFile } from '../../../core/game/saves/import';
import { looksLikeSave } from '../../../core/game/saves/save';
import type { BossOrder } from '../../../core/modes/raid/files/characters';
import { checkAlone } from '../../../core/modes/raid/files/load';
import { loadTogether, ROLES, sortFiles } from '../../../core/modes/raid/files/sort';
import { raid } from '../../../core/modes/raid/mode';
import { modes } from '../../../core/modes/registry';
import { readSource } from '../../files/read';
import { FileError } from '../failures';
import { accept } from '../files';
import { print, type Streams } from '../streams';
import { bossOrderOption } from './raid';

function modeOf(file: SourceFile): Mode | undefined {
  return looksLikeSave(file.text)
    ? undefined
    : modes.find(({ format }) => format?.recognises(file));
}

async function checkFile(file: SourceFile, order: BossOrder): Promise<Loaded<string>> {
  if (looksLikeSave(file.text)) {
    return described(
      await readSaveFile(file, modes),
      (game) => `a saved game of ${game.mode.title} (${overviewOf(game).description})`,
    );
  }
  const mode = modeOf(file);
  if (mode?.id === raid.id) return checkAlone(file, order);
  if (!mode?.format) return refused(unrecognised(file));
  return described(
    mode.format.load([file]),
    (content) => `"${scoreTableOf(mode, setUp(mode, '', {}, content)).label}", for the ${mode.id}`,
  );
}

/** The files that make up exactly one raid, if there are such. Their names must agree too. */
function wholeRaid(files: readonly SourceFile[]): SourceFile[] {
  const sorted = sortFiles(files.filter((file) => modeOf(file)?.id === raid.id));
  const isWhole = [sorted.party, sorted.boss, sorted.bossScript].every(({ length }) => length > 0);
  const isOne = ROLES.every((role) => sorted[role].length <= 1);
  return isWhole && isOne ? ROLES.flatMap((role) => sorted[role]) : [];
}

async function check(paths: string[], order: BossOrder, streams: Streams): Promise<void> {
  const results: (SourceFile | Problem)[] = [];
  for (const path of paths) results.push(await readSource(path));
  const together = wholeRaid(results.filter((result) => 'text' in result));
  const problems: Problem[] = [];
  const report = async (name: string, verdict: Loaded<string>): Promise<void> => {
    if (!verdict.ok) problems.push(...verdict.problems);
    else await print(streams.stdout, `${name}: ok, ${await accept(verdict, streams.stderr)}`);
  };

  for (const result of results) {
    if ('message' in result) problems.push(result);
    else if (!together.includes(result))
      await report(result.name, await checkFile(unwrapped(result), order));
  }
  if (together.length > 0) {
    await report(
      together.map(({ name }) => name).join(', '),
      described(loadTogether(together, order), ({ title }) => `a raid against ${title}`),
    );
  }
  if (problems.length > 0) throw new FileError(...problems);
}

export function addCheck(program: Command, streams: Streams): void {
  program
    .command('check')
    .summary('validate dungeons, worlds, raid files, logs or saves')
    .description(
      "Tells each file's kind by its content, and gives the line and cause of each fault.",
    )
    .argument('<file...>', 'files that make up one raid are also checked against each other')
    .addOption(bossOrderOption())
    .action((paths: string[], { bossOrder }: { bossOrder: BossOrder }) =>
      check(paths, bossOrder, streams),
    );
}
