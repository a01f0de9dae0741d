import { say, type Line } from '../../../game/story';
import { inTurn, joined, type Text } from '../../../messages/text';
import { SAY } from './messages';
import type { Happening, TrollSetup } from './position';

export function narrate(happening: Happening, { options }: TrollSetup): Line<Text>[] {
  switch (happening.type) {
    case 'opened':
      return [say(SAY.cave, 'scene'), say(joined([SAY.risks[options.rules], SAY.mayRun]))];
    case 'hit': {
      const { damage, wasDown } = happening;
      const blow = wasDown ? SAY.needlessBlow : inTurn(SAY.blows, damage - 1);
      return [say(SAY.hit({ blow, damage }), 'good')];
    }
    case 'missed':
      return [say(SAY.missed, 'bad')];
    case 'levels':
      return [
        say(SAY.heroHealth({ health: happening.heroHealth }), 'status'),
        say(SAY.trollHealth({ health: happening.trollHealth }), 'status'),
      ];
    case 'won':
      return [say(SAY.won, 'good')];
    case 'fled':
      return [say(SAY.fled)];
    case 'died':
      return [say(SAY.died, 'bad')];
  }
}
