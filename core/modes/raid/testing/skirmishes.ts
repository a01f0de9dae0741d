import fc from 'fast-check';
import { after, start, wander } from '../../../testing/play';
import { raid } from '../mode';
import { scenarioSchema, VERBS } from '../content/scenario';

const pick = fc.constantFrom;
const member = fc.record({
  hp: pick(30, 45, 60, 80),
  mana: pick(0, 0, 10, 25),
  attack: pick(0, 20, 130, 170, 260, 340),
  defense: pick(0, 0, 4, 12),
  heal: pick(0, 15, 40),
});
const boss = fc.record({
  attack: pick(0, 15, 25, 40, 200),
  heal: pick(0, 30, 150),
  defense: pick(0, 0, 30, 100),
  mana: pick(0, 10, 30),
  multiAttack: pick(18, 25),
});
const condition = pick(
  { from: 2 },
  { until: 2 },
  { from: 2, every: 2 },
  { hpBelow: 300 },
  { hpAtLeast: 300 },
  { hpOf: 'Boss 0', hpBelow: 1 },
  { hpOf: 'Member 0', hpBelow: 25 },
);
const line = fc.record(
  {
    actor: fc.nat(),
    verb: pick('attack', ...VERBS),
    whom: fc.nat(9),
    power: pick(10, 45, 120),
    when: condition,
  },
  { requiredKeys: ['actor', 'verb', 'whom'] },
);

/** Small battles with any kind of script. Every boss sweeps through all armour, so they soon end. */
const skirmish = fc
  .record({
    members: fc.array(member, { minLength: 1, maxLength: 3 }),
    bosses: fc.array(boss, { minLength: 1, maxLength: 2 }),
    lines: fc.array(line, { maxLength: 4 }),
  })
  .map(({ members, bosses, lines }) => {
    const bossNames = bosses.map((_, index) => `Boss ${index}`);
    const names = [...bossNames, ...members.map((_, index) => `Member ${index}`)];
    const name = (index) => names[bosses.length + index];
    return scenarioSchema.parse({
      title: 'Skirmish',
      story: '',
      classes: members.map(({ hp, mana }, index) => ({ name: name(index), hp, mana, cap: 999 })),
      party: members.map((one, index) => ({ ...one, className: name(index), name: name(index) })),
      bosses: bosses.map((one, index) => ({ ...one, name: bossNames[index] })),
      bossScript: [
        ...lines.map(({ actor, whom, ...rest }) => ({
          ...rest,
          actor: bossNames[actor % bosses.length],
          whom: names[whom] ?? 'target',
        })),
        ...bossNames.map((actor) => ({ actor, verb: 'attack', whom: 'all' })),
      ],
    });
  });

/** Games a few random moves into such battles, the same ones on every run. */
export function skirmishes(count: number, seed: number) {
  return fc
    .sample(fc.tuple(skirmish, fc.nat(3)), { numRuns: count, seed, unbiased: true })
    .map(([content, moves], index) =>
      wander(after(start(raid, { content }), ['y']), moves, String(index)),
    )
    .filter(({ position }) => position.phase === 'choosing');
}
