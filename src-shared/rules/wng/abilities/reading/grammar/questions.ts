import type { Input, Phrase } from '../text/phrase'
import { spelt } from '../text/sentences'

const LONGEST_QUESTION = 24
/** Words that show a condition to have run on into what the ability does. */
const NO_QUESTION =
  / (?:,|…|may|must|cannot|gain|spend|roll|reroll|instead|included|until|then|suffer|inflict|increase|reduce|ignore|but|not|unless|move|start|end|next|first) /

/** A state that the engine cannot know becomes a tick, in the stat block's own words. */
export const question: Phrase<string> = (input: Input, at: number) => {
  const found = []
  for (let end = at + 2; end <= Math.min(input.words.length, at + LONGEST_QUESTION); end++) {
    if (NO_QUESTION.test(` ${spelt(input.words.slice(at, end))} `)) break
    // With the little words at both ends, which the grammar drops.
    const written = input.text.slice(input.words[at - 1]?.to, input.words[end]?.from).trim()
    if (!/[|()]/.test(written)) found.push({ value: `ask:${written}`, end })
  }
  return found
}

/** What a test is for, as in "to mend a machine". It runs to a comma or the end, and holds no second rule. */
export const purpose: Phrase<string> = (input, at) =>
  question(input, at).flatMap(({ value, end }) =>
    (input.words[end]?.is ?? ',') === ',' &&
    !/\d|\+|\b(and|dice|dn|is|if|when|while|test|attack)\b/.test(spelt(input.words.slice(at, end)))
      ? { value: value.replace('ask:', 'purpose:'), end }
      : [],
  )
