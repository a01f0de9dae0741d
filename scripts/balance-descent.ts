// How the Descent plays: win rates, picks, the coach's forecasts and speed, and that every seed can be ended.
import { parseArgs } from 'node:util';
import { setUp } from '../core/game/game';
import { listed, percent } from '../core/game/words';
import { placeOf } from '../core/modes/dungeon/atlas';
import { checkPlay } from '../core/modes/dungeon/check/play';
import { checkStructure } from '../core/modes/dungeon/check/structure';
import { dungeonCoach } from '../core/modes/dungeon/coach';
import { CALLINGS, TIERS } from '../core/modes/dungeon/descent/choices';
import { FOUND_RELICS } from '../core/modes/dungeon/descent/content/relics';
import { generateStretch, MOST_DANGER } from '../core/modes/dungeon/descent/stretch';
import { dungeon } from '../core/modes/dungeon/mode';
import type { DungeonSetup } from '../core/modes/dungeon/position';
import type { Run } from '../core/modes/dungeon/testing/bots';
import { byRote, coached, isUnderWay, playThrough } from '../core/modes/dungeon/testing/descents';

const TIMED_RUNS = 100;
const PARTS = ['coach', 'rote', 'hardest', 'ends', 'tiers', 'stretches'];

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '1000' } },
  allowPositionals: true,
});
const runs = Number(values.runs);
const stranger = positionals.find((part) => !PARTS.includes(part));
if (!Number.isInteger(runs) || runs < 1 || stranger !== undefined) {
  console.error(
    stranger === undefined
      ? `--runs takes a whole number above 0, not "${values.runs}".`
      : `There is no part "${stranger}". Choose from ${listed(PARTS)}.`,
  );
  process.exit(2);
}

/** The heroes take the seeds in turn. */
function* descents(tier: number, count: number): Generator<DungeonSetup> {
  for (let seed = 1; seed <= count; seed++) {
    yield setUp(dungeon, String(seed), { descent: tier, hero: CALLINGS[seed % CALLINGS.length] });
  }
}

class Shares {
  private readonly counts = new Map<string, [hits: number, all: number]>();

  add(key: string, isHit: boolean): void {
    const [hits, all] = this.counts.get(key) ?? [0, 0];
    this.counts.set(key, [hits + Number(isHit), all + 1]);
  }

  get entries(): [key: string, share: number, all: number][] {
    return [...this.counts].map(([key, [hits, all]]) => [key, hits / all, all]);
  }

  toString(): string {
    return this.entries.map(([key, share]) => `${key} ${percent(share)}`).join(', ');
  }
}

function isWon({ last }: Run): boolean {
  return last.phase === 'victory';
}

function winsOf(
  title: string,
  setups: Iterable<DungeonSetup>,
  play: (setup: DungeonSetup) => Run,
): void {
  const [wins, floors] = [new Shares(), new Shares()];
  let [won, moves] = [0, 0];
  for (const setup of setups) {
    const run = play(setup);
    if (isUnderWay(run.last))
      console.log(`Seed ${setup.seed} is never finished, and counts as lost.`);
    wins.add('all', isWon(run));
    wins.add(setup.content.hero.title ?? '', isWon(run));
    const { depth } = placeOf(setup.content, run.last.room);
    setup.content.dungeons.forEach((_, floor) =>
      floors.add(String(floor + 1), !isWon(run) && depth === floor + 1),
    );
    if (!isWon(run)) continue;
    won++;
    moves += run.moves.length;
  }
  console.log(`${title} wins: ${String(wins)}.`);
  console.log(
    `  Falls on floor ${String(floors)}. A win takes ${Math.round(moves / (won || 1))} moves.`,
  );
}

function byCoach(setup: DungeonSetup): Run {
  return playThrough(setup, coached(setup));
}

