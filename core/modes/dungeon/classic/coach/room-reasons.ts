import type { Comparison, Explanation } from '../../../../study/coach';
import { wordedOffers } from '../../../../game/situation';
import { percent } from '../../../../game/words';
import { endingOf, itemOf, monsterIn, placeOf } from '../../content/atlas';
import { countdown, offers } from '../commands';
import type { Result } from '../position';
import { clueTo, mentionOf } from './clues';
import { endsUnwon, harmIn } from './room-choices';
import type { DungeonMoment } from './waste';

// These tell only what the played choice did in this game, and never what lay behind another.

function onEnding({ position: { ending, phase } }: Result, { setup }: DungeonMoment): string {
  if (ending === undefined) return phase === 'death' ? 'killed you' : 'left you with no way on';
  const { outcome, title } = endingOf(setup.content, ending);
  return `${outcome === 'lost' ? 'lost you the game' : 'ended the tale without a win'} (“${title}”)`;
}

function whatItDid(moment: DungeonMoment, sequel: Result, { played }: Comparison): string {
  const { position, setup } = moment;
  const harm = harmIn(sequel.happened, setup);
  const subject = played.move === countdown(position, setup)?.move ? 'Running out of time' : 'This';
  const drank = sequel.happened.find(({ type }) => type === 'drank');
  const rolled = sequel.happened.find((happening) => happening.type === 'rolled');
  if (drank?.type === 'drank') {
    const { name } = itemOf(setup.content, drank.item);
    return `You were only ${drank.amount} health short of full, so ${harm} health of the ${name} went to waste.`;
  }
  const bet = rolled && `This was a gamble on a roll of ${rolled.needs} or more, and`;
  if (endsUnwon(sequel.position))
    return `${bet ? `${bet} it` : subject} ${onEnding(sequel, moment)}.`;
  if (harm > 0)
    return `${bet ? `${bet} it` : subject} cost you ${harm} of your ${position.hero.hp} health.`;
  if (bet) return `${bet} you were lucky: there was no need to take it.`;
  const { name } = monsterIn(setup.content, sequel.position.room);
  return `There was no need to fight ${name}, and your chance of winning was ${percent(played.value)}.`;
}

export function explainInRoom(moment: DungeonMoment, comparison: Comparison): Explanation {
  const { position, setup, points, at } = moment;
  const { move, label } = comparison.played;
  const sequel = points[at + 1];
  if (!sequel) throw new RangeError('No move was played here.');
  const where = placeOf(setup.content, position.room).name;
  const fault = whatItDid(moment, sequel, comparison);
  if (sequel.happened.some(({ type }) => type === 'drank')) {
    return { where, reason: fault, hint: 'How much health are you missing?', isDebatable: true };
  }
  const clue = clueTo(moment);
  if (clue) {
    const reason = `${fault} The clue was “${clue}”.`;
    return { where, reason, hint: `Remember what you were told: “${clue}”.` };
  }
  const others = wordedOffers(offers(position, setup), setup).filter(
    (offer) => offer.move !== move,
  );
  const mention = mentionOf(
    moment,
    label,
    others.map((offer) => offer.label),
  );
  return {
    where,
    reason: mention ? `${fault} You had been told: “${mention}”.` : fault,
    hint: 'Read the room again. Which choices could hurt you?',
    isDebatable: true,
  };
}
