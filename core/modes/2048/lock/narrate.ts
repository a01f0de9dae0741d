import { say, type Line } from '../../../game/story';
import { joined, type Text } from '../../../messages/text';
import { SAY } from '../messages';
import { narrateTiles } from '../narrate';
import { LOCK_SIZE, type Drop, type Lock } from './content';
import type { Happening, LockSetup } from './position';

function aimOf({ goal, slides, drops }: Lock): Text {
  return joined([SAY.rules, drops && SAY.dropRule, SAY.lockAim({ goal, slides })]);
}

export function describeDrop({ cell, value }: Drop): Text {
  return SAY.coming({
    value,
    row: Math.floor(cell / LOCK_SIZE) + 1,
    column: (cell % LOCK_SIZE) + 1,
  });
}

export function describeDrops(drops: readonly Drop[]): Text[] {
  return drops.length > 0 ? [SAY.toCome({ tiles: joined(drops.map(describeDrop), '; ') })] : [];
}

export function narrate(happening: Happening, { content }: LockSetup): Line<Text>[] {
  switch (happening.type) {
    case 'opened':
      return [say(aimOf(content), 'scene')];
    case 'slid':
    case 'spawned':
      return [narrateTiles(happening, LOCK_SIZE)];
    case 'keptOut':
      return [say(SAY.keptOut(happening), 'status')];
    case 'spent':
      return [say(SAY.slidesLeft({ slides: happening.slidesLeft }), 'status')];
    case 'unlocked':
      return [say(SAY.unlocked, 'heading')];
    case 'jammed':
      return [say(happening.slidesLeft === 0 ? SAY.snapped : SAY.jammed, 'bad')];
  }
}
