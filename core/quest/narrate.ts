import { say, sayIfAny, type Line, type Tone } from '../game/story';
import { joined, listOf, type Text } from '../messages/text';
import { giftsInWords } from './gifts';
import { SAY } from './messages';
import type { Gain, Happening, Hero, QuestSetup } from './position';
import { actNumberOf, actOf, isSetPiece, nameOf, stopAt } from './road';
import { BOONS } from './stock/boons';
import { COMPANIONS } from './stock/companions';
import { FATES, PRIMERS, PROLOGUE } from './stock/story';
import { STOP_GAMES } from './stops/games';
import { setupAt } from './stops/visit';
import { signed, titleOf } from './wording';

const NUMERALS = ['I', 'II', 'III'];

export function actTitleOf(row: number): string {
  return `Act ${NUMERALS[actNumberOf(row)] ?? ''}: ${actOf(row).title}`;
}

function onChange(
  { life, maxLife, gold, scouting, boon, companion }: Gain,
  hero: Hero,
): Line<Text>[] {
  const toneOf = (amount: number): Tone => (amount > 0 ? 'good' : 'bad');
  const lifeLine = (amount: number, what: string): Line<Text> =>
    say(
      SAY.life({ change: signed(amount, what), life: hero.life, most: hero.maxLife }),
      toneOf(amount),
    );
  const thing = boon && BOONS[boon];
  const friend = companion && COMPANIONS[companion];
  return [
    life && lifeLine(life, 'life'),
    maxLife && lifeLine(maxLife, 'maximum life'),
    gold &&
      say(SAY.gold({ change: signed(gold, 'gold'), gold: hero.gold }), gold > 0 ? 'good' : 'plain'),
    scouting && say(SAY.scouted, 'good'),
    thing &&
      say(
        SAY.boon({
          name: thing.name,
          gifts: joined(giftsInWords(thing.gifts), ', '),
          about: thing.about,
        }),
        'good',
      ),
    friend && say(SAY.joined({ name: friend.name, about: friend.about }), 'good'),
  ].filter((line) => typeof line === 'object');
}

export function narrate(happening: Happening, setup: QuestSetup): Line<Text>[] {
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
      const { rules } = STOP_GAMES[happening.game];
      return rules.narrate(happening.happening, setupAt(happening.entry, setup));
    }
    case 'stopEnded': {
      const name = nameOf(content, happening.spot);
      return [say((happening.isWon ? SAY.stopWon : SAY.stopLost)({ name }), 'heading')];
    }
    case 'thrownOut':
      return [say(SAY.thrownOut)];
    case 'rivalFell':
      return [say(actOf(happening.row).beaten, 'scene')];
    case 'arrived': {
      const { name, text, missed } = happening;
      const wares = listOf(
        missed.map(({ label, price }) => SAY.priced({ label, price })),
        'or',
      );
      return [
        say(name, 'heading'),
        say(text, 'scene'),
        ...sayIfAny(missed.length > 0 && SAY.tooDear({ wares }), 'status'),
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
export function narrateMove(happened: readonly Happening[], setup: QuestSetup): Line<Text>[] {
  const inside = happened.filter((happening) => happening.type === 'inside');
  const [first] = inside;
  const account =
    first &&
    STOP_GAMES[first.game].rules.narrateMove?.(
      inside.map(({ happening }) => happening),
      setupAt(first.entry, setup),
    );
  return happened.flatMap((happening) => {
    if (!account || happening.type !== 'inside') return narrate(happening, setup);
    return happening === first ? account : [];
  });
}
