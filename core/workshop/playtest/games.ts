// Plays a dungeon or a world many times over, and counts what came of it.
import { difference } from 'es-toolkit';
import { setUp } from '../../game/game';
import { playOut, type Played } from '../../game/play-out';
import { seedRandom, takeDice } from '../../game/random';
import type { Offer } from '../../game/ruleset';
import type { Outcome } from '../../game/scoring';
import type { Move, Phased, Setup } from '../../game/setup';
import { counted, listed, percent } from '../../game/words';
import { groupsOf } from '../../groups';
import type { Text } from '../../messages/text';
import type { Kind } from '../kinds/kind';
import type { RoomFate, Verdict } from './verdict';

/** For each of the two bots. A long piece gets fewer games, so that none takes minutes. */
const BUDGET = { games: 500, moves: 40_000, fewestGames: 20 };
/** A game this long is going round in circles. */
const MOST_MOVES = 3000;
const MOST_NAMED = 3;

/** The offer that this game has taken least often here. Reluctance counts as so many times. */
type Wander = (
  offers: readonly Offer<Text>[],
  reluctance?: (offer: Offer<Text>) => number,
) => Move | undefined;

type Bot<GameSetup = Setup, Position = Phased> = (
  position: Position,
  setup: GameSetup,
  wander: Wander,
) => Move | undefined;

export interface Playtesters<GameSetup extends Setup = Setup, Position extends Phased = Phased> {
  careful(...given: Parameters<Bot<GameSetup, Position>>): Move | undefined;
  careless(...given: Parameters<Bot<GameSetup, Position>>): Move | undefined;
  /** How many ordinary moves one of the careful bot's costs, where it thinks hard. */
  readonly cost?: number | undefined;
  /** The ids of the rooms that a game has been in. */
  seen(position: Position, content: GameSetup['content']): readonly string[];
  /** Every room's name, by its id. */
  names(content: GameSetup['content']): ReadonlyMap<string, string>;
  /** The titles of the endings that the author wrote. */
  endings?(content: GameSetup['content']): readonly string[];
}

function playOne({ mode, trial }: Kind, setup: Setup, bot: Bot): Played {
  const dice = takeDice(seedRandom(`bot ${setup.seed}`));
  const taken = new Map<string, number>();
  const wanderFrom =
    (position: Phased): Wander =>
    (offers, reluctance = () => 0) => {
      const keyOf = ({ move }: Offer<Text>): string =>
        `${move} ${trial?.roomOf(position, setup.content) ?? ''}`;
      const timesOf = (offer: Offer<Text>): number => taken.get(keyOf(offer)) ?? 0;
      const weight = (offer: Offer<Text>): number => timesOf(offer) + reluctance(offer);
      const [least] = dice.shuffle(offers).sort((one, other) => weight(one) - weight(other));
      if (least) taken.set(keyOf(least), timesOf(least) + 1);
      return least?.move;
    };
  return playOut(mode, setup, (position) => bot(position, setup, wanderFrom(position)), MOST_MOVES);
}

function playMany(
  kind: Kind,
  content: unknown,
  { bot, effort }: { bot: Bot; effort: number },
  progress: (share: number) => void,
): Played[] {
  const games: Played[] = [];
  let moves = 0;
  let share = 0;
  while (share < 1) {
    const game = playOne(kind, setUp(kind.mode, `playtest ${games.length}`, {}, content), bot);
    moves += effort * game.moves.length;
    const spent = Math.min(moves / BUDGET.moves, games.push(game) / BUDGET.fewestGames);
    share = Math.min(1, Math.max(games.length / BUDGET.games, spent));
    progress(share);
  }
  return games;
}

const shareOf = (some: readonly unknown[], all: readonly unknown[]): number =>
  some.length / all.length;
const ended = (games: readonly Played[], kind: Outcome['kind'] | undefined): Played[] =>
  games.filter(({ outcome }) => outcome?.kind === kind);

function judged(careful: number, careless: number): string {
  if (careful + careless === 0) return 'No bot won.';
  if (careless > 0.9) return 'It is easy.';
  if (careful < 0.25) return 'It is harsh.';
  return careful < 0.6 ? 'It is hard.' : 'It is fair.';
}

function firstFew(names: readonly string[]): string {
  const rest = names.length - MOST_NAMED;
  return listed([...names.slice(0, MOST_NAMED), ...(rest > 0 ? [`${rest} more`] : [])]);
}

/** "Gate (12%) and Well (3%)": the commonest first, each as a share of all games. */
function tally(names: readonly string[], games: readonly Played[]): string {
  const groups = groupsOf(names, (name) => name).sort((one, other) => other.length - one.length);
  return firstFew(groups.map((same) => `${same[0]} (${percent(shareOf(same, games))})`));
}

export function judgeByGames(
  kind: Kind,
  bots: Playtesters,
  content: unknown,
  progress: (share: number) => void,
): Verdict {
  const players = [
    { bot: bots.careful.bind(bots), effort: bots.cost ?? 1 },
    { bot: bots.careless.bind(bots), effort: 1 },
  ];
  const [careful = [], careless = []] = players.map((player, half) =>
    playMany(kind, content, player, (share) => progress((half + share) / 2)),
  );
  const games = [...careful, ...careless];
  const names = bots.names(content);
  const roomsOf = (some: readonly Played[]): string[] =>
    some.map(({ position }) => kind.trial?.roomOf(position, content) ?? '');
  const nameOf = (id: string): string => names.get(id) ?? id;
  const lostIn = roomsOf(ended(games, 'lost'));
  const stuckIn = roomsOf(ended(games, undefined));
  const visits = games.flatMap(({ position }) => bots.seen(position, content));
  const rooms = new Map<string, RoomFate>();
  for (const same of groupsOf(visits, (id) => id)) {
    const [id] = same;
    const lost = lostIn.filter((each) => each === id);
    rooms.set(id, { reached: shareOf(same, games), lost: shareOf(lost, games) });
  }
  const unreached = [...names.keys()].filter((id) => !rooms.has(id)).map(nameOf);
  const endings = games.flatMap(({ outcome }) => outcome?.title ?? []);
  const missed = difference(bots.endings?.(content) ?? [], endings);
  const [often = 0, seldom = 0] = [careful, careless].map((own) => shareOf(ended(own, 'won'), own));
  return {
    headline: `${judged(often, seldom)} A careful bot wins ${percent(often)} of ${counted(careful.length, 'game')}, and a careless one ${percent(seldom)} of ${careless.length}.`,
    remarks: [
      lostIn.length > 0 && `Games are lost in ${tally(lostIn.map(nameOf), games)}.`,
      endings.length > 0 && `They end as ${tally(endings, games)}.`,
      missed.length > 0 && `No bot came to ${firstFew(missed)}.`,
      stuckIn.length > 0 &&
        `Bots gave up, finding no end, in ${tally(stuckIn.map(nameOf), games)}.`,
      unreached.length > 0 ? `Nobody reached ${firstFew(unreached)}.` : 'Every room was reached.',
    ].filter((remark) => remark !== false),
    rooms,
  };
}
