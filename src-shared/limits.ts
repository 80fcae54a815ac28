export const LIMITS = {
  fileMegabytes: 100,
  importMegabytes: 500,
  /** For an exported campaign, which over the years outgrows both limits above. */
  campaignMegabytes: 2_000,
  creaturesInPack: 20_000,
  cellsInWorkbook: 10_000_000,
  jsonDepth: 64,
  diceInRoll: 1_000,
  magnitude: 10_000,
  combatants: 500,
} as const
