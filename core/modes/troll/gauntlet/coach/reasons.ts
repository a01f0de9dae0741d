// Why one action is worse than another. Every figure is read from the dice or from the solver.
import { meanBy, sumBy } from 'es-toolkit';
import { counted, percent } from '../../../../game/words';
import type { Choice, Comparison, Explanation } from '../../../../study/coach';
import {
  attackOf,
  BLOWS,
  facesOf,
  harmOf,
  keptByRunning,
  oddsOf,
  resultOf,
  SIDES,
  type Blow,
  type Bout,
  type Face,
} from '../blows';
import { isChief } from '../chiefs';
import { actionOf } from '../commands';
import type { Gauntlet } from '../content';
import { boutOf, heldOf, nightsAfter, owedOf, type Position } from '../position';
import { characterOf, nameOf } from '../trolls';

type Why = Pick<Explanation, 'reason' | 'hint'>;

interface Stakes {
  readonly bout: Bout;
  readonly name: string;
  readonly heroHealth: number;
  readonly held: number;
  /** What running banks, and what is still owed after that. */
  readonly kept: number;
  readonly owed: number;
  readonly nightsLeft: number;
  /** The debt was paid before tonight, so only the score is at stake. */
  readonly isPaid: boolean;
}

/** A blow with what its die does here. `dealt` and `taken` are means. */
interface Weighed extends Choice {
  readonly blow: Blow;
  readonly fells: number;
  readonly dies: number;
  readonly dealt: number;
  readonly taken: number;
}

/** A difference in mean damage below this explains nothing. */
const TELLING = 0.5;

function weigh(blow: Blow, choice: Choice, { bout, heroHealth }: Stakes): Weighed {
  const mean = (of: (face: Face) => number): number =>
    sumBy(facesOf(blow, bout), (face) => of(face)) / SIDES;
  return {
    ...choice,
    blow,
    ...oddsOf(blow, bout, heroHealth),
    dealt: mean(({ dealt, mended }) => Math.min(dealt, bout.trollHealth) - mended),
    taken: mean((face) => Math.min(harmOf(face), heroHealth)),
  };
}

function inSix(faces: number): string {
  if (faces === SIDES) return 'every time';
  return faces === 0 ? 'never' : `${counted(faces, 'time')} in ${SIDES}`;
}

const rounded = (mean: number): string => String(Number(mean.toFixed(1)));

function ranTooSoon(played: Choice, best: Weighed, stakes: Stakes): Why {
  const { name, held, kept, owed, nightsLeft } = stakes;
  if (stakes.isPaid) {
    return {
      reason: `The win was safe, and dying could cost only the ${held} gold in hand. ${best.label} gets you killed ${inSix(best.dies)}, and ${name} has ${isChief(stakes.bout.troll) ? 'the crown, which doubles your score' : `${stakes.bout.troll.hoard} gold more`}.`,
      hint: 'What would dying cost you here?',
    };
  }
  if (played.value === 0) {
    return {
      reason: `Running leaves you ${owed} short, with ${nightsLeft === 0 ? 'no night left' : 'no way to find it'}. ${best.label} still wins ${percent(best.value)} of the time.`,
      hint: 'What happens to the game if this night ends now?',
    };
  }
  const left = `${kept < held ? `Running in mid-fight costs ${held - kept} gold, and` : 'Running'} leaves ${owed} to find in ${counted(nightsLeft, 'night')}.`;
  if (held === 0) {
    return {
      reason: `You ran with nothing in hand, and so with nothing to lose. That throws away a night, and leaves ${owed} to find in ${counted(nightsLeft, 'night')}.`,
      hint: 'What would dying cost you here?',
    };
  }
  const felling = best.fells > 0 ? ` and fells ${name} ${inSix(best.fells)}` : '';
  return best.dies === 0
    ? {
        reason: `You ran too soon: ${best.label} cannot get you killed this round${felling}. ${left}`,
        hint: 'Can every blow here get you killed?',
      }
    : {
        reason: `${left} That is worth a risk: ${best.label} gets you killed ${inSix(best.dies)}${felling}, and you have ${held} gold to lose.`,
        hint: 'Weigh what you hold against what you would still have to find.',
      };
}

function stayedTooLong(played: Weighed, stakes: Stakes): Why {
  const { bout, name, held, kept, owed, nightsLeft } = stakes;
  const keptLater = keptByRunning(held, { ...bout, round: bout.round + 1 });
  // A blow that cannot kill is only worse than running where it is the first of a fight.
  const risk =
    played.dies > 0
      ? `${played.label} gets you killed ${inSix(played.dies)}, with ${held} gold in hand.`
      : `${played.label} starts a fight with ${name} when you have ${stakes.heroHealth} health, and running from it will cost ${kept - keptLater} of your ${held} gold.`;
  if (stakes.isPaid)
    return {
      reason: `${risk} Running now adds ${kept} to your score.`,
      hint: 'Weigh what you hold against what this troll has.',
    };
  return owed <= 0
    ? { reason: `You held enough to win. ${risk}`, hint: 'Add what you hold to the bank.' }
    : {
        reason: `${risk} Running now banks ${kept}, and leaves ${owed} to find in ${counted(nightsLeft, 'night')}.`,
        hint: 'Weigh what you hold against what you would still have to find.',
      };
}

