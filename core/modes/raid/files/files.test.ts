import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatProblem } from '../../../content/source';
import { typedFile } from '../../../content/testing/typed-files';
import { toSave } from '../../../game/saves/restore';
import { start } from '../../../testing/play';
import { raid } from '../mode';
import { rosterOf } from '../classic/roster';
import { scenarioSchema } from '../content/scenario';
import { filesOf, scenarioOf, SKIRMISH } from '../testing/battles';
import { kindOf, kindsOf } from './kinds';
import { checkAlone, loadScenario } from './load';
import { loadByContent, sortFiles, suggestFiles } from './sort';
import { writeScenario } from './write';

const said = (loaded) => (loaded.problems ?? loaded.warnings).map(formatProblem);
const messages = (texts, order?) => said(loadScenario(filesOf(texts), order));
const everyFile = (change) =>
  Object.fromEntries(Object.entries(SKIRMISH).map(([role, text]) => [role, change(text)]));
const dropped = (texts) => loadByContent(Object.values(filesOf(texts)).toReversed());
const eachLine = (change) => (text) => text.replace(/^.+$/gm, change);

describe('files as people save them', () => {
  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['a BOM', (text) => `\uFEFF${text}`],
    ['no last newline or semicolon', (text) => text.replaceAll(';\n', '\n').trimEnd()],
    ['spaces around fields', (text) => text.replaceAll(';', ' ;\u00A0 ')],
    ['indented comments', (text) => `  \t! a;1;2;3\n${text}\n "! quoted, too",,\n`],
    ['a comment after the fields', (text) => text.replaceAll(';\n', '; ! why; 1\n')],
    ['rows of empty fields', (text) => `;;;;\n${text},,,\n\t\t\n"";""\n`],
    ['commas', (text) => text.replaceAll(';', ',').replace('road.', 'road.,,,,,')],
    ['tabs', (text) => text.replaceAll(';', '\t').replace('road.', 'road.\t\t\t')],
    ['every cell quoted', eachLine((line) => `"${line.replaceAll(';', '","')}","",""`)],
    ['each line in one cell', (text) => text.replace(/^.+;$/gm, '"$&"')],
    ['an empty first column', eachLine(';$&')],
    ['a separator hint', (text) => `sep=;\n${text}`],
    ['a code fence', (text) => `\`\`\`csv\n${text}\`\`\`\n`],
    ['decimal zeros', (text) => text.replace(/\d+/g, '$&.0')],
  ])('%s', (_quirk, change) => {
    expect(scenarioOf(everyFile(change))).toEqual(scenarioOf());
    expect(dropped(everyFile(change)).content).toEqual(scenarioOf());
  });

  test('any letter case in classes, verbs and names', () => {
    const { party, bossScript } = everyFile((text) => text.toUpperCase());
    const roster = rosterOf(scenarioOf({ party, bossScript: `${bossScript}ogre;Attack;pia` }));
    expect(roster.party[1]).toMatchObject({ className: 'Priest', startMana: 100 });
    expect(roster.bossScript.map(({ whom }) => whom)).toEqual(['target', 'all', 2]);
  });

  test('header rows, which may reorder the columns', () => {
    const texts = {
      party:
        'Heal power,Name,Class,Defence,Attack\n0,Wren,Warrior,10,0\n12,Pia,Priest,0,0\n0,Rook,Rogue,0,20',
      boss: SKIRMISH.boss.replace('Ogre;', 'name;attack;heal;defense;mana;multi_attack\nOgre;'),
      bossScript: `name;action;target\n${SKIRMISH.bossScript}`,
    };
    expect(dropped(texts).content).toEqual(scenarioOf());
  });

  test.each([
    ['', ''],
    ['One line. \n\nAnother.\n', 'One line.\nAnother.'],
    ['It came; it saw; it ate 3 goats;\n', 'It came; it saw; it ate 3 goats;'],
    ['Stand;attack;retreat\n', 'Stand;attack;retreat'],
    ['"He counts 1, 2, 3, 4, 5.";;;;;\n', 'He counts 1, 2, 3, 4, 5.'],
    ['He came; he counted 1, 2, 3, 4, 5.\n', 'He came; he counted 1, 2, 3, 4, 5.'],
    ['"Run!"\n', '"Run!"'],
    ['"It said ""run""; we\nran.";;;;;\n', 'It said "run"; we\nran.'],
    ['Red, green, blue, black, white, grey\n', 'Red, green, blue, black, white, grey'],
  ])('the story %j', (written, story) => {
    expect(dropped({ boss: `${written}Ogre;20;0;0;0;8` }).content.story).toBe(story);
  });
});

