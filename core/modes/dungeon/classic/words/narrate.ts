import { withHeroName } from '../../../../content/placeholders';
import { say, sayIfAny, type Line } from '../../../../game/story';
import {
  asTyped,
  joined,
  listOf,
  withFullStop,
  withOwnText,
  type Template,
  type Text,
} from '../../../../messages/text';
import { endingOf, itemOf, monsterIn, placeOf, poolOf } from '../../content/atlas';
import type { MonsterMove } from '../../content/campaign';
import { isStory } from '../../content/story';
import type { DungeonSetup, Happening } from '../position';
import { isCharted } from '../routes';
import { STORY, THREATS } from './messages';
import { describeDeed, describeGains, describeItem } from './power-words';

type Of<Type> = Extract<Happening, { type: Type }>;

function tellBlow({ monster, move, roll, damage, warded }: Of<'struck'>): Line<Text> {
  if (!monster) return say(STORY.heroAttacks({ roll, damage }), damage > 0 ? 'good' : 'plain');
  const strikes: Partial<Record<MonsterMove, typeof STORY.monsterStrikes.attack>> =
    STORY.monsterStrikes;
  const blow = (strikes[move] ?? STORY.monsterStrikes.attack)({ monster, roll, damage });
  return say(
    joined([blow, warded && STORY.warded({ amount: warded })]),
    damage > 0 ? 'bad' : 'plain',
  );
}

function tellGuard({ monster, roll, defense, focus }: Of<'guarded'>): Line<Text> {
  if (monster) return say(STORY.monsterDefends({ monster, roll, defense }));
  return say(
    joined([STORY.heroDefends({ roll, defense }), focus && STORY.focused({ amount: focus })]),
  );
}

function change(amount: number, gain: Template<{ amount: number }>, loss: typeof gain): Line<Text> {
  return amount > 0 ? say(gain({ amount }), 'good') : say(loss({ amount: -amount }), 'bad');
}

