import d100File from '../../resources/samples/d100.json'
import wngFile from '../../resources/samples/wng.json'
import { d100Armoury, wngArmoury } from '../bestiary/starter'
import { abilityIn, findById, translationsSchema, writtenAbility } from '../bestiary/starter/common'
import type { Language } from '../locales/languages'
import { blankCreature as d100Blank } from '../rules/d100/creature'
import { DEFAULT_OPTIONS as D100_OPTIONS } from '../rules/d100/options'
import type { Creature, GameOptions, System } from '../rules/games'
import { creatureSchema } from '../rules/schemas'
import { mapSchema, type Sketch } from '../rules/space/map/schema'
import { blankCreature as wngBlank } from '../rules/wng/creature'
import { DEFAULT_OPTIONS as WNG_OPTIONS } from '../rules/wng/options'
import { idSchema, z } from '../schema'

const titled = { name: translationsSchema, notes: translationsSchema }

const writtenCharacter = z.strictObject({
  ...titled,
  id: idSchema,
  abilities: z.array(writtenAbility),
  /** Ids in the starter armoury. */
  weapons: z.array(idSchema),
  /** The fields that differ from a blank stat block. */
  profile: z.record(z.string(), z.unknown()),
})

/** `places` has a figure's top left cell, for each combatant in the order in which they are written. */
const writtenMap = z.strictObject({
  grid: mapSchema.pick({ columns: true, rows: true, metres: true }),
  sketches: z.array(z.custom<Sketch>()),
  places: z.array(z.strictObject({ x: z.int(), y: z.int() })),
})

const writtenEncounter = z.strictObject({
  ...titled,
  /** `creature` is an id in the starter pack, without its `starter-` prefix. */
  foes: z.array(z.strictObject({ creature: idSchema, count: z.int().default(1), group: z.int().optional() })),
})

const writtenSample = z.strictObject({
  ...titled,
  party: z.array(writtenCharacter),
  planned: writtenEncounter.extend({ map: writtenMap.optional() }),
  paused: writtenEncounter,
  /** The seed for the paused fight's dice. */
  seed: z.string(),
})

export type WrittenMap = z.infer<typeof writtenMap>
export type WrittenEncounter = z.infer<typeof writtenEncounter>

interface GameSetup {
  file: unknown
  options: GameOptions
  blank(id: string, name: string): Creature
  /** The fields of a stat block that hold these abilities. */
  holding(abilities: object[]): object
  armoury(language: Language): { weapons: { id: string }[] }
}

const GAME_SETUPS: Record<System, GameSetup> = {
  d100: {
    file: d100File,
    options: D100_OPTIONS,
    blank: d100Blank,
    holding: (talents) => ({ talents }),
    armoury: d100Armoury,
  },
  wng: {
    file: wngFile,
    options: WNG_OPTIONS,
    blank: wngBlank,
    holding: (abilities) => ({ abilities: abilities.map((each) => ({ ...each, ruin: null })) }),
    armoury: wngArmoury,
  },
}

export function readSample(system: System): z.infer<typeof writtenSample> & { options: GameOptions } {
  return { ...writtenSample.parse(GAME_SETUPS[system].file), options: GAME_SETUPS[system].options }
}

export function statBlockOf(
  system: System,
  { id, name, profile, abilities, weapons }: z.infer<typeof writtenCharacter>,
  language: Language,
): Creature {
  const { blank, holding, armoury } = GAME_SETUPS[system]
  const stock = armoury(language).weapons
  return creatureSchema.parse({
    ...blank(id, name[language]),
    ...profile,
    ...holding(abilities.map((each) => abilityIn(language, each))),
    weapons: weapons.map((weapon) => findById(stock, weapon)),
  })
}