/** The chance of felling the troll with this blow, or with the likeliest in the next round. */
function fellsInTwo(blow: Blow, { bout, heroHealth }: Stakes): number {
  return meanBy(facesOf(blow, bout), (face) => {
    const result = resultOf(face, bout, heroHealth);
    if (result !== 'goesOn') return Number(result === 'fells');
    const health = heroHealth - harmOf(face);
    const trollHealth = bout.trollHealth - face.dealt + face.mended;
    const next = { ...bout, trollHealth, round: bout.round + 1 };
    return Math.max(...BLOWS.map((each) => oddsOf(each, next, health).fells)) / SIDES;
  });
}

function compareBlows(played: Weighed, best: Weighed, stakes: Stakes): Why {
  const { bout, name, heroHealth } = stakes;
  const attack = attackOf(bout);
  if (played.blow === 'parry' && attack === 0) {
    return {
      reason: `There was no attack to parry, so this wastes a free blow at ${name}.`,
      hint: `What is ${name} about to do?`,
    };
  }
  if (played.dies > best.dies) {
    return {
      reason: `On ${heroHealth} health, ${played.label} gets you killed ${inSix(played.dies)}, and ${best.label} ${inSix(best.dies)}.`,
      hint: 'Count the faces on which you die.',
    };
  }
  if (best.fells > played.fells) {
    const means = `On average they deal ${rounded(best.dealt)} and ${rounded(played.dealt)}.`;
    return {
      reason: `${best.label} fells ${name} ${inSix(best.fells)}, and ${played.label} ${inSix(played.fells)}.${best.dealt - played.dealt >= TELLING ? ` ${means}` : ''}`,
      hint: `Which faces do ${bout.trollHealth} damage or more?`,
    };
  }
  if (played.taken - best.taken >= TELLING) {
    return {
      reason: `Against an attack of ${attack}, ${played.label} costs you ${rounded(played.taken)} health on average, and ${best.label} ${rounded(best.taken)}.`,
      hint: 'Your health has to last the night. Which blow spends the least?',
    };
  }
  const next = attackOf({ ...bout, round: bout.round + 1 });
  if (best.dealt - played.dealt >= TELLING) {
    return {
      reason: `${played.label} is too slow: it takes ${rounded(played.dealt)} off ${name} on average, and ${best.label} ${rounded(best.dealt)}.`,
      hint: 'How many more rounds of this can you afford?',
    };
  }
  const slower = fellsInTwo(played.blow, stakes);
  const faster = fellsInTwo(best.blow, stakes);
  if (percent(faster) !== percent(slower) && faster > slower) {
    return {
      reason: `${best.label} lets you fell ${name} by the next round ${percent(faster)} of the time, and ${played.label} ${percent(slower)}.`,
      hint: 'What does each face leave you needing in the next round?',
    };
  }
  const damage = ({ blow, label }: Weighed): string =>
    `${label} deals ${facesOf(blow, bout)
      .map(({ dealt }) => dealt)
      .join('-')}`;
  return {
    reason: `${damage(played)}, and ${damage(best)}. With ${name} on ${bout.trollHealth} and an attack of ${next} to follow, the second leaves you the easier round.`,
    hint: 'What does each face leave you needing in the next round?',
  };
}

/** The troll's habit, where it spoils the blow played or helps the better one. */
function habitClause(played: Weighed, best: Weighed, { bout }: Stakes): string {
  const { name, rule, rage } = characterOf(bout.troll).habit;
  const worth = (faces: Face[]): number =>
    faces.reduce((sum, face) => sum + face.dealt - harmOf(face) - face.mended, 0);
  const effectOn = ({ blow }: Weighed): number =>
    worth(facesOf(blow, bout)) - worth(facesOf(blow, bout, { name, rule, rage }));
  return effectOn(best) > effectOn(played)
    ? ` Mind the habit: ${rule.replace(/^./, (first) => first.toLowerCase())}`
    : '';
}

function whyWorse({ played, best }: Comparison, stakes: Stakes): Why {
  const [playedBlow, bestBlow] = [played, best].map((choice) => {
    const action = actionOf(choice.move);
    return action && action !== 'run' ? weigh(action, choice, stakes) : undefined;
  });
  if (playedBlow && bestBlow) {
    const { reason, hint } = compareBlows(playedBlow, bestBlow, stakes);
    return { reason: reason + habitClause(playedBlow, bestBlow, stakes), hint };
  }
  if (playedBlow) return stayedTooLong(playedBlow, stakes);
  if (bestBlow) return ranTooSoon(played, bestBlow, stakes);
  throw new RangeError('Running cannot be worse than running.');
}

export function explain(
  position: Position,
  gauntlet: Gauntlet,
  comparison: Comparison,
): Explanation {
  const bout = boutOf(position, gauntlet);
  const held = heldOf(position, gauntlet);
  const kept = keptByRunning(held, bout);
  const stakes = {
    bout,
    held,
    kept,
    name: nameOf(bout.troll),
    heroHealth: position.heroHealth,
    owed: owedOf(position, gauntlet) - kept,
    nightsLeft: nightsAfter(position, gauntlet),
    isPaid: owedOf(position, gauntlet) <= 0,
  };
  return { ...whyWorse(comparison, stakes), where: `Night ${position.night + 1}, ${stakes.name}` };
}
