import { countBy, groupBy, mapValues, range } from 'es-toolkit';
import { setUp } from '../../core/game/game';
import { isWon } from '../../core/game/play-out';
import { percent } from '../../core/game/words';
import { dungeonCoach } from '../../core/modes/dungeon/classic/coach/coach';
import type { DungeonSetup } from '../../core/modes/dungeon/classic/position';
import { placeOf } from '../../core/modes/dungeon/content/atlas';
import { checkPlay } from '../../core/modes/dungeon/content/check/play';
import { checkStructure } from '../../core/modes/dungeon/content/check/structure';
import { CALLINGS, TIERS } from '../../core/modes/dungeon/descent/choices';
import { generateStretch, MOST_DANGER } from '../../core/modes/dungeon/descent/stretch';
import { dungeon } from '../../core/modes/dungeon/mode';
import {
  byRote,
  coached,
  playThrough,
  type Player,
} from '../../core/modes/dungeon/testing/descents';
import { timed } from '../timed';
import {
  audited,
  calibrationOf,
  dealtTo,
  printRows,
  shareOf,
  spreadOf,
  winsIn,
  type Report,
} from './report';

/** The heroes take the seeds in turn. */
function descentOf(seed: string, tier: number): DungeonSetup {
  return setUp(dungeon, seed, {
    descent: tier,
    hero: CALLINGS[Number(seed) % CALLINGS.length],
  }) as DungeonSetup;
}

function winsBy(
  playerOf: (setup: DungeonSetup) => Player,
  seeds: readonly string[],
  tier: number,
): object {
  const runs = seeds.map((seed) => {
    const setup = descentOf(seed, tier);
    const run = playThrough(setup, playerOf(setup));
    return {
      ...run,
      hero: setup.content.hero.title ?? '',
      floor: placeOf(setup.content, run.position.room).depth,
    };
  });
  const falls = countBy(
    runs.filter((run) => !isWon(run)),
    ({ floor }) => `falls on ${floor}`,
  );
  return {
    ...winsIn(runs),
    ...mapValues(
      groupBy(runs, ({ hero }) => hero),
      (own) => shareOf(own, isWon),
    ),
    ...mapValues(falls, (count) => percent(count / runs.length)),
  };
}

function coach(seeds: readonly string[]): void {
  const turns = seeds.flatMap((seed) => {
    const setup = descentOf(seed, 1);
    const hints: { ms: number; said: number }[] = [];
    const run = playThrough(setup, (position) => {
      const { result, ms } = timed(() => dungeonCoach.advise(position, setup, 'hint'));
      hints.push({ ms, said: result.standing ?? 0 });
      return result.choices[0]?.move;
    });
    return hints.map((hint, index) => {
      const move = run.moves[index] ?? '';
      const kind = setup.content.items.find(({ id }) => move === `use ${id}`)?.kind ?? move;
      const { fight, pick } = run.positions[index] ?? run.position;
      return {
        ...hint,
        move,
        kind,
        isFighting: Boolean(fight),
        offered: pick?.items ?? [],
        isWon: isWon(run),
      };
    });
  });
  const rounds = turns.filter(({ isFighting }) => isFighting);
  const picks = turns.flatMap(({ offered, move }) =>
    offered.map((id) => ({ id, isTaken: move === `take ${id}` })),
  );
  console.table(
    mapValues(
      countBy(rounds, ({ kind }) => kind),
      (count) => percent(count / rounds.length),
    ),
  );
  console.table(
    mapValues(
      groupBy(picks, ({ id }) => id),
      (own) => ({ offered: own.length, taken: shareOf(own, ({ isTaken }) => isTaken) }),
    ),
  );
  console.table(calibrationOf(turns));
  console.table(spreadOf(turns.map(({ ms }) => ms)));
}

function faultsOf(setup: DungeonSetup): string[] {
  const findings = [...checkStructure(setup.content), ...checkPlay(setup.content)];
  const { position, outcome } = playThrough(setup, byRote(setup));
  const isStuck = !outcome || position.phase === 'deadEnd';
  return [
    ...findings.map(({ message }) => message),
    ...(isStuck ? ['play by rote gets stuck'] : []),
  ];
}

function audit(seeds: readonly string[]): void {
  console.table(
    audited(seeds, (seed) => descentOf(seed, 1 + (Number(seed) % TIERS.length)), faultsOf),
  );
}

function stretches(seeds: readonly string[]): void {
  const winsAt = (danger: number, boss: boolean): string =>
    shareOf(dealtTo(seeds, danger - 1, MOST_DANGER), (seed) => {
      const setup = setUp(
        dungeon,
        seed,
        {},
        generateStretch({ seed, danger, boss }),
      ) as DungeonSetup;
      return isWon(playThrough(setup, coached(setup)));
    });
  printRows(range(1, MOST_DANGER + 1), (danger) => ({
    plain: winsAt(danger, false),
    boss: winsAt(danger, true),
  }));
}

export const report: Report = {
  tiers: {
    seeds: 1000,
    print: (seeds) => printRows(TIERS, (tier) => winsBy(coached, seeds, tier)),
  },
  rote: { seeds: 1000, from: 1, print: (seeds) => console.table(winsBy(byRote, seeds, 1)) },
  coach: { seeds: 1000, from: 1, print: coach },
  audit: { seeds: 10_000, from: 1, print: audit },
  stretches: { seeds: 1000, from: 1, print: stretches },
};
