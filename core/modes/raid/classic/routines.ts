import { groupsOf } from '../../../groups';
import { memoize } from '../../../memoize';
import { plain } from '../../../messages/grammar';
import type { Text } from '../../../messages/text';
import type { Trigger } from './conditions';
import { SCRIPT } from './words/messages';
import { fighterAt, powerOf, rosterOf, shortName } from './roster';
import type { Scenario, Verb } from '../content/scenario';
import { describeCondition } from './words/script-words';

interface Stroke {
  readonly verb: Verb;
  /** "target", "everyone", "self" or a name. */
  readonly whom: Text;
  readonly power: number;
  readonly times: number;
}

/** Those of one boss's lines that run on the same condition. */
export interface Routine {
  readonly condition: Text;
  readonly trigger: Trigger | undefined;
  readonly strokes: readonly Stroke[];
}

/** Each boss's script, as short as it can be told. */
export const routinesOf = memoize((scenario: Scenario): Routine[][] => {
  const roster = rosterOf(scenario);
  const lines = roster.bossScript.map((line, index) => {
    const { actor, verb, whom, when: trigger } = line;
    const name =
      typeof whom === 'number' ? shortName(fighterAt(roster, whom)) : SCRIPT.receivers.target;
    const { everyone, self } = SCRIPT.receivers;
    const stroke = {
      verb,
      whom:
        whom === 'all'
          ? everyone
          : whom === actor
            ? self
            : verb === 'attack' && whom !== 'target'
              ? SCRIPT.orTarget({ name })
              : name,
      power: powerOf(line, roster),
    };
    return {
      actor,
      trigger,
      stroke,
      condition: describeCondition(scenario.bossScript[index]?.when),
    };
  });
  return roster.bosses.map(({ seat }) => {
    const own = lines.filter(({ actor }) => actor === seat);
    return groupsOf(own, ({ condition }) => plain(condition)).map((group) => ({
      condition: group[0].condition,
      trigger: group[0].trigger,
      strokes: groupsOf(group, ({ stroke }) => JSON.stringify(stroke)).map((alike) => ({
        ...alike[0].stroke,
        times: alike.length,
      })),
    }));
  });
});
