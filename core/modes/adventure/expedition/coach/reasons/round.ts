import { mean } from 'es-toolkit';
import type { Move } from '../../../../../game/setup';
import { capitalised } from '../../../../../game/words';
import { plain } from '../../../../../messages/grammar';
import type { Comparison, Explanation } from '../../../../../study/coach';
import { challengeAt, prizeAt, type World } from '../../../content/world';
import { prizeAtStake } from '../../../rules';
import { forecast, matchupAt, tacticsIn } from '../../combat';
import { beatIn } from '../../matchup';
import { moveOf } from '../../moves';
import type { Position } from '../../position';
import { TIME, type Tactic } from '../../terms';
import { describeRange, describeWord } from '../../words/descriptions';

const NAMES: Record<Tactic, string> = {
  fight: 'a plain blow',
  charge: 'a charge',
  parry: 'a parry',
  throw: 'the last word',
};

/** Chances that differ by less than this are not what told two tactics apart. */
const TELLING = 0.15;

const often = (chance: number): string =>
  chance === 1 ? 'for certain' : `${Math.round(100 * chance)}% of the time`;

/** What there is to say of one round of a challenge. */
function roundAt(world: World, position: Position) {
  const { room, round, carried } = position;
  const challenge = challengeAt(world, room);
  const { rhythm } = matchupAt(world, position);
  const prize = prizeAtStake(challenge, carried);
  const last = carried.slice(-1).map((word) => prizeAt(world, word));
  return {
    ...position,
    name: challenge.creature.name,
    beat: beatIn(rhythm, round),
    later: beatIn(rhythm, round + 1),
    loss: prize === undefined ? 'ends the game' : `costs you “${prizeAt(world, prize).word}”`,
    word: last.map((word) => `“${word.word}” (${plain(describeWord(word))})`).join(),
    of: (tactic: Tactic) => forecast(world, position, tactic),
  };
}
type Round = ReturnType<typeof roundAt>;

function onLeaving(
  { name, creatureHealth, round, health, daylight, of }: Round,
  best: Tactic,
): string {
  const { fells, falls } = of(best);
  const prospect =
    fells > 0
      ? `${NAMES[best]} would have finished it ${often(fells)}`
      : falls === 0
        ? `on ${health} health you were safe for another round with ${NAMES[best]}`
        : `${NAMES[best]} would have left you standing ${often(1 - falls)}`;
  const undone = round > 0 ? ', and undoes all your blows' : '';
  return `${capitalised(name)} had ${creatureHealth} health, and ${prospect}. Leaving takes ${TIME.abandon} of your ${daylight} daylight${undone}.`;
}

function onStaying(
  { name, health, creatureHealth, beat, loss, daylight, word, of }: Round,
  played: Tactic,
): string {
  const { falls, taken } = of(played);
  const price = played === 'throw' ? `cost you ${word}` : `cost you ${describeRange(taken)} more`;
  const danger =
    falls > 0
      ? `On ${health} health, ${NAMES[played]} into this ${beat} from ${name} fells you ${often(falls)}, and that ${loss}.`
      : `You had ${health} health, ${name} had ${creatureHealth}, and ${NAMES[played]} would ${price}.`;
  return `${danger} With ${daylight} daylight you could still leave.`;
}

function onTactic(round: Round, played: Tactic, best: Tactic): string {
  const { name, beat, later, health, creatureHealth, loss, word, of } = round;
  const ours = of(played);
  const better = of(best);
  const Played = capitalised(NAMES[played]);
  const Name = capitalised(name);
  if (ours.falls > better.falls && (better.falls === 0 || ours.falls - better.falls > TELLING)) {
    const safer =
      better.fells === 1
        ? 'you would have won there and then'
        : better.falls === 0
          ? 'you could not have fallen'
          : `it is ${Math.round(100 * better.falls)}%`;
    return `On ${health} health, ${NAMES[played]} into this ${beat} from ${name} fells you ${often(ours.falls)}, and that ${loss}. With ${NAMES[best]} ${safer}.`;
  }
  if (played === 'throw') {
    const other =
      better.fells > TELLING
        ? `finished ${name} ${often(better.fells)}`
        : `cost ${describeRange(better.taken)} health`;
    return `You gave up ${word} for ${describeRange(ours.dealt)} damage and no answer to a ${beat} from ${name}. ${capitalised(NAMES[best])} would have ${other}, and kept the word.`;
  }
  if (better.fells - ours.fells > TELLING) {
    const instead = ours.fells > 0 ? `does so ${often(ours.fells)}` : 'could not';
    return `${Name} had ${creatureHealth} health left: ${NAMES[best]} finishes it ${often(better.fells)}. ${Played} ${instead}, and the ${beat} then does ${describeRange(ours.taken)}.`;
  }
  if (best === 'throw') {
    return `${Name} had a ${beat} coming, which does ${describeRange(ours.taken)} after ${NAMES[played]}. The last word would have done ${describeRange(better.dealt)} and had no answer.`;
  }
  if (mean(ours.taken) > mean(better.taken)) {
    const needless = better.fells > TELLING ? `, which finishes it ${often(better.fells)}` : '';
    return `${Name} had a ${beat} coming. It does ${describeRange(ours.taken)} after ${NAMES[played]}, and only ${describeRange(better.taken)} after ${NAMES[best]}${needless}.`;
  }
  const looming = later === 'wallop' ? ', with a wallop next' : '';
  return `${Name} had a ${beat} coming${looming}. ${capitalised(NAMES[best])} deals ${describeRange(better.dealt)} for ${describeRange(better.taken)} taken, and ${NAMES[played]} only ${describeRange(ours.dealt)} for ${describeRange(ours.taken)}.`;
}

export function onRound(world: World, position: Position, comparison: Comparison): Explanation {
  const round = roundAt(world, position);
  const tacticOf = (move: Move): Tactic | undefined =>
    tacticsIn(position).find((tactic) => moveOf(tactic) === move);
  const played = tacticOf(comparison.played.move);
  const best = tacticOf(comparison.best.move);
  const { name, beat, creatureHealth, health } = round;
  const hint = `${capitalised(name)} has ${creatureHealth} health and a ${beat} coming, and you have ${health}. What does each choice buy, and at what price?`;
  if (!played) return { hint, reason: onLeaving(round, best ?? 'fight') };
  return { hint, reason: best ? onTactic(round, played, best) : onStaying(round, played) };
}
