import { nearest } from '../../content/nearest';
import { folded, listed } from '../../game/words';
import type { Member, MemberClass, Verb } from './scenario';

export const MEMBER_HP = 100;
const HEALER_MANA = 100;
const POWER_CAP = 20;

const STANDARD_CLASSES: readonly (MemberClass & { verb: Verb })[] = [
  { name: 'Warrior', hp: MEMBER_HP, mana: 0, cap: POWER_CAP, verb: 'defend' },
  { name: 'Priest', hp: MEMBER_HP, mana: HEALER_MANA, cap: POWER_CAP, verb: 'heal' },
  { name: 'Rogue', hp: MEMBER_HP, mana: 0, cap: POWER_CAP, verb: 'attack' },
];

export function findClass<Class extends MemberClass>(
  name: string,
  classes: readonly Class[],
): Class | undefined {
  const wanted = folded(name);
  return classes.find((candidate) => folded(candidate.name) === wanted);
}

/** The player's own classes, and the standard ones that they do not replace. */
export function knownClasses(own: readonly MemberClass[]): MemberClass[] {
  return [...STANDARD_CLASSES.filter(({ name }) => !findClass(name, own)), ...own];
}

export function classOf({ className, heal }: Member, own: readonly MemberClass[]): MemberClass {
  const improvised = { hp: MEMBER_HP, mana: heal > 0 ? HEALER_MANA : 0, cap: POWER_CAP };
  const known = findClass(className, [...own, ...STANDARD_CLASSES]);
  return known ?? { name: className, ...improvised };
}

/** The verb worth using: a standard class's own, and otherwise that of the highest power. */
export function bestVerb({ className, attack, defense, heal }: Member): Verb {
  const strongest =
    attack >= Math.max(defense, heal) ? 'attack' : heal >= defense ? 'heal' : 'defend';
  return findClass(className, STANDARD_CLASSES)?.verb ?? strongest;
}

export function pointsSpent({ attack, defense, heal }: Member): number {
  return attack + defense + heal;
}

/** What a member is punished for, if they are. */
export function punishment(member: Member, own: readonly MemberClass[]): string | undefined {
  const { cap } = classOf(member, own);
  const sentence = (offence: string): string =>
    `${member.name} is punished for ${offence}: all three powers become 0, and they start on 1 HP.`;
  if (Math.min(member.attack, member.defense, member.heal) < 0) return sentence('a power below 0');
  const points = pointsSpent(member);
  return points > cap ? sentence(`powers that total ${points}, over the cap of ${cap}`) : undefined;
}

/** What the player should know about a member before the battle. */
export function noticesAbout(member: Member, own: readonly MemberClass[]): string[] {
  const { name, className } = member;
  const known = knownClasses(own);
  const { hp, mana } = { ...classOf(member, own), ...member };
  const names = known.map((candidate) => candidate.name);
  const meant = nearest(className, names);
  const advice = meant ? ` Did you mean "${meant}"?` : ` The classes are ${listed(names)}.`;
  const undefinedClass = findClass(className, known)
    ? undefined
    : `The class "${className}" is not defined, so ${name} plays with ${hp} HP and ${mana} mana.${advice}`;
  return [undefinedClass, punishment(member, own)].filter((notice) => notice !== undefined);
}
