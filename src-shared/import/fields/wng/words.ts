import { lineIn } from '../../../files/json'
import { isKeyOf, keysOf, tableOf } from '../../../lists'
import { indexOf, spelling } from '../../../rules/names'
import { ATTRIBUTES, SIZES, SKILLS, THREAT_CLASSES } from '../../../rules/wng/creature'
import { isBlank } from '../values'

/** Normalises a value to one line with plain hyphens and ASCII digits. */
export function tidy(value: unknown): string {
  return lineIn(lineIn(value).normalize('NFKC')).replace(/[\p{Pd}−]/gu, '-')
}

/** Splits at each of the `separators` that is outside brackets. */
export function splitOutsideBrackets(text: string, separators: string): string[] {
  const parts: string[] = []
  let [depth, start] = [0, 0]
  for (let index = 0; index < text.length; index++) {
    const char = text.charAt(index)
    if ('(['.includes(char)) depth++
    else if (')]'.includes(char)) depth = Math.max(0, depth - 1)
    else if (depth === 0 && separators.includes(char)) {
      parts.push(text.slice(start, index))
      start = index + 1
    }
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean)
}

export function readKeywords(text: string): string[] {
  return text
    .split(/[,;\n]/)
    .map(lineIn)
    .filter((each) => !isBlank(each))
}

/** Finds an id by its name in either language, or by one of its comma-separated aliases. */
export function finder<Id extends string>(
  prefix: string,
  ids: readonly Id[],
  aliases: Partial<Record<Id, string>>,
): (name: string) => Id | undefined {
  const table = tableOf(ids, (id) => ({ aliases: aliases[id]?.split(',') }))
  const index = indexOf(prefix, table)
  return (name) => {
    const id = index.get(spelling(name))?.id
    return isKeyOf(table, id) ? id : undefined
  }
}

/** Single letters are listed in both Latin and Cyrillic, since they look alike. */
export const attributeNamed = finder('wng.attribute', ATTRIBUTES, {
  strength: 'S,Str,С,C,Сил',
  toughness: 'T,Tou,Т,В,Вын',
  agility: 'A,Agi,А,Л,Лов,Лвк',
  initiative: 'I,Ini,Init,И,Ини,Иниц,Инициатива',
  willpower: 'Wil,Will,СВ,Воля,Вол',
  intellect: 'Int,Инт',
  fellowship: 'Fel,Fell,Общ,Тов,Товарищество',
})

export const skillNamed = finder('wng.skill', keysOf(SKILLS), {
  awareness: 'Внимательность,Бдительность',
  ballistic: 'BS,Ballistic Skills,Ballistics,Навык стрельбы,Стрельба,Дальний бой',
  intimidation: 'Intimidate',
  investigation: 'Investigate',
  medicae: 'Медика,Медике',
  tech: 'Tech-Use',
  weapon: 'WS,Weapon Skills,Weapons Skill,Ближний бой',
})

export const sizeNamed = finder('wng.size', SIZES, {
  tiny: 'Tny',
  small: 'Sml,Маленький',
  average: 'Avg,Av,Medium,Ср,Сред,Средн,Обычный',
  large: 'Lrg,Lg,Крупный',
  huge: 'Hge',
  gargantuan: 'Gtn,Garg,Гигантский',
})

export const classNamed = finder('wng.class', THREAT_CLASSES, {
  troop: 'T,Т,Р,Troops,Рядовые',
  elite: 'E,Е,Э,Elites',
  adversary: 'A,А,Adversaries',
  monstrous: 'M,MC,М,МС,Ч',
})
