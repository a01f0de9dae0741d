import { beatIn, floorAfter, stagesOf, type Matchup } from './matchup';

/** The health that a whole challenge costs a hero who always plays to lose the least, and cannot fall. */
export interface Toll {
  readonly mean: number;
  readonly variance: number;
}

const TACTICS = ['fight', 'charge', 'parry'] as const;

function moments(rolls: readonly number[]): readonly [mean: number, meanSquare: number] {
  let [sum, squares] = [0, 0];
  for (const roll of rolls) [sum, squares] = [sum + roll, squares + roll * roll];
  return [sum / rolls.length, squares / rolls.length];
}

/** Exact, without the last word. The generator matches creatures by it, so seeds depend on it. */
export function tollOf(matchup: Matchup): Toll {
  const { start, rhythm, isQuick, furyAt } = matchup;
  const stages = stagesOf(matchup);
  const rounds = Array.from({ length: stages.count }, (_, stage) => {
    const beat = beatIn(rhythm, stage);
    const options = (isFurious: boolean) =>
      TACTICS.map((tactic) => ({
        dealt: matchup.dealt(tactic, beat),
        wound: moments(matchup.taken(tactic, beat, isFurious)),
      }));
    const calm = options(false);
    const furious = furyAt > 0 ? options(true) : calm;
    return { stage, next: stages.of(stage + 1), floor: floorAfter(stage), calm, furious };
  });
  // A parry leads to the next stage at the same health, so the rhythm is gone through twice.
  const order = [...rounds.filter(({ floor }) => floor === 0).reverse(), ...rounds.toReversed()];
  const means = new Float64Array((start + 1) * stages.count).fill(Infinity);
  const squares = new Float64Array(means.length);
  for (let health = 1; health <= start; health++) {
    for (const { stage, next, floor, calm, furious } of order) {
      const at = health * stages.count + stage;
      for (const { dealt, wound } of health <= furyAt ? furious : calm) {
        let [mean, square] = [0, 0];
        for (const damage of dealt) {
          const left = Math.max(floor, health - damage);
          if (left === 0 && !isQuick) continue;
          const later = left === 0 ? 0 : (means[left * stages.count + next] ?? 0);
          mean += wound[0] + later;
          square += wound[1] + 2 * wound[0] * later + (squares[left * stages.count + next] ?? 0);
        }
        if (mean / dealt.length < (means[at] ?? 0)) {
          means[at] = mean / dealt.length;
          squares[at] = square / dealt.length;
        }
      }
    }
  }
  const mean = means[start * stages.count] ?? 0;
  return { mean, variance: Math.max(0, (squares[start * stages.count] ?? 0) - mean * mean) };
}
