import type { JsonObject } from '../files/json'
import { say } from '../locales/message'
import { Refusal } from '../refusal'

// Files that a GM may well try, and that deserve a plainer answer than "not a bestiary".

const CODE =
  /^[ \t]{0,8}(?:(?:export (?:default )?)?(?:const|let|var) \w+[^=\n]{0,60}=|export default [[{]|module\.exports ?=|import .{1,80}(?:from ['"]|;$)|from [\w.]+ import |(?:async )?function \w+\(|def \w+\(.{0,200}:$|(?:public |export )?class \w+.{0,80}[{:]$|#include [<"]|<\?php)/m
const OTHER_GAME = [
  /\bSTR\b.{0,20}\bDEX\b.{0,20}\bCON\b/is,
  /\bArmou?r Class\b.{0,100}\bHit Points\b/is,
  /\bWS\b.{0,60}\bDex\b.{0,40}\bFel\b/s,
  /\bM\b.{0,40}\b(?:Sv|Save)\b.{0,20}\bLd\b|\bM\b.{0,60}\bLd\b.{0,10}\b(?:Sv|Save)\b/is,
  /"characteristics" ?: ?\{.{0,3000}?"(?:dex|tgh)" ?:/s,
]
/** Imperium Maledictum's blocks differ from a d100 game's in little but their damage. */
const MALEDICTUM = /\bTgh\b.{0,1500}?\d ?\+ ?SL\b/s
const FOUNDRY_SYSTEM = /"(?:systemId|system)" ?: ?"([\w-]{1,40})"/
const OWN_SYSTEM = /heresy|dh2|deathwatch|wrath|glory|forty|dbc|rogue|only-?war|crusade/i
/** Headings of the games' printed sheets, which a stat block does not have. */
const OF_SHEET = [
  /character(?:'s|’s)? name|имя персонажа/i,
  /\bplayer\b|игрок(?!\p{L})|имя игрока/iu,
  /home ?world|\barchetype\b|\bcareer\b|\bchapter\b|\bregiment\b|родной мир|архетип/i,
  /xp (?:to spend|spent)|\bmax (?:wounds|shock)|permission granted to photocopy|потрачено/i,
]
const LONGEST_SHEET = 30_000
const SEARCHED = 200_000

/** These are refused before they are read, since they could pass for stat blocks. */
export function refuseLookalike(text: string, file: string): void {
  const opening = text.slice(0, SEARCHED)
  if (CODE.test(opening)) throw new Refusal(say('import.source-code', { file }))
  if (MALEDICTUM.test(opening)) throw new Refusal(say('import.other-game', { file }))
}

/** Warhammer Fantasy and the miniatures game share most of a d100 profile, but have no Perception. */
export function isOtherGamesHeader(cells: string[]): boolean {
  const has = (heading: RegExp): boolean => cells.some((cell) => heading.test(cell.trim()))
  return has(/^(?:dex|ld)$/i) && has(/^ws$/i) && !has(/^per/i)
}

/** Foundry's `wfrp4e`, its forks for other editions, and `impmal`. */
export function isOtherGamesProfile(characteristics: JsonObject): boolean {
  const has = (key: string): boolean => key in characteristics
  return has('tgh') || ((has('dex') || (has('fel') && has('ag') && has('wp'))) && !has('per'))
}

/** For a file in which no creature was found. */
export function refuseOtherGame(text: string, file: string): void {
  const opening = text.slice(0, SEARCHED)
  const [, system] = FOUNDRY_SYSTEM.exec(opening) ?? []
  if (system && !OWN_SYSTEM.test(system)) throw new Refusal(say('import.other-system', { file, system }))
  if (OTHER_GAME.some((sign) => sign.test(opening))) throw new Refusal(say('import.other-game', { file }))
}

/** For a text or a PDF in which no creature was found. A form's values are copied apart from their labels, or not at all. */
export function refuseCharacterSheet(text: string, file: string): void {
  if (text.length < LONGEST_SHEET && OF_SHEET.filter((sign) => sign.test(text)).length >= 3)
    throw new Refusal(say('import.character-sheet', { file }))
}
