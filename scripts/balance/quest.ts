import { difference, intersection, mean, range, sortBy, sumBy, uniq } from 'es-toolkit';
import { setUp } from '../../core/game/game';
import { beginHistory, retell } from '../../core/game/history';
import { playOut } from '../../core/game/play-out';
import { percent } from '../../core/game/words';
import { present } from '../../core/present';
import { GAME_IDS, timesIn } from '../../core/quest/gifts';
import { quest } from '../../core/quest/mode';
import type { Position } from '../../core/quest/position';
import { MOST_DANGER } from '../../core/quest/road';
import { BOON_IDS, BOONS } from '../../core/quest/stock/boons';
import { HERO_IDS, HEROES } from '../../core/quest/stock/heroes';
import { VILLAINS } from '../../core/quest/stock/villains';
import { STOP_GAMES } from '../../core/quest/stops/games';
import { briefFor, newcomer, runQuest, runStop } from '../../core/quest/testing/bots';
import { TIERS } from '../../core/quest/tiers';
import { timed } from '../timed';
import { dealtTo, printRows, spreadOf, winsIn, type Report } from './report';

/** The seeds are dealt out among the heroes. */
function heroes(seeds: readonly string[]): void {
  const taken: string[] = [];
  printRows(HERO_IDS, (hero) => {
    const own = dealtTo(seeds, HERO_IDS.indexOf(hero), HERO_IDS.length);
    const [first = [], last = []] = [TIERS[0], TIERS.at(-1)].map((tier) =>
      own.map((seed) => runQuest('coach', seed, { hero, tier })),
    );
    taken.push(
      ...first.flatMap(({ position }) => difference(position.hero.boons, HEROES[hero].boons)),
    );
    return {
      'first tier': winsIn(first).wins,
      'last tier': winsIn(last).wins,
      moves: winsIn(first).moves,
    };
  });
  const shares = sortBy(
    BOON_IDS.map((id) => ({ id, share: timesIn(taken, id) / seeds.length })),
    ['share'],
  );
  console.log(
    `Quests in which each boon is taken: ${shares.map(({ id, share }) => `${BOONS[id].name} ${percent(share)}`).join(', ')}`,
  );
}

function players(seeds: readonly string[]): void {
  console.table({
    random: winsIn(seeds.map((seed) => runQuest('random', seed))),
    'one slip in six': winsIn(
      seeds.map((seed) => playOut<Position>(quest, setUp(quest, seed), newcomer(seed))),
    ),
  });
}

/** How often each game's coach wins a stop with no boon. */
function stops(seeds: readonly string[]): void {
  printRows(
    GAME_IDS.flatMap((game) => [game, `${game} round`]),
    (name) => {
      const game = present(GAME_IDS.find((id) => name.startsWith(id)));
      const villain = name === game ? undefined : VILLAINS.rime;
      const times: number[] = [];
      const wins = range(MOST_DANGER + 1).map((danger) => {
        const briefs = seeds.map((seed) => briefFor(seed, danger, { villain }));
        times.push(...briefs.map((brief) => timed(() => STOP_GAMES[game].prepare(brief)).ms));
        return winsIn(briefs.map((brief) => runStop(game, brief)));
      });
      return {
        ...Object.fromEntries(wins.map(({ wins: share }, danger) => [danger, share])),
        moves: wins[3]?.moves,
        'slowest ms': spreadOf(times).slowest,
      };
    },
  );
}

/** The share of a run's prose, by length, that was in the run before. Lines that only give figures are left out. */
function prose(seeds: readonly string[]): void {
  const runs = seeds.map((seed, place) => {
    const options = { hero: 'stoker', chapter: place + 1 };
    const { moves } = runQuest('coach', seed, options);
    const lines = retell(
      { ...beginHistory(quest, setUp(quest, seed, options)), moves },
      0,
      moves.length,
    ).flatMap((passage) => passage.lines);
    return uniq(
      lines
        .filter(({ tone, text }) => tone !== 'status' && tone !== 'heading' && !/\d/.test(text))
        .map(({ text }) => text),
    );
  });
  const lengthOf = (lines: readonly string[]): number => sumBy(lines, ({ length }) => length);
  const shares = runs
    .slice(1)
    .map((lines, place) => lengthOf(intersection(lines, runs[place] ?? [])) / lengthOf(lines));
  console.log(`Prose that was in the run before: ${percent(mean(shares))}`);
}

export const report: Report = {
  heroes: { seeds: 500, from: 1, print: heroes },
  players: { seeds: 500, from: 1, print: players },
  stops: { seeds: 100, from: 1, print: stops },
  prose: { seeds: 50, from: 1, print: prose },
};
