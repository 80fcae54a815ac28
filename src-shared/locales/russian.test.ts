import { IntlMessageFormat } from 'intl-messageformat'
import { expect, test } from 'vitest'
import { MESSAGES } from './languages'
import { say } from './message'
import { translate } from './translate'

// The terms are those of docs/extending.md.

const LITERAL = 0

/** Every branch of a message, with each value left as `{name}`. */
const wordsIn = (parts) =>
  parts
    .map(({ type, value = '', options }) => {
      if (type === LITERAL) return value
      if (!options) return `{${value}}`
      return Object.values(options).reduce((all, each) => `${all}${wordsIn(each.value)}\n`, '\n')
    })
    .join('')

const messages = Object.entries(MESSAGES.ru).map(([key, message]) => [
  key,
  wordsIn(new IntlMessageFormat(message, 'ru', undefined, { ignoreTag: true }).getAst()),
])

const russianIn = (value) =>
  typeof value?.ru === 'string'
    ? [value.ru]
    : Object.values(typeof value === 'object' ? (value ?? {}) : {}).flatMap(russianIn)

const resources = Object.entries(
  import.meta.glob('../../resources/{starter,samples,tables}/*.json', { eager: true, import: 'default' }),
).flatMap(([file, contents]) => russianIn(contents).map((text) => [file, text]))

const found = (pattern, texts) =>
  texts.flatMap(([key, text]) => (text.match(pattern) ?? []).map((words) => `${key}: ${words}`))

/** `\b` knows only Latin letters. */
const word = (source) => new RegExp(`(?<!\\p{L})(?:${source})(?!\\p{L})`, 'giu')

/** Each row is the word, what it replaces, and the keys where that means something else. */
test.each([
  ['урон', 'повреждени\\p{L}+', /^cli\./],
  ['сдвиг', 'шифт\\p{L}*'],
  ['ведущий', 'мастер(?:а|у|ом|е)?|ГМ', /^(?:talent|trait)\./],
  ['кубик', 'кост(?:ь|и|ей|ью|ями)|дайс\\p{L}*', /tables\//],
  ['навык', 'умени\\p{L}+'],
  ['особенность or свойство', 'черт(?:а|ы|е|у|ой|ам|ах|ами)?'],
  ['противник', 'соперни\\p{L}+', /^talent\.rival$/],
  ['Пробитие', 'пробивани\\p{L}+|бронебойност\\p{L}+', /wng|^import\.threat|^option(?:-help)?\.ap$/],
  ['осечка', 'заклин(?:ивани\\p{L}+|ивает|ило)'],
  ['торс', 'корпус(?:а|у|е)?', /starter\/|vehicle/],
  ['Потеря крови', 'кровопотер\\p{L}+'],
  ['В путах', 'опутан[аоы]?'],
  ['транспорт', 'техник(?:а|и|е|у|ой)', /^wng\.skill\.tech$|wng-repair$|tables\//],
  ['Психочувствительность', 'психочуть\\p{L}+'],
  ['профиль', '(?:стат-?)?блок(?:а|е|и|ов)?'],
  ['сессия', 'игров\\p{L}+ встреч\\p{L}+'],
  ['гнев', 'ярость на'],
  ['броня', 'доспех\\p{L}*', /starter\//],
  ['Непробиваемая', 'неуязвим\\p{L}*'],
  ['защитное поле', 'силовые поля|(?:его|за) силовое поле'],
  ['дальняя or сверхдальняя дистанция', '(?:большую|предельную) дистанцию'],
  ['экспортировать', 'выгру[зж]\\p{L}+'],
])('the word is %s', (_, rejected, exempt = /^$/) => {
  const texts = [...messages, ...resources].filter(([key]) => !exempt.test(key))
  expect(found(word(rejected), texts)).toEqual([])
})

const LATIN = new Set(
  `Muster Homebrew English Wrath Glory Dark Heresy Rogue Trader Deathwatch Black Crusade Only War HunTR ED
  Enter Esc Shift Ctrl Tab Alt U Windows Foundry Universal VTT PNG JPEG WebP Git Excel Markdown PDF JSON CSV TSV XLSX UTF BOM zip LevelDB NeDB`.split(
    /\s+/,
  ),
)
/** A key of the keyboard, or the X of a rating. */
const KEY = /^[A-Z]$/
/** These quote a command, or what a file must hold. */
const QUOTES = /^(?:cli\.|check\.title|import\.(?:actor-type|level-|sheet-retired)|tables\.not-tables)/

test('the only Latin words are names of products, books, formats and keys', () => {
  const texts = messages
    .filter(([key]) => !QUOTES.test(key))
    .map(([key, text]) => [
      key,
      text
        .replace(/\{\w*\}/g, '')
        .replace(/[a-z]+/gi, (each) => (LATIN.has(each) || KEY.test(each) ? '' : each)),
    ])
  expect(found(/[a-z]+/gi, texts)).toEqual([])
})

const NAME = '\\{(?:who|target|foe|other|host|entity|horde|weapon)\\}'

test('no verb or participle has to agree with a name in gender', () => {
  const past = '\\p{L}+[аеёиоуыя]л(?:а|ся|ась)?|должен|должна|мёртв|погиб|исчез'
  const participle = '\\p{L}{2,}(?:[аеёя]н|[иы]т)а|\\p{L}{2,}[аеёя]н|убит|сбит|скрыт'
  const agreeing = word(
    `${NAME}(?: |: (?=\\S+$))(?:(?:не|уже|всё ещё) )?(?!провал(?!\\p{L}))(?:${past}|${participle})`,
  )
  const examples = ['{who} промахнулся', '{who} уже ходила', '{who} связан боем', '{who}: обнаружен']
  expect(examples.filter((text) => !text.match(agreeing))).toEqual([])
  expect(found(agreeing, messages)).toEqual([])
})

test('a weapon’s trouble does not have to agree with its name', () => {
  const troubles = messages.filter(([key]) => /^(?:wng\.)?trouble\./.test(key))
  expect(troubles.length).toBeGreaterThan(7)
  expect(found(/^\p{L}+о$/gu, troubles)).toEqual([])
})

test.each(['summary.ended', 'summary.lost', 'summary.running'])('%s says «во 2-м», but «в 12-м»', (key) => {
  expect(translate('ru', say(key, { rounds: 2 }))).toContain(' во 2-м ')
  expect(translate('ru', say(key, { rounds: 12 }))).toContain(' в 12-м ')
})

test('no preposition needs a name in another case', () => {
  expect(
    found(
      word(`(?:у|к|с|от|по|для|против|на|за|из|о) ${NAME}`),
      messages.filter(([key]) => !key.startsWith('ability')),
    ),
  ).toEqual([])
})