function reportCoach(): void {
  const [picks, actions, forecasts] = [new Shares(), new Shares(), new Shares()];
  const times: number[] = [];
  winsOf('At tier 1 the coach', descents(1, runs), (setup) => {
    const standings: number[] = [];
    const run = playThrough(setup, (position) => {
      const before = Number(setup.seed) <= TIMED_RUNS ? process.cpuUsage() : undefined;
      const { choices, standing = 0 } = dungeonCoach.advise(position, setup, 'hint');
      const used = before && process.cpuUsage(before);
      if (used) times.push((used.user + used.system) / 1000);
      standings.push(standing);
      const move = choices[0]?.move ?? '';
      for (const id of position.pick?.items ?? []) picks.add(id, move === `take ${id}`);
      if (!position.fight) return move;
      const made = setup.content.items.find(({ id }) => move === `use ${id}`)?.kind ?? move;
      for (const kind of ['attack', 'defend', 'skill', 'potion', 'bomb', 'flee'])
        actions.add(kind, made === kind);
      return move;
    });
    for (const standing of standings)
      forecasts.add(`${20 * Math.min(4, Math.floor(5 * standing)) + 10}%:`, isWon(run));
    return run;
  });
  const ranking = picks.entries.sort((one, other) => other[1] - one[1]);
  const isRelic = ([id]: readonly [string, ...unknown[]]): boolean =>
    FOUND_RELICS.some((relic) => relic.id === id);
  const inWords = (some: typeof ranking): string =>
    some.map(([id, share, all]) => `${id} ${Math.round(100 * share)}% of ${all}`).join(', ');
  times.sort((one, other) => one - other);
  const at = (share: number): string =>
    (times[Math.floor(share * (times.length - 1))] ?? 0).toFixed(1);
  console.log(`  Its moves in battle: ${String(actions)}.`);
  console.log(`  Relics picked when offered: ${inWords(ranking.filter(isRelic))}.`);
  console.log(
    `  Knacks picked when offered: ${inWords(ranking.filter((entry) => !isRelic(entry)))}.`,
  );
  console.log(
    `  Won after a forecast of about ${forecasts.entries
      .sort()
      .map(([key, share]) => `${key} ${percent(share)}`)
      .join(', ')}.`,
  );
  console.log(
    `  A hint's processor time is ${at(0.5)} ms (median), ${at(0.99)} ms (99th percentile), ${at(1)} ms (slowest).`,
  );
}

function eventsOf({ content }: DungeonSetup): string[] {
  return content.dungeons.flatMap(({ rooms }) =>
    rooms.flatMap(({ events }) => events.flatMap(({ mark = [] }) => mark)),
  );
}

function reportEnds(): void {
  let [count, unsound, stuck, shared] = [0, 0, 0, 0];
  let before: string[] = [];
  for (let seed = 1; seed <= 10 * runs; seed++) {
    const setup = setUp(dungeon, String(seed), { descent: TIERS[seed % TIERS.length] });
    count++;
    if (checkStructure(setup.content).length + checkPlay(setup.content).length > 0) unsound++;
    const { last } = playThrough(setup, byRote(setup));
    if (last.phase === 'deadEnd' || isUnderWay(last)) stuck++;
    const events = eventsOf(setup);
    shared += events.filter((event) => before.includes(event)).length / events.length;
    before = events;
  }
  console.log(
    `Of ${count} seeds, the checker faults or warns of ${unsound}, and play by rote gets stuck in ${stuck}.`,
  );
  console.log(
    `  The maps of two runs share ${percent(shared / (count - 1))} of their events, on average.`,
  );
}

function reportStretches(): void {
  for (const boss of [false, true]) {
    const wins = new Shares();
    for (let seed = 1; seed <= runs; seed++) {
      const danger = 1 + ((seed - 1) % MOST_DANGER);
      const content = generateStretch({ seed: String(seed), danger, boss });
      wins.add(`${danger}:`, isWon(byCoach(setUp(dungeon, String(seed), {}, content))));
    }
    console.log(`A stretch ${boss ? 'with' : 'without'} a boss, by danger: ${String(wins)}.`);
  }
}

const wants = (part: string): boolean =>
  positionals.length > 0
    ? positionals.includes(part)
    : PARTS.indexOf(part) <= PARTS.indexOf('ends');
if (wants('coach')) reportCoach();
if (wants('rote'))
  winsOf('At tier 1 play by rote', descents(1, runs), (setup) => playThrough(setup, byRote(setup)));
if (wants('hardest')) winsOf('At tier 8 the coach', descents(8, runs), byCoach);
if (wants('ends')) reportEnds();
if (wants('tiers'))
  for (const tier of TIERS) winsOf(`At tier ${tier} the coach`, descents(tier, runs), byCoach);
if (wants('stretches')) reportStretches();
