import { listed } from './written-lists'
import { classCalled } from './written-profile'

// A weapon as a row of a table, where only their order tells Penetration, Clip and Reload apart.

const HEADINGS = /(?<!\p{L})(?:rng|range|rof|dmg|dam|damage|pen|clip|rld|дальн|урон|проб|обойма|перез)/giu
const NUMBER = '(\\d{1,4}|-)(?!\\S)'
const ROW = new RegExp(
  '^(\\p{L}[^;:]{0,90}?) (\\d{0,2}[dкд]\\d{1,2}(?: ?[+-] ?(?:\\d{1,3}|S\\.?B\\.?)){0,2}(?: ?\\(?\\p{L}{1,10}\\)?)?)( ?\\(\\p{L}{1,6}\\))?' +
    ` ${NUMBER}(?: ${NUMBER}(?: (1⁄2|1/2|-|half|полу\\S{0,10}|(?:\\d{1,2} ?)?(?:full|полн\\S{0,4})|\\d{1,2})(?!\\S))?)?(.*)$`,
  'iu',
)
/** A range, a reach such as `0-1`, a dash or a rate of fire. */
const NAME_END = / (?=(?:\d{1,5} ?[mм]?|\d-\d|-|[SОO1-]\/\S{1,6})(?: [-\dSО]| ?$))/iu

export function isWeaponHeader(text: string): boolean {
  return !/[\d:]/.test(text) && text.length < 120 && (text.match(HEADINGS) ?? []).length >= 3
}

/** The row in the words of a list of weapons, if it is one. */
export function weaponRow(text: string): string | undefined {
  const [, front, damage, subtype, penetration, clip, reload, rest = ''] = ROW.exec(text) ?? []
  if (!front || front.split('(').length !== front.split(')').length || front.split(' ').length > 9)
    return undefined
  const end = NAME_END.exec(front)?.index ?? front.length
  const words = front.slice(0, end).split(' ')
  const kind = words.length > 1 && classCalled(words.at(-1) ?? '') ? words.at(-1) : undefined
  // "Pistol" ends a name more often than it gives a class, unless it comes twice.
  const isName =
    /^(pistol|grenade|пистолет|граната)$/i.test(kind ?? '') &&
    front.toLowerCase().split(kind?.toLowerCase() ?? '').length < 3
  const name = (kind && !isName ? words.slice(0, -1) : words).join(' ')
  const reach = front
    .slice(end)
    .replace(/^ \d-\d/, '')
    .replace(/ (\d+)(?= [SОO1-]\/)/iu, ' $1m')
  const parts = [
    kind,
    reach,
    damage,
    subtype,
    `Pen ${penetration}`,
    clip && `Clip ${clip}`,
    reload && `Reload ${/^\d+$/.test(reload) ? `${reload} Full` : reload.replace('.', '')}`,
    ...listed(rest),
  ]
  return `${name} (${parts.filter(Boolean).join('; ')})`
}