describe('names and stories that look like something else', () => {
  test.each(['Boss', 'Player', 'Name', 'Class', 'Priest', 'attack', '7'])(
    'a boss named %s',
    (name) => {
      const { content } = dropped(everyFile((text) => text.replaceAll('Ogre', name)));
      expect(content.bosses).toMatchObject([{ name, attack: 20 }]);
      expect(content.bossScript).toHaveLength(2);
    },
  );

  test.each(['7', 'Player', 'Mana', 'heal', '"'])('a member named %s', (name) => {
    for (const gap of [';', ' ; ', '\t']) {
      const { content } = dropped({
        party: ['Mage', name, 5, 5, 5].join(gap),
        playerScript: [name, 'heal', name].join(gap),
      });
      expect(content.party).toMatchObject([{ className: 'Mage', name }]);
      expect(content.playerScript).toEqual([{ actor: name, verb: 'heal', whom: name }]);
    }
  });

  test('a boss that is a figure short, under a story, is still a boss', () => {
    expect(said(dropped({ boss: 'Tale.\nOgre;20;0;0;8' }))[0]).toContain(
      ':2: Too few fields: a boss',
    );
  });

  test.each([
    ['He is level 10, 20, 30, 40.', ';'],
    ['He is level 10, 20, 30, 40.', '\t'],
    ['He is level 10, 20, 30, 40.', ','],
    ['He is level 10, 20, 30, 40', ';'],
    ['He counts, 1, 2, 3, 4, 5.', ';'],
    ['Run, attack, flee', ';'],
    ['Written 12/25/2026 11:03', ';'],
  ])('the story %j, twice, above fields parted by %j', (line, gap) => {
    const story = `${line}\n${line}`;
    const { content } = dropped({ boss: `${story}\n${['Ogre', 20, 0, 0, 0, 8].join(gap)}` });
    expect(content).toEqual({ ...scenarioOf(), story });
  });

  test('a header row in longer words is no story', () => {
    const boss = 'Name;Attack;Defense;Heal;Mana points;Multi-attack power\nOgre;20;1;2;3;8';
    expect(dropped({ boss }).content).toMatchObject({
      story: '',
      bosses: [{ defense: 1, heal: 2, mana: 3 }],
    });
  });

  test.each([
    ['Name;Attack;Defense;Heal;Magic pool;Multi-attack power', 'The heading "Magic pool" is not'],
    ['Foe; Attack; Defense; Heal; Mana; Multi attack', 'The heading "Foe" is not'],
    ['Name;Attack;Heal;Heal power;Mana;Multi', 'The header row names heal twice'],
    ['Name;Attack;Defense;Heal;Mana', 'The header row lacks multi_attack'],
    ['Nom;Attaque;Défense;Soin;Magie;Attaque multiple', 'The attack power must be a whole'],
    ...[
      'Name,Attack,Defense,Heal,Mana,Multi',
      'Ogre,20,0,0,0,8',
      'Ogre,ten,0,0,0,8',
      'Ogre 20 0 0 0 8',
      'Big Ogre, 20, 0, 0, 0, 8 ! The first.',
      'Ogre\t20\t0\t0\t0\t8',
      'Ogre|20|0|0|0|8',
      'Ogre;20 0 0 0 8',
    ].map((line) => [line, 'This looks like a boss or a header row with the wrong separator']),
  ])('%j is refused, not told as story', (line, message) => {
    const boss = `Story\n${line}\nImp;1;0;0;0;0`;
    expect(said(dropped({ boss }))[0]).toContain(`boss.txt:2: ${message}`);
  });
});

