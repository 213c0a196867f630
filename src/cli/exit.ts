export const EXIT = { answered: 0, claimIsFalse: 1, badInput: 2, noAnswer: 3 } as const;
