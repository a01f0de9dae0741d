import { clamp, range } from 'es-toolkit';
import type { Danger, Lock } from '../../modes/2048/lock/content';
import { generateLock } from '../../modes/2048/lock/generate';
import type { Position } from '../../modes/2048/lock/position';
import { slidesMade } from '../../modes/2048/lock/rules';
import { lock as lockRules } from '../../modes/2048/lock/ruleset';
import { quickest, turned } from '../../modes/2048/lock/space';
import { tiles } from '../../modes/2048/mode';
import { timesIn } from '../gifts';
import type { StopGame } from './stop-game';

const MOST_SPARE = 4;

/** A slide over par is this much harm, and this much in wounds takes a spare slide away. */
const HARM_OF_A_SLIDE = 0.25;

/** The same lock, one right slide on. It never leaves fewer than three to find. */
function withHeadStart(lock: Lock): Lock {
  const { par = 0, drops = [] } = lock;
  const next = quickest(lock, turned(lock.board, 0), par)?.ways.turnings[0]?.to.state;
  if (!next || par <= 3) return lock;
  return {
    ...lock,
    board: Array.from(next.ranks, (rank) => rank && 2 ** rank),
    drops: drops.slice(1),
    par: par - 1,
  };
}

export const lock: StopGame<Lock, Position> = {
  mode: tiles,
  rules: lockRules,
  untold: ['opened', 'unlocked', 'jammed'],
  fineWin: 'open it in par',

  prepare({ seed, danger, villain, wounds, gifts: { '2048': tricks } }) {
    const grade = Math.max(1, danger) as Danger;
    const made = range(timesIn(tricks, 'headStart')).reduce(
      withHeadStart,
      generateLock(seed, grade),
    );
    const lost =
      timesIn(tricks, 'tight') +
      Number(villain?.bends === 'frost') +
      Math.floor(wounds / HARM_OF_A_SLIDE);
    const spare = clamp(2 + Number(danger === 0) + timesIn(tricks, 'spare') - lost, 0, MOST_SPARE);
    return { options: { lock: grade }, content: { ...made, slides: (made.par ?? 0) + spare } };
  },

  aimOf: ({ goal, slides }) => `Make ${goal} within ${slides} slides.`,

  appraise(position, { content }, gifts) {
    const over = slidesMade(position, content) - (content.par ?? 0);
    return {
      harm: content.par ? HARM_OF_A_SLIDE * over : 0,
      isFine: over <= timesIn(gifts['2048'], 'lenient'),
    };
  },
};