describe('spreadsheets', () => {
  const BOHR = { className: 'Rogue', name: 'Bohr', attack: 20, defense: 0, heal: 0 };
  const withParty = (name) => dropped({ party: typedFile(name).text });

  test('under a header, a blank power is 0', () => {
    expect(withParty('party-blank-cells.csv').content.party).toEqual([
      { className: 'Warrior', name: 'Newton', attack: 0, defense: 10, heal: 0 },
      { className: 'Priest', name: 'Curie', attack: 0, defense: 0, heal: 12 },
      BOHR,
    ]);
  });

  test('a title above the header changes nothing', () => {
    expect(withParty('party-title-row.csv')).toMatchObject({
      content: { party: [BOHR] },
      warnings: [],
    });
  });

  test('a column of notes is ignored, with a notice', () => {
    const loaded = withParty('party-notes-column.csv');
    expect(loaded.content.party).toEqual([BOHR]);
    expect(said(loaded)).toEqual(['party.txt:1: The column "Notes" is ignored.']);
    const party = ';Class;Notes;Name;Attack;Defense;Heal\n0;Rogue;"fast; ""sly""";Bohr;20;;0';
    expect(dropped({ party }).content.party).toEqual([BOHR]);
  });

  test('a row of totals is passed over, and refused if it does not add up', () => {
    const boss = 'Ogre,20,0,0,0,8\nImp,1,0,0,0,0\nTotal,21,0,0,0,8';
    expect(dropped({ boss }).content.bosses.map(({ name }) => name)).toEqual(['Ogre', 'Imp']);
    expect(dropped({ boss: boss.replace('21', '25') }).problems).toMatchObject([
      { line: 3, message: expect.stringContaining('a row of sums') },
    ]);
  });

  test('a header alone is a party with no members', () => {
    expect(said(withParty('party-header-only.csv'))[0]).toContain('The party has no members.');
  });

  test('a column of HP sets each boss’s, and a class called Boss says that it does not', () => {
    const boss = 'Name,HP,Attack,Defense,Heal,Mana,Multi\nOgre,900,20,,,,8\nImp,,1,,,,';
    const { bosses } = rosterOf(dropped({ boss }).content);
    expect(bosses.map(({ maxHp }) => maxHp)).toEqual([900, 500]);
    expect(said(dropped({ classes: typedFile('classes-boss-row-ignored.txt').text }))).toEqual([
      expect.stringMatching(/^classes.txt:1: .* does not set the bosses' HP/),
    ]);
  });
});

test('a script may leave out a name’s accents, unless only they tell two apart', () => {
  const party = ['İleri', 'Zoë', 'Zoé'].map((name) => `Rogue;${name};1;0;0`).join('\n');
  const { playerScript } = scenarioOf({ party, playerScript: 'ileri;heal;ZOÉ' });
  expect(playerScript).toEqual([{ actor: 'İleri', verb: 'heal', whom: 'Zoé' }]);
  expect(messages({ party, playerScript: 'zoe;heal;target' })[0]).toContain('Nobody is called');
});

test('a file in doubt is given no role until the player says which', () => {
  const { party, bossScript } = filesOf({});
  const mixed = { name: 'mixed.txt', text: 'Rogue;Al;20;0;0\nOgre;attack;all' };
  expect(kindsOf(mixed)).toEqual(['party', 'script']);
  expect(said(checkAlone(mixed))[0]).toContain('This could be a party file or a script.');
  expect(sortFiles([party, mixed, bossScript]).doubtful).toEqual([mixed]);
  expect(sortFiles([mixed], new Map([[mixed, 'party']])).party).toEqual([mixed]);
});

describe('notices', () => {
  test('an undefined class plays, with mana only if it can heal', () => {
    const texts = { party: 'Mage;Jo;20;0;0\nPreist;Al;0;0;9' };
    expect(messages(texts)).toEqual([
      'party.txt:1: The class "Mage" is not defined, so Jo plays with 100 health and 0 mana. The classes are Warrior, Priest and Rogue.',
      'party.txt:2: The class "Preist" is not defined, so Al plays with 100 health and 100 mana. Did you mean "Priest"?',
    ]);
  });

  test('a class of one’s own sets HP, mana and cap, and may replace a standard one', () => {
    const classes = 'Name;Hit points;Mana;Power cap\nMage;60;150;30\nrogue;80;0;10';
    const { content, warnings } = dropped({ classes, party: 'mage;Jo;25;0;5\nRogue;Al;11;0;0' });
    expect(rosterOf(content).party).toMatchObject([
      { className: 'Mage', startHp: 60, startMana: 150, attack: 25, bestVerb: 'attack' },
      { maxHp: 80, startHp: 1 },
    ]);
    expect(warnings).toHaveLength(1);
  });

  test('the boss order is mentioned whenever it matters', () => {
    const texts = { boss: 'Ogre;20;1;2;0;8' };
    expect(scenarioOf(texts).bosses[0]).toMatchObject({ heal: 1, defense: 2 });
    expect(scenarioOf(texts, 'defense-first').bosses[0]).toMatchObject({ heal: 2, defense: 1 });
    expect(messages(texts)[0]).toMatch(/^boss.txt:1: .*defense-first/);
    expect(messages(texts, 'defense-first')[0]).toContain('as the original program read them');
    expect(messages({})).toEqual([]);
  });
});

describe('faults', () => {
  const crowd = Array.from({ length: 101 }, (_, n) => `Rogue;R${n};1;0;0`).join('\n');

  test.each([
    ['party', '!\nRogue;Al;ten;0;0', ':2: The attack power must be a whole number, not "ten".'],
    [
      'party',
      'Rogue;Al;1.000;0;0',
      ':1: The attack power must be a whole number, with no fraction',
    ],
    ['party', 'Rogue;Al;1;;0', ':1: The defense power is empty.'],
    ['party', 'Rogue;Al;20;0', ':1: Too few fields: a member has 5'],
    ['party', 'Class,Name,Attack,Defense,Heal\nRogue,Al,20,0', ':2: Too few fields'],
    ['party', 'Name,Attack,Defense,Heal\nAl,20,0,0', ':1: The header row lacks class.'],
    ['party', 'Rogue;Al;20;0;0;0', ':1: Too many fields'],
    ['party', 'Rogue;Al;1;0;0\nRogue;AL;1;0;0', ':2: The name "AL" is already used by a member.'],
    ['party', 'Rogue;ogre;1;0;0', ':1: The name "ogre" is already used by a boss.'],
    ['party', 'Rogue;All;1;0;0', ':1: The name cannot be "All"'],
    ['party', 'Rogue;target;1;0;0', ':1: The name cannot be "target"'],
    ['party', crowd, ':101: This is over the limit of 100 members.'],
    [
      'party',
      SKIRMISH.party.repeat(20_000),
      ': The file is larger than the limit of 1 MB, apart from any pictures.',
    ],
    ['boss', 'Turn;1;0;0;0;0', ':1: The name cannot be "Turn"'],
    ['boss', 'Tale.\nOgre;20;-1;0;0;8', ':2: The heal power must be at least 0, not "-1".'],
    ['boss', 'Tale.\nImp;ten;0;0;0;8\nOgre;1;0;0;0;0', ':2: The attack power must be a whole'],
    ['boss', 'Tale.\nImp;20\nOgre;1;0;0;0;0', ':2: Too few fields: a boss has 6'],
    ['boss', 'Ogre;20;0;0;8', ':1: Too few fields: a boss has 6'],
    ['boss', 'Ogre;99999999999999999999;0;0;0;0', ':1: The attack power must be at most 1,000,000'],
    ['bossScript', 'Orge;attack;all', ':1: Nobody is called "Orge". Did you mean "Ogre"?'],
    ['bossScript', 'Ogre;attack;Pai', ':1: Nobody is called "Pai". Did you mean "Pia"?'],
    ['bossScript', 'Ogre;heal;all', ':1: Only attack can take "all", not heal.'],
    ['bossScript', 'Ogre;smash;all', ':1: The verb must be attack, heal or defend'],
    ['bossScript', 'Ogre;attack', ':1: Too few fields'],
    ['playerScript', 'Rook;attack;all', ':1: Only a boss can attack "all".'],
    ['classes', 'Ghost;0;0;20', ':1: The HP must be at least 1'],
  ])('%s, case %#', (role, text, message) => {
    expect(messages({ [role]: text })[0]).toContain(`${role}.txt${message}`);
    expect(kindOf({ name: role, text })).toBeDefined();
  });

  test('files in the wrong order are each named for what they are', () => {
    const { party, boss, bossScript } = SKIRMISH;
    expect(messages({ party: boss, boss: bossScript, bossScript: party })).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^party.txt: This looks like a boss file, but was given as a party/),
        expect.stringMatching(/^boss.txt: This looks like a script/),
        expect.stringMatching(/^bossScript.txt: This looks like a party file/),
      ]),
    );
    expect(messages({ bossScript: 'Rook;attack;Ogre' })[0]).toContain('Rook is a member');
  });

  test('dropped files that are too few, or two of a kind, are refused', () => {
    const { party, boss, bossScript } = filesOf({});
    expect(said(loadByContent([party]))).toEqual([
      'party.txt: A raid also needs a boss file and a boss script.',
    ]);
    expect(said(loadByContent([party, boss, bossScript, { ...party, name: 'b.txt' }]))).toEqual([
      'b.txt: This is a second party file, beside party.txt. A raid takes one.',
    ]);
  });

  test('any mangled file gives a scenario that a save accepts, or a reason', () => {
    const scrap = fc.oneof(fc.string(), fc.constantFrom(';', '\n', '"', ',', '\t', '!', '-', '\0'));
    const roles = fc.constantFrom(...Object.keys(SKIRMISH));
    const property = fc.property(roles, fc.nat(70), fc.nat(4), scrap, (role, at, cut, added) => {
      const texts = {
        [role]: SKIRMISH[role].slice(0, at) + added + SKIRMISH[role].slice(at + cut),
      };
      for (const loaded of [loadScenario(filesOf(texts)), dropped(texts)]) {
        if (loaded.ok) expect(scenarioSchema.parse(loaded.content)).toEqual(loaded.content);
        else expect(loaded.problems[0].message).toMatch(/\w+ \w+/);
      }
    });
    fc.assert(property, { seed: 5, numRuns: 1000 });
  });
});

