import { say, type Line } from '../../../game/story';
import { joined, type Text } from '../../../messages/text';
import { SAY } from '../messages';
import { narrateTiles } from '../narrate';
import { LOCK_SIZE, type Lock } from './content';
import type { Happening, LockSetup } from './position';

export function aimOf({ goal, slides }: Lock): Text {
  return joined([SAY.rules, SAY.lockAim({ goal, slides })]);
}

export function narrate(happening: Happening, { content }: LockSetup): Line<Text>[] {
  switch (happening.type) {
    case 'opened':
      return [say(aimOf(content), 'scene')];
    case 'slid':
    case 'spawned':
      return [narrateTiles(happening, LOCK_SIZE)];
    case 'spent':
      return [say(SAY.slidesLeft({ slides: happening.slidesLeft }), 'status')];
    case 'unlocked':
      return [say(SAY.unlocked, 'heading')];
    case 'jammed':
      return [say(happening.slidesLeft === 0 ? SAY.snapped : SAY.jammed, 'bad')];
  }
}
