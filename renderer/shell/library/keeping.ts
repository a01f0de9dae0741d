import { copyGame, type Game } from '../../../core/game/game';
import { toSave, toSummary } from '../../../core/game/restore';
import { MAX_NAME_LENGTH, type Summary } from '../../../core/game/save';
import { findMode } from '../../../core/modes/registry';
import { bridge } from '../../bridge';
import { exportFile } from '../../ui/files';
import { app } from '../actor';
import { newIdentity } from '../games';
import { notify } from '../notices';
import { loadGame, saveGame } from '../persistence';

export function titleOf({ name, mode, overview }: Summary): string {
  return name || `${findMode(mode)?.title ?? mode}: ${overview.variant.label}`;
}

export function addToLibrary(game: Game): void {
  saveGame(game);
  app.send({ type: 'shelved', summary: toSummary(game) });
}

export async function renameGame(id: string, name: string): Promise<void> {
  const game = await loadGame(id);
  if (game) addToLibrary({ ...game, name });
}

export async function keepCopy(summary: Summary): Promise<void> {
  const game = await loadGame(summary.id);
  if (!game) return;
  const name = `Copy of ${titleOf(summary)}`.slice(0, MAX_NAME_LENGTH);
  // Dated just before the original, so that the door still leads to the original.
  addToLibrary({
    ...copyGame(game, newIdentity()),
    name,
    playedAt: Math.max(0, game.playedAt - 1),
  });
  notify({ text: `Kept "${name}".`, passing: true });
}

export async function exportGame(game: Game | undefined): Promise<void> {
  if (!game) return;
  const title = titleOf(toSummary(game));
  if (await exportFile(`${title.replace(': ', ' ')}.emberhall`, JSON.stringify(toSave(game)))) {
    notify({ text: `Exported "${title}".`, passing: true });
  }
}

async function undeleteGame(id: string): Promise<void> {
  const summary = await bridge.ask('undeleteGame', id);
  if (summary) app.send({ type: 'shelved', summary });
}

export async function deleteGame(summary: Summary): Promise<void> {
  const { id } = summary;
  if (!(await bridge.ask('deleteGame', id))) return;
  app.send({ type: 'removed', id });
  notify({
    text: `Deleted "${titleOf(summary)}" (${summary.overview.description}). Its score is kept.`,
    passing: true,
    action: { label: 'Undo', run: () => void undeleteGame(id) },
  });
}

export async function copySeed(seed: string): Promise<void> {
  await bridge.ask('copyText', seed);
  notify({ text: `Copied the seed ${seed}.`, passing: true });
}
