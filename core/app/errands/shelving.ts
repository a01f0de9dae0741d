// Keeps whatever the player opens, and finds it again.
import { fingerprint } from '../../content/fingerprint';
import type { SourceFile } from '../../content/source';
import { scoreTableOf, type Mode } from '../../game/mode';
import type { Summary } from '../../game/saves/save';
import { picturesLeftOut } from '../../game/saves/save-pictures';
import type { Setup } from '../../game/setup';
import { folded } from '../../game/words';
import { groupsOf } from '../../groups';
import { isOwn, isShelved, keyOf, nextMoment, type Edition, type Shelf } from '../../records/shelf';
import { loadGame, type Host } from './storage';

const LONGEST_STEM = 40;

function fileNameOf(title: string, text: string): string {
  const words =
    folded(title)
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[a-z0-9]+/g) ?? [];
  const stem = words.join('-').slice(0, LONGEST_STEM);
  return `${stem || 'untitled'}-${fingerprint(text)}.yaml`;
}

/** A piece is known by its title and author, and stays itself when only its author's line changes. */
function pieceId(
  { editions }: Shelf,
  arrival: Pick<Edition, 'mode' | 'title' | 'author' | 'play'>,
): string {
  const title = folded(arrival.title);
  const author = folded(arrival.author ?? '');
  const namesakes = editions.filter(
    (one) => one.mode === arrival.mode && folded(one.title) === title,
  );
  const same =
    namesakes.find((one) => folded(one.author ?? '') === author) ??
    namesakes.find(({ play }) => play === arrival.play);
  return same?.id ?? fingerprint([arrival.mode, title, author]);
}

interface Arrival {
  readonly mode: Mode;
  readonly setup: Setup;
  /** The player's own file, where the content came from one. */
  readonly text?: string;
  /** For content out of an old game, which must not pass for the newest edition. */
  readonly playedAt?: number;
}

async function tellMain(host: Host, edition: Edition, text?: string): Promise<Shelf> {
  const shelf = await host.bridge.ask('shelve', { edition, text });
  host.report({ type: 'libraryChanged', library: { shelf } });
  return shelf;
}

/** Built-in and generated content can always be had again, and is not kept. Nor is a piece with holes. */
export async function shelve(host: Host, shelf: Shelf, arrival: Arrival): Promise<Shelf> {
  const { mode, setup, playedAt } = arrival;
  const variant = scoreTableOf(mode, setup);
  if (!mode.editions || !isOwn(variant) || picturesLeftOut(setup.content) > 0) return shelf;
  const { title, author, blurb } = mode.editions.credits(setup.content);
  const text = arrival.text ?? mode.editions.write(setup.content);
  const at = playedAt ?? nextMoment(shelf, host.now());
  const play = fingerprint(mode.editions.playOf(setup.content));
  const piece = { mode: mode.id, title, author, play };
  const edition: Edition = {
    ...piece,
    id: pieceId(shelf, piece),
    blurb,
    label: variant.label,
    tables: [variant.key],
    file: fileNameOf(title, text),
    firstAt: at,
    openedAt: at,
  };
  const known = shelf.editions.find((other) => keyOf(other) === keyOf(edition));
  return known && playedAt !== undefined
    ? tellMain(host, { ...known, tables: edition.tables, firstAt: at })
    : tellMain(host, edition, text);
}

export function shelveIfNew(host: Host, shelf: Shelf, arrival: Arrival): Promise<Shelf> {
  const { mode, setup } = arrival;
  const isKnown = isShelved(shelf, mode.id, scoreTableOf(mode, setup));
  return isKnown ? Promise.resolve(shelf) : shelve(host, shelf, arrival);
}

/** Takes up the content of games that were played before there was a shelf, or came from elsewhere. */
export async function shelveFromGames(
  host: Host,
  shelf: Shelf,
  games: readonly Summary[],
): Promise<Shelf> {
  const strangers = games.filter(
    ({ mode, overview: { variant } }) => isOwn(variant) && !isShelved(shelf, mode, variant),
  );
  const latestFirst = strangers.sort((one, other) => other.createdAt - one.createdAt);
  for (const [summary] of groupsOf(latestFirst, ({ overview }) => overview.variant.key)) {
    const game = await loadGame(host, summary.id);
    if (game) shelf = await shelve(host, shelf, { ...game, playedAt: game.createdAt });
  }
  return shelf;
}

/** Removing an edition only marks it, so that its table keeps its name. */
export function markEdition(
  host: Host,
  shelf: Shelf,
  edition: Edition,
  mark: 'removedAt' | 'restoredAt',
): Promise<Shelf> {
  return tellMain(host, { ...edition, [mark]: nextMoment(shelf, host.now()) });
}

/** Gives nothing if it cannot be read, in which case main has said why. */
export async function fileOf({ bridge }: Host, edition: Edition): Promise<SourceFile | undefined> {
  const text = await bridge.ask('loadContent', edition.file);
  return text === null ? undefined : { name: edition.file, text };
}
