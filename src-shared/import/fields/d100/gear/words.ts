import { lazy } from '../../../../lazy'
import { keysOf } from '../../../../lists'
import { tidy } from '../../../../punctuation'
import type { RoundId } from '../../../../rules/d100/gear/ammunition'
import { GRADE, gradeIn } from '../../../../rules/d100/gear/grade-names'
import type { Grade, UpgradeId } from '../../../../rules/d100/gear/schema'
import { fold, wordsOf } from '../../../../text'

// Finds the gear that a phrase names, in English or Russian. In a pattern, `~` is the rest of a word.

const pattern = (source: string): RegExp =>
  new RegExp(
    `(?<![\\p{L}\\d])(?:${source.replaceAll('~', '\\p{L}*').replaceAll('_', '[- ]?')})(?!\\p{L})`,
    'u',
  )

function patternsOf<Id extends string>(sources: Record<Id, string>): () => [Id, RegExp][] {
  return lazy(() => keysOf(sources).map((id) => [id, pattern(sources[id])]))
}

const upgradePatterns = patternsOf<UpgradeId>({
  'red-dot':
    'red_dot(?: laser)?(?: sights?)?|laser sights?|лазерн~ (?:целеуказател|прицел)~|коллиматор~(?: прицел~)?|лцу',
  telescopic: 'telescopic (?:sight|scope)s?|(?:оптическ|телескопическ)~ прицел~',
  'photo-sight': 'photo_sights?|фото_прицел~',
  preysense: 'prey_sense sights?|(?:тепловизионн|охотнич)~ прицел~',
  'omni-scope': 'omni_(?:scope|sight)|омни_(?:прицел|скоп)~',
  'motion-predictor': 'motion predictor|(?:предсказател|предиктор)~ движени~',
  targeter: 'targeter|целеуловител~|таргетер~',
  'custom-grip': 'custom grip|(?:личн|индивидуальн|подогнанн)~ рукоят~',
  mono: 'mono(?![- ](?:filament|task))(?:_edged?| upgrade|sword|knife|blade|axe)?|моно(?:_(?:заточ|лезви|кромк)~|меч|нож|клинок|топор)?',
  overcharge: 'overcharge(?:d| packs?)?|усиленн~ батаре~',
  compact: 'compact|компактн~',
  'expanded-magazine': '(?:expanded|extended) magazine|(?:увеличенн|расширенн)~ магазин~',
  'fire-selector': '(?:fire|shot) selector|(?:селектор|переключател)~ (?:огня|боеприпасов)',
  'pistol-grip': '(?:pistol|extra) grip|(?:пистолетн|дополнительн)~ рукоят~',
  'forearm-mount': 'forearm(?: weapon)? mount~|креплени~ на предплечье',
  suspensors: 'suspensors?|суспензор~',
  'melee-attachment': 'melee attachment|bayonet|штык~',
})

const roundPatterns = patternsOf<RoundId>({
  standard: 'standard|обычн~|стандартн~',
  amputator: 'amputator|ампутатор~',
  bleeder: 'bleeder|кровопуска~',
  dumdum: 'dum_dums?|дум_дум',
  expander: 'expander|экспансивн~',
  'man-stopper': 'man_stoppers?|бронебойн~',
  'hot-shot': 'hot_shot|пробивн~',
  inferno: 'inferno|инферно|зажигательн~',
  tempest: 'tempest|буря',
  'explosive-arrows': 'explosive (?:arrows|quarrels)|(?:разрывн|взрывн)~ стрел~',
  tox: 'tox|токсичн~',
  scrambler: 'scrambler|скр[еэ]мблер~',
  psybolt: 'psy_bolts?|пси(?:хо)?_болт~',
  dragonfire: 'dragon_fire|дракон~ (?:огонь|огня|пламя)',
  hellfire: 'hell_fire|адск~ (?:огонь|огня|пламя)',
  implosion: 'implosion|имплозивн~',
  kraken: 'kraken|кракен~',
  'metal-storm': 'metal storm|металлическ~ шторм~',
  stalker: 'stalker|сталкер~',
  vengeance: 'vengeance|возмезди~',
  'witch-bolt': 'witch bolts?|ведьмин~ болт~',
})

/** Other kinds share their name with a gun, as an inferno pistol does, and need a word for rounds beside it. */
const UNMISTAKABLE: RoundId[] = [
  'amputator',
  'dumdum',
  'expander',
  'explosive-arrows',
  'psybolt',
  'witch-bolt',
]
const CLIP = 'clips?|magazines?|reloads|charge packs?|магазин~|обойм~|батаре~'
const SHOT = pattern(
  'rounds?|(?:bolt )?shells?|bullets?|bolts|ammo|ammunitionTypes|charges?|патрон~|пул(?:и|ь|ями)|болт(?:ы|ов|ами)|заряд~|боеприпас~|снаряд~',
)
const COUNTS = [
  'no',
  'one|an?|одн~|один',
  'two|дв[аеу]~',
  'three|тр[ие]~',
  'four|четыр~',
  'five|пят~',
  'six|шест~',
]
const CLIPS = pattern(`(\\d{1,2}|${COUNTS.join('|')})x? ((?:[\\p{L}-]+ ){0,3}?)(?:${CLIP})`)
const INCLUDED = pattern('(not |не )?(?:included|учтен~)')
const FILLER = pattern(
  `^(?:an?|the|and|with|of|for|to|on|its|his|her|spare|extra|loaded|attached|fitted|equipped|mods?|upgrades?|${CLIP}|и|с|со|для|к|на|запасн~|дополнительн~|заряжен~|оснащен~|моды|модификаци~|улучшени~)$`,
)

export interface GearWords {
  grade?: Grade | 'common'
  upgrades: UpgradeId[]
  /** A kind of round. With no `clips`, it is the one that is loaded. */
  round?: RoundId
  clips?: number
  /** Whether the profile holds it already, if the text says. */
  isIncluded?: boolean
  /** The words that are not about gear. */
  rest: string[]
}

const LONGEST_PHRASE = 200

/** Undefined if it names no gear. `isRound` says that the text is known to be about ammunition. */
export function gearWordsIn(written: string, isRound = false): GearWords | undefined {
  if (written.length > LONGEST_PHRASE) return undefined
  let rest = fold(tidy(written))
  const take = (wanted: RegExp, kept = ' '): RegExpExecArray | null => {
    const found = wanted.exec(rest)
    if (found) rest = rest.replace(wanted, kept)
    return found
  }
  const grade = gradeIn(rest)
  take(GRADE)
  const upgrades = upgradePatterns().flatMap(([id, wanted]) => (take(wanted) ? [id] : []))
  const count = take(CLIPS, ' $2 ')?.[1]
  const isShot = isRound || count !== undefined || SHOT.test(rest)
  const round = roundPatterns().find(
    ([id, wanted]) => (isShot || UNMISTAKABLE.includes(id)) && take(wanted),
  )?.[0]
  if (!grade && !round && !count && upgrades.length === 0) return undefined

  if (round ?? count) rest = rest.split(SHOT).join(' ')
  const included = take(INCLUDED)
  return {
    grade,
    upgrades,
    round,
    clips: count === undefined ? undefined : countIn(count),
    isIncluded: included ? !included[1] : undefined,
    rest: wordsOf(rest).filter((word) => !FILLER.test(word)),
  }
}

function countIn(word: string): number {
  return /\d/.test(word) ? Number(word) : COUNTS.findIndex((each) => pattern(each).test(word))
}

/** Whether the text names gear and nothing else. */
export function isOnlyGear(text: string): boolean {
  return gearWordsIn(text)?.rest.length === 0
}
