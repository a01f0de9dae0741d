// How long the raid's coach takes, in processor time, and how often it is exact.
import { existsSync, readFileSync } from 'node:fs';
import type { Advice, Coach, Effort } from '../core/study/coach';
import { newGame, play, setUp, type Game } from '../core/game/game';
import { seedRandom, takeDice } from '../core/game/random';
import { reviewGame } from '../core/study/review';
import { offersOf } from '../core/game/situation';
import { counted, percent } from '../core/game/words';
import { raidCoach } from '../core/modes/raid/classic/coach/coach';
import { BUILT_INS, builtInScenario } from '../core/modes/raid/content/scenarios';
import { raid } from '../core/modes/raid/mode';
import { BEGIN } from '../core/modes/raid/classic/moves';
import { LIMITS, type Scenario } from '../core/modes/raid/content/scenario';
import { horde } from '../core/modes/raid/testing/horde';

const coach: Coach = raidCoach;
/** One move in this many is any action on offer, in place of the coach's. */
const SLIP = 10;

const THREAD_CLOCK = '/proc/thread-self/schedstat';

/** On Linux, this thread's own time: the compiler and the collector work beside it, and nobody waits for them. */
function processorMs(): number {
  if (existsSync(THREAD_CLOCK)) return parseInt(readFileSync(THREAD_CLOCK, 'utf8')) / 1e6;
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function onThread<Result>(work: () => Result): [Result, number] {
  const before = processorMs();
  return [work(), Math.round(processorMs() - before)];
}

function begun(scenario: string, content?: Scenario): Game {
  const game = newGame(raid, setUp(raid, 'bench', { scenario }, content), { id: 'bench', at: 0 });
  return play(game, BEGIN, 0) ?? game;
}

function ask({ position, setup }: Game, effort: Effort = 'hint'): [Advice, number] {
  return onThread(() => coach.advise(position, setup, effort));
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
  const [, review] = onThread(() => reviewGame(played, coach));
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

/** A thousand moves of the obvious attack, with slips, against a boss who lasts. */
function longReview(): number {
  const lich = builtInScenario('lich-king');
  const bosses = lich.bosses.map((boss) => ({ ...boss, hp: 20_000 }));
  const party = lich.party.map((member) => ({ ...member, hp: 5000 }));
  const dice = takeDice(seedRandom('long'));
  let game = begun('lich-king', { ...lich, bosses, party });
  while (game.cursor < 1000) {
    const offers = offersOf(game);
    const offer = dice.pick(dice.chance(1, SLIP) ? offers : offers.slice(0, 1));
    const next = play(game, offer.move, 0);
    if (!next) throw new Error('The long battle ended early.');
    game = next;
  }
  return onThread(() => reviewGame(game, coach))[1];
}

console.table(Object.fromEntries(BUILT_INS.map(({ id }) => [id, measure(id)])));
console.log(`A review of 1,000 moves: ${longReview()} ms.`);
for (const whom of ['target', 'all'] as const) {
  const [{ choices, summary }, time] = ask(begun('lich-king', horde(LIMITS.script, [whom])));
  console.log(
    `100 a side, attack;${whom}: ${time} ms, ${counted(choices.length, 'action')} valued. ${summary}`,
  );
}
console.log(
  `Peak memory of this process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB.`,
);
