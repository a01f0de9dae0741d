export const raidName = { id: 'raid', title: 'Raid', seedless: true } as const;