function linesOf(happening: Happening, { content, options }: DungeonSetup): Line<Text>[] {
  const nameOf = (id: string): string => itemOf(content, id).name;
  switch (happening.type) {
    case 'opened': {
      if (isStory(content)) return [];
      const isOpen = content.dungeons[0]?.charted;
      const rules = isOpen ? STORY.openRules : STORY.closeReading;
      const opening = joined([
        withFullStop(content.title),
        rules,
        content.hero.dice && STORY.diceRule,
        content.hero.focus && STORY.focusRule,
      ]);
      return [say(opening, isOpen ? 'status' : 'plain')];
    }
    case 'descended': {
      const { depth, dungeon } = placeOf(content, happening.room);
      if (isStory(content))
        return content.dungeons.length > 1 ? [say(dungeon.name, 'heading')] : [];
      const part = isCharted(happening, content) ? STORY.floor : STORY.dungeon;
      return [say(part({ depth, name: dungeon.name }), 'heading')];
    }
    case 'entered': {
      const { text, again = text } = placeOf(content, happening.room).room;
      return sayIfAny(happening.text ?? (happening.again ? again : text), 'scene');
    }
    case 'chose':
      return [say(happening.text, 'speech')];
    case 'told':
      return sayIfAny(happening.text, 'scene');
    case 'late':
      return [say(STORY.late, 'bad')];
    case 'gold':
      return [change(happening.amount, STORY.goldGained, STORY.goldLost)];
    case 'health':
      return [change(happening.amount, STORY.healthGained, STORY.healthLost)];
    case 'xp':
      return [say(STORY.xp({ amount: happening.amount }), 'good')];
    case 'raised': {
      const { level, gains } = happening;
      return [
        say(
          joined([
            level ? STORY.levelled({ level }) : STORY.raised,
            describeGains(gains) && withFullStop(describeGains(gains)),
          ]),
          'good',
        ),
      ];
    }
    case 'gained':
      return [say(STORY.gained({ item: describeItem(itemOf(content, happening.item)) }), 'good')];
    case 'parted':
      return [say(STORY.parted({ item: nameOf(happening.item) }))];
    case 'drank':
    case 'threw':
    case 'revived':
      return [
        say(
          STORY[happening.type]({ item: nameOf(happening.item), amount: happening.amount }),
          'good',
        ),
      ];
    case 'rolled': {
      const { roll, needs } = happening;
      return [say(STORY.rolled({ needs, roll }), roll >= needs ? 'good' : 'bad')];
    }
    case 'met': {
      const { name: monster, hp, ap, dp, about } = monsterIn(content, happening.room);
      return [say(STORY.met({ monster, hp, ap, dp }), 'status'), ...sayIfAny(about)];
    }
    case 'threatened': {
      if (happening.move === 'either') return [];
      const tell = monsterIn(content, happening.room).tells?.[happening.move];
      return [...sayIfAny(tell), say(STORY.threatened(THREATS[happening.move]), 'status')];
    }
    case 'dealt':
      return [
        say(
          STORY.dealt({ dice: listOf(happening.hand.map(String)), roll: happening.foeDie }),
          'status',
        ),
      ];
    case 'burst':
      return [say(STORY.burst(happening), 'bad')];
    case 'resisted':
      return [say(STORY.resisted(happening))];
    case 'struck':
      return [tellBlow(happening)];
    case 'guarded':
      return [tellGuard(happening)];
    case 'waited':
      return [say(STORY.waited(happening))];
    case 'stole':
      return [
        happening.amount > 0
          ? say(STORY.stole(happening), 'bad')
          : say(STORY.stoleNothing(happening)),
      ];
    case 'fed':
      return [say(STORY.fed(happening), 'bad')];
    case 'raged':
      return [say(STORY.raged(happening), 'bad')];
    case 'spiked':
      if (happening.amount === 0) return [say(STORY.spikesWarded)];
      return [say((happening.isGuarded ? STORY.spiked : STORY.pricked)(happening), 'bad')];
    case 'worked': {
      const { power, times } = happening;
      const text = STORY.worked({ item: nameOf(power.item), deed: describeDeed(power, times) });
      return [say(text, power.cost > 0 ? 'good' : 'plain')];
    }
    case 'sickened':
      return [say(STORY.sickened(happening), 'good')];
    case 'reeled':
      return [say(STORY.reeled(happening), 'good')];
    case 'jeered':
      return [
        happening.amount > 0
          ? say(STORY.jeered(happening), 'bad')
          : say(STORY.jeeredInVain(happening)),
      ];
    case 'tended':
      return [say((happening.poison > 0 ? STORY.cured : STORY.tended)(happening))];
    case 'fled':
      return [say(STORY.fled)];
    case 'offered': {
      const { name, text } = poolOf(content, happening.pool);
      return [
        ...sayIfAny(happening.text ?? text, 'scene'),
        say(STORY.offered({ pool: name }), 'status'),
      ];
    }
    case 'slew':
      return [say(STORY.slew({ monster: monsterIn(content, happening.room).name }), 'good')];
    case 'ended': {
      const { title, text, outcome } = endingOf(content, happening.ending);
      return [
        say(title, 'heading'),
        ...sayIfAny(happening.text ?? text, 'scene'),
        ...sayIfAny(outcome === 'lost' && !isStory(content) && STORY.gameOver, 'bad'),
      ];
    }
    case 'died':
      return [say(STORY.died({ hero: asTyped(options.name) }), 'bad')];
    case 'bested':
    case 'stuck':
    case 'stalemate':
      return [say(STORY[happening.type], 'bad')];
  }
}

export function narrate(happening: Happening, setup: DungeonSetup): Line<Text>[] {
  const named = (own: string): string => withHeroName(own, setup.options.name);
  return linesOf(happening, setup).map(({ text, tone }) => say(withOwnText(text, named), tone));
}
