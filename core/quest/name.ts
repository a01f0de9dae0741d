export const questName = { id: 'quest', title: 'Quest' } as const;
