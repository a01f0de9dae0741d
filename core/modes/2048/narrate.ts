import { say, type Line } from '../../game/story';
import { joined, listOf, type Text } from '../../messages/text';
import { SLIDES } from './commands';
import { SAY } from './messages';
import type { TileHappening } from './position';

/** `tally` follows a slide that merged something. */
export function narrateTiles(happening: TileHappening, size: number, tally?: Text): Line<Text> {
  if (happening.type === 'spawned') {
    const { cell, value } = happening;
    const row = Math.floor(cell / size) + 1;
    return say(SAY.spawned({ value, row, column: (cell % size) + 1 }), 'status');
  }
  const direction = SLIDES[happening.direction].label;
  if (happening.made.length === 0) return say(SAY.slid({ direction }));
  const tiles = listOf(happening.made.map(String));
  return say(joined([SAY.merged({ direction, tiles }), tally]), 'good');
}
