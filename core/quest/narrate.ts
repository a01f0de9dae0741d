import { say, type Line } from '../game/story';
import { listed } from '../game/words';
import { giftsInWords } from './gifts';
import type { Gain, Happening, Hero, QuestSetup } from './position';
import { actNumberOf, actOf, isSetPiece, nameOf, stopAt } from './road';
import { BOONS } from './stock/boons';
import { COMPANIONS } from './stock/companions';
import { FATES, PRIMERS, PROLOGUE } from './stock/story';
import { VENUES } from './venues';
import { setupAt } from './visit';
import { signed, titleOf } from './wording';

const NUMERALS = ['I', 'II', 'III'];

export function actTitleOf(row: number): string {
  return `Act ${NUMERALS[actNumberOf(row)] ?? ''}: ${actOf(row).title}`;
}

function onChange({ life, maxLife, gold, scouting, boon, companion }: Gain, hero: Hero): Line[] {
  const toneOf = (amount: number): Line['tone'] => (amount > 0 ? 'good' : 'bad');
  const lifeNow = `You have ${hero.life} of ${hero.maxLife}.`;
  const [thing, friend] = [boon && BOONS[boon], companion && COMPANIONS[companion]];
  return [
    life && say(`${signed(life, 'life')}. ${lifeNow}`, toneOf(life)),
    maxLife && say(`${signed(maxLife, 'maximum life')}. ${lifeNow}`, toneOf(maxLife)),
    gold && say(`${signed(gold, 'gold')}. You have ${hero.gold}.`, gold > 0 ? 'good' : 'plain'),
    scouting && say('The next stop will play one step easier.', 'good'),
    thing && say(`${thing.name}: ${giftsInWords(thing.gifts).join(', ')}. ${thing.about}`, 'good'),
    friend && say(`You are joined by ${friend.name}, ${friend.about}.`, 'good'),
  ].filter((line) => typeof line === 'object');
}

export function narrate(happening: Happening, setup: QuestSetup): Line[] {
  const { content, options } = setup;
  switch (happening.type) {
    case 'opened':
      return PROLOGUE.map((text) => say(text.replace('{hero}', () => options.name)));
    case 'actBegan':
      return [
        say(actTitleOf(happening.row), 'heading'),
        say(actOf(happening.row).opening, 'scene'),
      ];
    case 'entered': {
      const { spot, isFirstOfKind } = happening;
      const { game } = stopAt(content, spot);
      const setting = isSetPiece(spot.row) && actOf(spot.row).setPieces[game]?.[1];
      return [
        say(titleOf(content, spot), 'heading'),
        ...(setting ? [say(setting, 'scene')] : []),
        ...(isFirstOfKind ? [say(PRIMERS[game])] : []),
      ];
    }
    case 'inside': {
      const { mode } = VENUES[happening.game];
      return mode.narrate(happening.happening, setupAt(happening.entry, setup));
    }
    case 'stopEnded':
      return [
        say(`${nameOf(content, happening.spot)}: ${happening.isWon ? 'won' : 'lost'}`, 'heading'),
      ];
    case 'thrownOut':
      return [
        say('You are shown out, by the scruff. There is no way round: you will have to try again.'),
      ];
    case 'rivalFell':
      return [say(actOf(happening.row).beaten, 'scene')];
    case 'arrived': {
      const { name, text, missed } = happening;
      const prices = missed.map(({ label, price }) => `“${label}” (${price} gold)`);
      return [
        say(name, 'heading'),
        say(text, 'scene'),
        ...(missed.length > 0 ? [say(`You cannot afford ${listed(prices, 'or')}.`)] : []),
      ];
    }
    case 'told':
      return [say(happening.text)];
    case 'changed':
      return onChange(happening.gain, happening.hero);
    case 'ended':
      return [
        say(FATES[happening.fate].title, 'heading'),
        say(FATES[happening.fate].text, 'scene'),
      ];
  }
}

/** A game that has its own account of a whole move gives it in the quest too. */
export function recount(happened: readonly Happening[], setup: QuestSetup): Line[] {
  const inside = happened.filter((happening) => happening.type === 'inside');
  const [first] = inside;
  const account =
    first &&
    VENUES[first.game].mode.recount?.(
      inside.map(({ happening }) => happening),
      setupAt(first.entry, setup),
    );
  return happened.flatMap((happening) => {
    if (!account || happening.type !== 'inside') return narrate(happening, setup);
    return happening === first ? account : [];
  });
}
