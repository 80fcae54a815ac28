import { isKeyOf, keysOf } from '../lists'
import { say, type IdsOf, type Text } from '../locales/message'
import type { Creature } from '../rules/games'
import { THREAT_CLASSES, TIERS } from '../rules/wng/creature'
import { classAt } from '../rules/wng/values'
import { wordsOf } from '../text'

// What a creature is filed under. It is all read from the stored stat block, so an old pack has it too.

export const THREATS = ['single', 'horde', ...THREAT_CLASSES, 'master', 'vehicle'] as const
export type Threat = (typeof THREATS)[number]

type D100Creature = Extract<Creature, { system: 'd100' }>

/** The importers keep a d100 rank as the first word of the notes. */
const RANKS: Record<string, Threat> = {
  troop: 'troop',
  troops: 'troop',
  minion: 'troop',
  рядовой: 'troop',
  elite: 'elite',
  элита: 'elite',
  master: 'master',
  мастер: 'master',
}

/** The words that give away a faction. The first that matches holds, so a Chaos Space Marine is not Imperial. */
const FACTION_WORDS: Record<IdsOf<'faction'>, RegExp> = {
  daemons: / (daemon|демон)/,
  chaos:
    / (chaos|here[tz]|cultist|khorne|nurgle|slaanesh|tzeentch|хаос|ерет|культист|кхорн|нургл|слаанеш|тзинч)/,
  orks: / (orks? |greenskin|gretchin|squig|орк(и|ов)? |гретчин|сквиг)/,
  tyranids: / (tyranid|genestealer|тиранид|генокрад)/,
  eldar: / (a?eldar|drukhari|эльдар|аэльдари|друкхари|кабал |гемункул|инкуб|культ ведьм)/,
  necrons: / (necron|некрон)/,
  tau: / (tau |kroot|vespid|тау |крут(ы|ов)? )/,
  mechanicus: / (mechanicus|servitor|servo |skitari|механикус|сервитор|скитари)/,
  imperium:
    / (imperial|adept[au]s? |astartes|arbit[er]|inquisit|commissar|pdf |имперск|адептус|астартес|арбит|инквизи|комиссар|спо )/,
}

/** The book that the notes cite, with no page. */
export function bookOf({ notes }: Creature): string | undefined {
  const cited = /^(?:source|book|источник|книга): *(\S.{0,199})$/im.exec(notes)?.[1]
  return cited?.replace(/[,;]? \(?(?:pp?|pg|pages?|стр|с)\.? ?\d.*$/i, '').trim()
}

/** Its faction, then its keywords. A keyword in brackets, such as [CLAN], is only a blank for the GM to fill. */
export function factionsOf(creature: Creature): Text[] {
  const keywords = creature.system === 'wng' ? creature.keywords.filter((each) => !/^[[<]/.test(each)) : []
  const written = [creature.faction, ...keywords].filter(Boolean)
  return written.length === 0 && creature.system === 'd100' ? impliedFaction(creature) : written
}

/** A d100 stat block has no keywords, but its name, its traits or the start of its description often tells. */
function impliedFaction({ name, traits, notes }: D100Creature): Text[] {
  if (traits.some(({ id }) => id === 'daemonic')) return [say('faction.daemons')]
  for (const text of [name, notes.slice(0, 200).split('.')[0] ?? '']) {
    const words = ` ${wordsOf(text).join(' ')} `
    const faction = keysOf(FACTION_WORDS).find((each) => FACTION_WORDS[each].test(words))
    if (faction) return [say(`faction.${faction}`)]
  }
  return []
}

/** A Wrath & Glory threat's class at each Tier in turn. For a d100 creature, whether it is a horde, and its rank. */
export function threatsOf(creature: Creature): Threat[] {
  if (creature.vehicle) return creature.system === 'wng' ? TIERS.map(() => 'vehicle') : ['vehicle']
  if (creature.system === 'wng') return TIERS.map((tier) => classAt(creature, tier))
  const rank = /^(?:(?:rank|type|role|ранг|тип): )?(\p{L}+)(?:,|\n|$)/iu
    .exec(creature.notes)?.[1]
    ?.toLowerCase()
  return [creature.magnitude ? 'horde' : 'single', ...(isKeyOf(RANKS, rank) ? [RANKS[rank] as Threat] : [])]
}

export function sayThreat(threat: Threat): Text {
  if (threat === 'vehicle') return say('vehicle.title')
  return say(
    threat === 'single' || threat === 'horde' || threat === 'master'
      ? `pack.${threat}`
      : `wng.class.${threat}`,
  )
}
