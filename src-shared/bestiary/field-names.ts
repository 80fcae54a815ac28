import { isKeyOf, ownAt } from '../lists'
import { say, type Message, type MessageKey, type Text } from '../locales/message'
import { CHARACTERISTICS, LOCATIONS } from '../rules/d100/creature'
import { FACINGS } from '../rules/vehicles/schema'
import { ATTRIBUTES, DERIVED, SKILLS } from '../rules/wng/creature'

/** By the key under which a creature of either game stores it. */
const LABELS: Record<string, MessageKey> = {
  ...Object.fromEntries([
    ...CHARACTERISTICS.map((key) => [key, `characteristic.${key}`] as const),
    ...LOCATIONS.map((key) => [key, `location.${key}`] as const),
    ...FACINGS.map((key) => [key, `facing.${key}`] as const),
    ...ATTRIBUTES.map((key) => [key, `wng.attribute.${key}`] as const),
    ...DERIVED.map((key) => [key, `wng.derived.${key}`] as const),
  ]),
  abilities: 'wng-panel.ability',
  addsStrength: 'wng-panel.adds-strength',
  ammunitionTypes: 'gear.ammunition',
  ap: 'wng.ap',
  armour: 'stat.armour',
  arms: 'wng-panel.arms',
  attributes: 'field.attributes',
  carried: 'wng-panel.carried',
  characteristics: 'field.characteristics',
  class: 'editor.class',
  classes: 'wng-panel.classes',
  clip: 'column.clip',
  clips: 'rule.d100.clips',
  craftsmanship: 'gear.craftsmanship',
  crew: 'seat.crew',
  damage: 'column.damage',
  defaultPool: 'wng-panel.default-pool-field',
  dn: 'wng.dn',
  ed: 'wng.ed',
  faction: 'pack.faction',
  fate: 'stat.fate',
  flight: 'wng-panel.flight',
  invulnerable: 'wng-panel.invulnerable',
  keywords: 'wng-panel.keywords',
  kind: 'editor.class',
  leftHanded: 'editor.left-handed',
  magnitude: 'stat.magnitude',
  manoeuvrability: 'd100-vehicle.manoeuvrability',
  maxAgility: 'gear.max-agility',
  name: 'common.name',
  noise: 'wng.noise-made',
  notes: 'encounter.notes',
  passengers: 'd100-vehicle.passengers',
  penetration: 'column.penetration',
  primitiveArmour: 'editor.primitive-armour',
  psyRating: 'block.psy-rating',
  qualities: 'column.qualities',
  range: 'column.range',
  rank: 'wng-panel.rank',
  rate: 'column.rate',
  reload: 'column.reload',
  ruin: 'wng-panel.ruin-cost',
  rules: 'ability-editor.rule',
  salvo: 'wng-panel.salvo-field',
  size: 'block.size',
  sizeInDefence: 'wng-panel.size-in-defence',
  skills: 'block.skills',
  specialist: 'editor.specialist',
  speed: 'wng-panel.speed',
  stride: 'editor.stride',
  system: 'field.game',
  talents: 'block.talents',
  traits: 'stat.traits',
  type: 'editor.type',
  unnatural: 'editor.unnatural',
  upgrades: 'rule.d100.weapon-upgrades',
  weapons: 'column.weapon',
}

function labelOf(key: string): Text | undefined {
  const label = isKeyOf(SKILLS, key) ? (`wng.skill.${key}` as const) : ownAt(LABELS, key)
  return label && say(label)
}

/** A creature's field as the editor labels it: `weapons.0.rate.full` is "Weapon 1: Rate". */
export function fieldName(path: string): Text {
  const labels = [...path.matchAll(/([a-z]+)(?:\.(\d+)(?=\.))?/gi)].flatMap(([, key = '', index]): Text[] => {
    const what = labelOf(key)
    if (!what) return []
    return [index ? say('field.numbered', { what, n: Number(index) + 1 }) : what]
  })
  // A field that the editor does not show can only be mended in the file, where it has this name.
  return labels.length > 0 ? labels.reduce((whole, part) => say('field.part', { whole, part })) : path
}

/** `import.bad-value` holds a path, which programs read in the JSON output. The GM is shown a label. */
export function withFieldName(reason: Message): Message {
  const path = reason.key === 'import.bad-value' && reason.params?.field
  return typeof path === 'string' ? say('import.bad-value', { field: fieldName(path) }) : reason
}
