import { countBy, groupBy, mapValues, sortBy, sum, uniq } from 'es-toolkit';
import { setUp } from '../../core/game/game';
import { isWon } from '../../core/game/play-out';
import { seedRandom, takeDice } from '../../core/game/random';
import { percent } from '../../core/game/words';
import { supposing } from '../../core/modes/dungeon/classic/battle/battle';
import { shownMove } from '../../core/modes/dungeon/classic/battle/bout';
import { appraiserFor } from '../../core/modes/dungeon/classic/coach/ahead/appraisal';
import { dungeonCoach } from '../../core/modes/dungeon/classic/coach/coach';
import { ATTACK, DEFEND } from '../../core/modes/dungeon/classic/moves';
import type { DungeonSetup } from '../../core/modes/dungeon/classic/position';
import { begin } from '../../core/modes/dungeon/classic/rules';
import { monsterIn, placeOf } from '../../core/modes/dungeon/content/atlas';
import { checkPlay } from '../../core/modes/dungeon/content/check/play';
import { checkStructure } from '../../core/modes/dungeon/content/check/structure';
import { CALLINGS, TIERS } from '../../core/modes/dungeon/descent/choices';
import { dungeon } from '../../core/modes/dungeon/mode';
import {
  builder,
  byRote,
  coached,
  newcomer,
  playThrough,
  type Player,
} from '../../core/modes/dungeon/testing/descents';
import { timed } from '../timed';
import {
  audited,
  calibrationOf,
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
      const shown =
        fight && shownMove(supposing(run.positions[index] ?? run.position, setup.content));
      return {
        ...hint,
        move,
        kind,
        shown,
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
  const plainMoves = rounds.filter(({ move }) => move === ATTACK || move === DEFEND);
  const usual = Object.values(groupBy(plainMoves, ({ shown }) => shown ?? '')).map((own) =>
    Math.max(...Object.values(countBy(own, ({ move }) => move))),
  );
  console.log(
    `The shown move predicts ${percent(sum(usual) / plainMoves.length)} of the choices between attack and defence.`,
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

function bots(seeds: readonly string[]): void {
  for (const tier of [1, 8]) {
    console.table({
      [`by rote, tier ${tier}`]: winsBy(byRote, seeds, tier),
      newcomer: winsBy(newcomer, seeds, tier),
      builder: winsBy(builder, seeds, tier),
    });
  }
}

const BUILDS = {
  guard: [
    'hedgehog',
    'bin-lid',
    'grudge-book',
    'umbrella',
    'wet-blanket',
    'long-johns',
    'thick-skin',
    'costs',
    'slip',
    'repeat',
    'sit-tight',
  ],
  poison: ['wallpaper', 'rusty-nail', 'pickle-jar', 'toad', 'grapes', 'crisis', 'ether', 'repeat'],
  skills: [
    'stewed-tea',
    'metronome',
    'swear-jar',
    'trumpet',
    'apron',
    'tin-opener',
    'pawn-ticket',
    'final-demand',
    'cosh',
    'low-blow',
    'cased',
    'crisis',
  ],
  blows: [
    'spare-die',
    'horseshoe',
    'encore',
    'gong',
    'last-straw',
    'bad-manners',
    'cursed-sword',
    'strong-arm',
    'early-worm',
    'wind-up',
  ],
};

/** How each hero fares who collects one kind of thing, at tier 4. */
function builds(seeds: readonly string[]): void {
  printRows(Object.keys(BUILDS) as (keyof typeof BUILDS)[], (name) =>
    winsBy((setup) => builder(setup, BUILDS[name]), seeds, 4),
  );
}

/** Looks for five items that take all the risk out of the last floor's boss, at tier 4. */
function combinations(seeds: readonly string[]): void {
  const tried = seeds.map((seed) => {
    const { content } = descentOf(String(Number(seed) % 30), 4);
    const items = takeDice(seedRandom(seed))
      .shuffle(content.items.filter(({ kind }) => kind === 'relic' || kind === 'skill'))
      .slice(0, 5);
    const { hero } = begin({ seed, content, options: { name: '' } });
    const pack = uniq([...hero.pack, ...items].map(({ id }) => id)).map((id) => ({ id, count: 1 }));
    const boss = monsterIn(content, content.dungeons.at(-1)?.rooms.at(-1)?.id ?? '');
    const { loss } = appraiserFor(
      { ...hero, ap: hero.ap + 4, dp: hero.dp + 1, pack },
      content,
    )(boss);
    return {
      hero: content.hero.title,
      items: items.map(({ id }) => id).join(),
      boss: boss.id,
      loss: Math.round(loss),
    };
  });
  const safest = sortBy(tried, ['loss']);
  console.table([...safest.slice(0, 8), safest[Math.floor(safest.length / 2)]]);
}

export const report: Report = {
  tiers: { seeds: 60, print: (seeds) => printRows([1, 8], (tier) => winsBy(coached, seeds, tier)) },
  bots: { seeds: 300, print: bots },
  coach: { seeds: 60, from: 1, print: coach },
  audit: { seeds: 10_000, from: 1, print: audit },
  builds: { seeds: 300, print: builds },
  combinations: { seeds: 3000, print: combinations },
};
