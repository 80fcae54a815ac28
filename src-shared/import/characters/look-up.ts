import { withItem } from '../../armoury/equip'
import type { ItemOf } from '../../armoury/item'
import { preferListed, sayDisputed, type ItemLookup } from '../../armoury/lookup'
import type { StockItem } from '../../armoury/stock'
import { objectIn } from '../../files/json'
import { best, groupBy, total } from '../../lists'
import { say, type Message } from '../../locales/message'
import { powersNamed } from '../../rules/d100/psychic/library'
import type { Creature, System } from '../../rules/games'
import { spelling } from '../../rules/names'
import type { Note } from '../candidate'
import { hasListedPower } from '../fields/wng/powers'
import { isNotPlayedNote, notPlayed } from '../not-played'
import { ONLY_NAMED, onlyNamed, type NamedItem, type ReadCharacter } from './extras'

type Armour = ItemOf<System, 'armour'>

interface Found {
  named: NamedItem
  item: StockItem
}

export const FROM_CREATURE = 'character.from-creature'

/** As in `2 Frag Grenades` or `Knife ×2`. */
const COUNT = /^\d{1,2} ?[x×х]? | [x×х] ?\d{1,2}$/
const CHOICE = / \(([^()]{1,80})\)$/

function itemFor({ id, name, kind }: NamedItem, system: System, lookup: ItemLookup): StockItem | undefined {
  const plain = name.replace(COUNT, '').replace(/\bpowered\b/i, 'Power')
  const kinds = kind ? [kind] : (['weapon', 'armour'] as const)
  const keys = [id ?? name, name, plain, ...(kind === 'talent' ? [name.replace(CHOICE, '')] : [])]
  return preferListed(keys.flatMap((key) => kinds.map((each) => lookup(system, key, each))))
}

/** A power that Muster knows is played from its name alone. */
function isKnownPower({ name }: NamedItem, creature: Creature): boolean {
  if (creature.system === 'wng') return hasListedPower(creature, name)
  if (powersNamed(name).length === 0) return false
  return creature.weapons.some((weapon) => weapon.class === 'psychic' && weapon.name === name)
}

/** Gives a character the items that its file only names. Those that are not found stay in `extras.named`. */
export function withItemsLookedUp(
  { creature, extras, notes }: ReadCharacter,
  lookup: ItemLookup,
): ReadCharacter {
  const [found, missing]: [Found[], NamedItem[]] = [[], []]
  for (const named of extras.named) {
    const item = itemFor(named, creature.system, lookup)
    if (item) found.push({ named, item })
    else if (!isKnownPower(named, creature)) missing.push(named)
  }

  const told = notes.filter((each) => each.key !== ONLY_NAMED && !isNotPlayedNote(each))
  const note: Note = (reason) => told.push(reason)
  for (const {
    item: { name, kind, carrier },
  } of found)
    if (carrier && kind !== 'talent') note(say(FROM_CREATURE, { name, carrier }))
  sayDisputed(found.map(({ item }) => item)).forEach(note)
  const suits = found.flatMap(({ item }) => (item.kind === 'armour' ? item : []))
  // Armour first, since it may add to the Strength that a thrown weapon's range depends on.
  const dressed = dressedIn(creature, suits, extras.holdsArmour ?? false, note)
  const armed = found
    .filter(({ item }) => item.kind !== 'armour')
    .reduce(
      (each, one, index) => withFound(each, one, `w${creature.weapons.length + index + 1}`, note),
      dressed,
    )
  return {
    creature: armed,
    extras: { ...extras, named: missing, gear: [...extras.gear, ...suits.map(({ name }) => name)] },
    notes: [...onlyNamed(missing), ...told, ...notPlayed(armed, told)],
  }
}

const protectionOf = ({ armour }: Armour): number =>
  typeof armour === 'number' ? armour : total(Object.values(armour))

/** Armours of one slot cannot be worn together. */
function slotOf(item: Armour): string {
  if (item.system === 'd100') return item.armour.body > 0 ? '' : item.name
  return item.traits.some((each) => /^(?:shield|щит)$/i.test(each)) ? 'shield' : ''
}

function dressedIn(creature: Creature, armours: Armour[], holdsArmour: boolean, note: Note): Creature {
  const slots = groupBy(armours, slotOf).toSorted(([a], [b]) => slotOf(a).length - slotOf(b).length)
  const worn = slots.flatMap((group) => best(group, protectionOf) ?? [])
  const spare = armours.filter((each) => !worn.includes(each)).map(({ name }) => name)
  if (spare.length > 0) note(say('character.not-worn', { what: spare }))
  // A d100 stat block that gives its armour's points needs none from the armoury.
  if (creature.system === 'd100' && Object.values(creature.armour).some(Boolean)) return creature

  const told: Message[] = []
  const dressed = worn.reduce(
    (each, item) => withItem(each, item, '', (reason) => told.push(reason)),
    creature,
  )
  if (!holdsArmour || creature.system !== 'wng' || dressed.system !== 'wng') {
    told.forEach(note)
    return dressed
  }
  told.filter(({ key, params }) => key !== 'armoury.changes' || isStrength(params?.what)).forEach(note)
  const { defence, resilience, speed } = creature
  const derived = dressed.derived.filter((key) => key !== 'defence' && key !== 'resilience')
  return { ...dressed, defence, resilience, speed, derived }
}

const isStrength = (what: unknown): boolean => objectIn(what).key === 'wng.attribute.strength'

/** The item takes the place of whatever stood for it in the stat block. */
function withFound(creature: Creature, { named, item }: Found, id: string, note: Note): Creature {
  const isOther = ({ name = '' }: { name?: string }): boolean => name !== named.name
  const bare = { ...creature }
  if (bare.system === 'wng') bare.abilities = bare.abilities.filter(isOther)
  else {
    bare.talents = bare.talents.filter(isOther)
    bare.weapons = bare.weapons.filter((weapon) => isOther(weapon) || weapon.damage !== null)
  }
  if (item.kind === 'talent') return withItem(bare, withChoice(item, named), id, note)
  const isCarried = bare.weapons.some(({ name }) => spelling(name) === spelling(item.name))
  const isFree = (each: string): boolean => bare.weapons.every((weapon) => weapon.id !== each)
  return isCarried ? bare : withItem(bare, item, isFree(id) ? id : `${id}-${bare.weapons.length}`, note)
}

/** A talent such as `Hatred [Any]` takes the player's choice into its name. */
function withChoice<Talent extends ItemOf<System, 'talent'>>(item: Talent, { name }: NamedItem): Talent {
  const choice = CHOICE.exec(name)?.[0]
  if (!choice || item.name.includes(choice)) return item
  return { ...item, talent: { ...item.talent, name: item.name.replace(/ ?\[[^\]]{0,40}\]/, '') + choice } }
}
