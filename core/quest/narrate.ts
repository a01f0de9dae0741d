import { say, sayIfAny, type Line, type Tone } from '../game/story';
import type { Text } from '../messages/text';
import { present } from '../present';
import { giftsInWords } from './gifts';
import { countIn } from './kit';
import { SAY } from './messages';
import type { Entry, Gain, Happening, Hero, QuestSetup } from './position';
import { heroKindIn, stopAt, telling, villainAt, villainIn, type Road } from './road';
import { BOONS, FAMILIES, FULL_SET } from './stock/boons';
import { COMPANIONS } from './stock/companions';
import { HEROES } from './stock/heroes';
import { PARTINGS } from './stock/places';
import { ACTS, FATES, PROLOGUES } from './stock/story';
import { STOP_GAMES } from './stops/games';
import { setupAt } from './stops/visit';
import { actTitleOf, signed, titleOf } from './wording';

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
    thing && say(SAY.boon(thing), 'good'),
    thing && say(giftsInWords(thing.gifts).join(' '), 'status'),
    thing &&
      countIn(hero, thing.family) === FULL_SET &&
      say(
        SAY.fullSet({
          family: FAMILIES[thing.family].name,
          gifts: giftsInWords(FAMILIES[thing.family].gifts).join(' '),
        }),
        'good',
      ),
    friend && say(SAY.joined({ name: friend.name, about: friend.about }), 'good'),
  ].filter((line) => typeof line === 'object');
}

/** The newest companion who has something to say of this game. */
function remarkAt(entry: Entry, earlier: number, road: Road): string | undefined {
  const { game } = stopAt(road, entry);
  const speaker = entry.companions
    .map((id) => COMPANIONS[id].remarks)
    .findLast(({ on }) => on === game);
  return speaker && earlier < 2 ? telling(speaker.lines, road, earlier) : undefined;
}

/** What is told before a stop's own game has its first word. */
function openingOf(entry: Entry, earlier: number, setup: QuestSetup): Line<Text>[] {
  const { content } = setup;
  const { game, text } = stopAt(content, entry);
  return [
    say(titleOf(content, entry), 'heading'),
    ...sayIfAny(entry.attempt === 0 && text, 'scene'),
    ...sayIfAny(remarkAt(entry, earlier, content), 'speech'),
    say(STOP_GAMES[game].aimOf(setupAt(entry, setup).content)),
    ...sayIfAny(
      entry.wounds > 0 && (game === '2048' ? SAY.woundedAtLock : SAY.wounded(entry)),
      'bad',
    ),
  ];
}

function closingOf(
  { step, earlier, verdict }: Extract<Happening, { type: 'stopEnded' }>,
  road: Road,
): Line<Text>[] {
  const { name, game } = stopAt(road, step);
  const villain = villainAt(road, step);
  const yields = villain?.rounds.find((round) => round.name === name)?.yields;
  const parting = villain
    ? step.isWon
      ? yields
      : villain.gloats
    : telling(PARTINGS[game][step.isWon ? 'won' : 'lost'], road, earlier);
  const heading = step.isFine ? SAY.stopFine : step.isWon ? SAY.stopWon : SAY.stopLost;
  return [
    say(heading({ name }), 'heading'),
    ...sayIfAny(!step.isWon && `${verdict}.`, 'bad'),
    ...sayIfAny(parting, 'scene'),
  ];
}

function isTold({ game, happening }: Extract<Happening, { type: 'inside' }>): boolean {
  return !STOP_GAMES[game].untold.includes((happening as { type: string }).type);
}

export function narrate(happening: Happening, setup: QuestSetup): Line<Text>[] {
  const { content, options } = setup;
  switch (happening.type) {
    case 'opened': {
      const { errand } = heroKindIn(content) ?? HEROES.stoker;
      return [
        say(telling(PROLOGUES, { chapter: 0 }, content.chapter)),
        say(errand.replace('{hero}', () => options.name)),
      ];
    }
    case 'actBegan': {
      const villain = villainIn(content, happening.act);
      return [
        say(actTitleOf(happening.act), 'heading'),
        say(
          `${telling(present(ACTS[happening.act]).openings, content)} ${villain.rumour}`,
          'scene',
        ),
        say(SAY.villain(villain)),
      ];
    }
    case 'entered':
      return openingOf(happening.entry, happening.earlier, setup);
    case 'inside':
      return isTold(happening)
        ? STOP_GAMES[happening.game].rules.narrate(
            happening.happening,
            setupAt(happening.entry, setup),
          )
        : [];
    case 'stopEnded':
      return closingOf(happening, content);
    case 'villainFell':
      return [say(villainIn(content, happening.act).beaten, 'scene')];
    case 'arrived':
      return [say(happening.name, 'heading'), say(happening.text, 'scene')];
    case 'told':
      return sayIfAny(happening.text);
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
  const inside = happened.filter((happening) => happening.type === 'inside').filter(isTold);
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