test('other files are not taken for a raid’s', () => {
  const others = [
    '# rooms;1;2;3\nemberhall: dungeon\nlinks: [1, 2, 3, 4, 5, 6]',
    JSON.stringify(toSave(start(raid)), null, 1),
    'Dear diary; today was fine; mostly.',
    'Shopping\nEggs, flour, 2, 3\nMilk\nTea',
    '',
  ];
  for (const text of others) expect(raid.format.recognises({ name: 'any', text })).toBe(false);
});

test('in a folder of several raids, the scripts that fit the chosen boss are suggested', () => {
  const imp = {
    boss: 'Imp;1;0;0;0;0',
    bossScript: 'Imp;attack;all',
    playerScript: 'Rook;attack;Imp',
  };
  const first = filesOf({ playerScript: 'Rook;attack;Ogre' });
  const second = filesOf(imp);
  const unscripted = { name: 'draft.txt', text: 'Yeti;1;0;0;0;0' };
  const sorted = sortFiles([unscripted, ...Object.values(first), ...Object.values(second)]);
  expect(suggestFiles(sorted, {})).toEqual(first);
  expect(suggestFiles(sorted, { boss: second.boss })).toEqual(second);
  expect(suggestFiles(sorted, { playerScript: null }).playerScript).toBeUndefined();
});

test('a file can be checked by itself', () => {
  expect(Object.values(filesOf({})).map((file) => checkAlone(file).content)).toEqual([
    'a party file with 3 members',
    'a boss file with 1 boss',
    'a script with 2 lines',
  ]);
});

test.each(['heal-first', 'defense-first'])('exported %s, odd names and all read back', (order) => {
  const names = ['=1+1', '<b>', '"', '__proto__', '7', '"""Al"""', 'Smith, Jo'];
  const scenario = scenarioOf({
    classes: 'Mage;60;150;30',
    party: names.map((name) => `Mage;${name};1;2;3`).join('\n'),
    boss: 'A tale.\nOgre;5;4;3;2;1',
    playerScript: names.map((name) => `${name};heal;${name}`).join('\n'),
  });
  expect(scenario.party.map(({ name }) => name)).toEqual(names.with(5, '"Al"'));
  expect(loadByContent(writeScenario(scenario, order), order).content).toEqual(scenario);
});
