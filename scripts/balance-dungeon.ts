// How often each bot finishes the built-in campaign, where the others fall, and how long hints take.
import { parseArgs } from 'node:util';
import { setUp } from '../core/game/game';
import { outcomeOf } from '../core/game/outcome';
import { percent } from '../core/game/words';
import { dungeonCoach } from '../core/modes/dungeon/coach';
import { dungeon } from '../core/modes/dungeon/mode';
import { runBot, type Temper } from '../core/modes/dungeon/testing/bots';

const COACHED_RUNS = 30;

const { values } = parseArgs({ options: { runs: { type: 'string', default: '1000' } } });
const runs = Number(values.runs);
if (!Number.isInteger(runs) || runs < 1) {
  console.error(`--runs takes a whole number above 0, not "${values.runs}".`);
  process.exit(2);
}

function report(temper: Temper): void {
  const fates = new Map<string, number>();
  let [wins, winningMoves] = [0, 0];
  for (let seed = 1; seed <= runs; seed++) {
    const { last, moves } = runBot(temper, String(seed));
    const outcome = outcomeOf({
      mode: dungeon,
      position: last,
      setup: setUp(dungeon, String(seed)),
    });
    const fate = `${outcome?.kind ?? ''}: ${outcome?.title ?? ''}`;
    fates.set(fate, (fates.get(fate) ?? 0) + 1);
    if (outcome?.kind !== 'won') continue;
    wins++;
    winningMoves += moves.length;
  }
  const length = wins > 0 ? `, in ${Math.round(winningMoves / wins)} moves on average` : '';
  console.log(`The ${temper} bot finishes ${percent(wins / runs)} of ${runs} runs${length}.`);
  for (const [fate, count] of [...fates].sort(([, one], [, other]) => other - one)) {
    console.log(`${String(count).padStart(6)}  ${fate}`);
  }
}

/** A fight's first hint solves all of it; later ones only look the answer up. */
function timeHints(): void {
  const times: number[] = [];
  let exact = 0;
  for (let seed = 1; seed <= Math.min(runs, COACHED_RUNS); seed++) {
    const setup = setUp(dungeon, String(seed));
    runBot('careful', setup.seed).positions.forEach((position, index, positions) => {
      if (position.phase !== 'fighting' || positions[index - 1]?.fight) return;
      const before = process.cpuUsage();
      if (dungeonCoach.advise(position, setup, 'hint').certainty === 'exact') exact++;
      const { user, system } = process.cpuUsage(before);
      times.push((user + system) / 1000);
    });
  }
  times.sort((one, other) => one - other);
  const at = (share: number): string =>
    (times[Math.floor(share * (times.length - 1))] ?? 0).toFixed(0);
  console.log(
    `A fight's first hint is exact in ${exact} of ${times.length} fights, and its processor time is ${at(0.5)} ms (median), ${at(0.95)} ms (95th percentile), ${at(1)} ms (slowest).`,
  );
}

report('careful');
report('reckless');
timeHints();
