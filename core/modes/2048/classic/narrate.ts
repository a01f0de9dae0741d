import { say, type Line } from '../../../game/story';
import { joined, type Text } from '../../../messages/text';
import { SAY } from '../messages';
import { narrateTiles } from '../narrate';
import { WINNING_TILE } from '../rules';
import type { Happening, TilesSetup } from './position';

const AIM = joined([SAY.rules, SAY.aim({ goal: WINNING_TILE })]);

export function narrate(happening: Happening, { options: { size } }: TilesSetup): Line<Text>[] {
  switch (happening.type) {
    case 'opened':
      return [say(AIM, 'scene')];
    case 'slid':
      return [narrateTiles(happening, size, SAY.score({ score: happening.score }))];
    case 'spawned':
      return [narrateTiles(happening, size)];
    case 'won':
      return [say(SAY.won({ goal: WINNING_TILE }), 'heading')];
    case 'keptGoing':
      return [say(SAY.keptGoing)];
    case 'stuck':
      return [say(SAY.stuck({ score: happening.score }), 'bad')];
  }
}
