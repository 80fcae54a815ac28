import { byMessage, spelling } from '../../../names'
import { CHARACTERISTICS, type Characteristic } from '../../creature'

/** The abbreviations used by the books and their several Russian translations. */
const SHORT: Record<Characteristic, string[]> = {
  ws: ['ws', 'бб', 'нр', 'рукопашная', 'навыкрукопашной'],
  bs: ['bs', 'дб', 'нс', 'стрельба', 'навыкстрельбы'],
  s: ['s', 'str', 'с', 'c', 'сил'],
  t: ['t', 'tgh', 'tou', 'tough', 'toug', 'т', 'в', 'вын', 'ст', 'стойкость'],
  ag: ['ag', 'agi', 'agl', 'agil', 'лвк', 'a', 'а', 'л', 'лв', 'лов', 'ловк'],
  int: ['int', 'intel', 'i', 'и', 'ин', 'инт'],
  per: ['per', 'perc', 'p', 'р', 'вос', 'всп', 'восп', 'вс'],
  wp: ['wp', 'wil', 'will', 'w', 'св', 'воля'],
  fel: ['fel', 'fell', 'f', 'о', 'общ', 'тов', 'товарищество'],
}

const KEYS = new Map(CHARACTERISTICS.flatMap((key) => SHORT[key].map((word) => [word, key] as const)))
const NAMES = byMessage('characteristic', CHARACTERISTICS)

export function recogniseCharacteristic(word: string): Characteristic | undefined {
  return NAMES.get(spelling(word))
}

export function characteristicCalled(word: string): Characteristic | undefined {
  if (word.length > 24) return undefined
  return KEYS.get(spelling(word)) ?? (word.length > 3 ? recogniseCharacteristic(word) : undefined)
}
