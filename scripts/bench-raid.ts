// How long the raid's coach takes, in processor time, and how often it is exact.
import type { Advice, Coach, Effort } from '../core/game/coach';
import { newGame, play, setUp, type Game } from '../core/game/game';
import { seedRandom, takeDice } from '../core/game/random';
import { judgeMoves, summariseReview } from '../core/game/review';
import { counted, percent } from '../core/game/words';
import { raidCoach } from '../core/modes/raid/coach';
import { builtInScenario, SCENARIOS } from '../core/modes/raid/content/scenarios';
import { raid } from '../core/modes/raid/mode';
import { BEGIN } from '../core/modes/raid/moves';
import { LIMITS, type Scenario } from '../core/modes/raid/scenario';

const coach: Coach = raidCoach;
/** One move in this many is any action on offer, in place of the coach's. */
const SLIP = 10;

function timed<Result>(work: () => Result): [Result, number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, Math.round((user + system) / 1000)];
}

function begun(scenario: string, content?: Scenario): Game {
  const game = newGame(raid, setUp(raid, 'bench', { scenario }, content), { id: 'bench', at: 0 });
  return play(game, BEGIN, 0) ?? game;
}

function ask({ position, setup }: Game, effort: Effort = 'hint'): [Advice, number] {
  return timed(() => coach.advise(position, setup, effort));
}

function measure(scenario: string): Record<string, string | number> {
  const dice = takeDice(seedRandom(scenario));
  const hints: [Advice, number][] = [];
  let game = begun(scenario);
  for (let next: Game | undefined = game; next;) {
    game = next;
    const hint = ask(game);
    const [best] = hint[0].choices;
    if (!best) break;
    hints.push(hint);
    const slips = dice.chance(1, SLIP);
    next = play(game, slips ? dice.pick(hint[0].choices).move : best.move, 0);
  }
  // A copy of the setup, so that the review remembers nothing from the hints.
  const played = { ...game, setup: { ...game.setup } };
  const [, review] = timed(() => summariseReview(played, coach, [...judgeMoves(played, coach)]));
  const times = hints.map(([, time]) => time).sort((one, other) => one - other);
  const exact = hints.filter(([{ certainty }]) => certainty === 'exact');
  return {
    'first hint': hints[0]?.[0].choices[0]?.figure ?? '',
    hints: hints.length,
    exact: percent(exact.length / hints.length),
    'median ms': times[times.length >> 1] ?? 0,
    'slowest ms': times.at(-1) ?? 0,
    'review ms': review,
  };
}

/** The Lich King at the limits of a scenario, with the longest script of one kind of line. */
function horde(whom: 'target' | 'all'): Scenario {
  const lich = builtInScenario('lich-king');
  const side = [...Array(LIMITS.side).keys()];
  const figures = { attack: 4, defense: 0, heal: 0, mana: 0, multiAttack: 3 };
  return {
    ...lich,
    party: side.map((at) => ({
      className: 'Priest',
      name: `M${at}`,
      attack: 9,
      defense: 3,
      heal: 8,
    })),
    bosses: side.map((at) => ({ ...figures, name: `B${at}` })),
    bossScript: Array.from({ length: LIMITS.script }, (_, at) => ({
      ...{ actor: `B${at % LIMITS.side}`, verb: 'attack', whom },
    })),
  };
}

console.table(Object.fromEntries(SCENARIOS.map(({ id }) => [id, measure(id)])));
for (const whom of ['target', 'all'] as const) {
  const [{ choices, summary }, time] = ask(begun('lich-king', horde(whom)));
  console.log(
    `100 a side, attack;${whom}: ${time} ms, ${counted(choices.length, 'action')} valued. ${summary}`,
  );
}
console.log(
  `Peak memory of this process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB.`,
);
