import { omit } from 'es-toolkit';
import { beginHistory, playMove, type History } from '../../game/history';
import type { Mode } from '../../game/mode';
import { checked } from '../../game/saves/stored';
import { checkedSetup, type StoredGame } from '../../game/saves/stored-setup';
import { toEvent } from '../../quest/commands';
import {
  optionsSchema,
  positionSchema,
  type Entry,
  type Hero,
  type Options,
  type Position,
  type QuestSetup,
} from '../../quest/position';
import { stopAt, type Road, type Stop } from '../../quest/road';
import { entryAt, waysOn } from '../../quest/rules';
import { asRoad } from './road';
import { oldStop, oldWear } from './stops';

/** With the stop that the old rules made for this entry, and with what a win there cost then. */
function withOldStop(setup: QuestSetup, entry: Entry, danger: number, hero: Hero): QuestSetup {
  const stop = stopAt(setup.content, entry);
  const wear = oldWear(stop, hero);
  const worn = (each: Stop): Stop =>
    each === stop
      ? { ...stop, prize: { ...omit(stop.prize, ['life']), ...(wear > 0 && { life: -wear }) } }
      : each;
  const content = { ...setup.content, rows: setup.content.rows.map((stops) => stops.map(worn)) };
  return {
    ...setup,
    content,
    parts: [...(setup.parts ?? []), oldStop(entry, danger, hero, setup)],
  };
}

/** A practice card has one position, and no moves that led to it. */
function asCard(game: StoredGame, setup: QuestSetup): StoredGame {
  const { visit, hero } = checked(positionSchema, game.position, 'position');
  if (!visit) return game;
  const isScouting =
    (game.position as { visit: { entry: { isScouting?: boolean } } }).visit.entry.isScouting ??
    false;
  return {
    ...game,
    ...withOldStop(
      setup,
      visit.entry,
      stopAt(setup.content, visit.entry).danger - Number(isScouting),
      hero,
    ),
  };
}

/** Plays the quest again, undone moves included, and stores each stop as it is entered. The rest of its road is played by today's rules. */
export function migratedQuest(old: StoredGame, mode: Mode): StoredGame {
  const game = {
    ...old,
    content: asRoad(old.content, checked(optionsSchema, old.options, 'options').tier),
  };
  const setup = checkedSetup(mode, { ...game, rulesVersion: mode.rulesVersion })
    .setup as QuestSetup;
  if (!game.moves) return asCard(game, setup);

  let point = beginHistory(mode, setup) as History<Options, Road, Position>;
  let shown = game.cursor === 0 ? point : undefined;
  for (const move of game.moves) {
    const { position } = point;
    const event = position.phase === 'fork' ? toEvent(move) : undefined;
    const spot = event?.type === 'go' ? waysOn(position, setup.content)[event.index] : undefined;
    if (spot) {
      const entry = entryAt(spot, position, setup.content);
      point = { ...point, setup: withOldStop(point.setup, entry, entry.danger, position.hero) };
    }
    const next = playMove(point, move);
    // A damaged save keeps the stops before its fault, and is mended as any other is.
    if (!next) break;
    point = next;
    if (point.cursor === game.cursor) shown = point;
  }
  return {
    ...game,
    ...point.setup,
    ...(shown && { position: shown.position, checkpoints: shown.checkpoints }),
  };
}
