<script setup lang="ts">
import type { SheetJob } from '@shared/channels/sheets'
import type { AnyGame, AnyFighter } from '@shared/rules/games'
import { withStop } from '@shared/text'
import type { PrintedRule, GameSheet } from '../../games/sheets'
import { useTranslation } from '../../core/translation'

const { fighters, job, sheet } = defineProps<{
  fighters: AnyFighter[]
  job: SheetJob
  sheet: GameSheet<AnyGame>
}>()
const { $t, $say } = useTranslation()

/** A whole name only: one quality's name can be the start of another's. */
const opensWith = (line: string, name: string): boolean =>
  line.startsWith(name) && !/\p{L}/u.test(line.charAt(name.length))

function paragraphOf(printed: PrintedRule): { title: string; text: string } {
  if ('lines' in printed) {
    const gap = printed.table ? '\n' : ' '
    return { title: $say(printed.title), text: printed.lines.map((line) => gap + $say(line)).join('') }
  }
  const { rule, first, only } = printed
  const lines = $t(`explain.${rule}`).split('\n').slice(0, first)
  const kept = lines.filter((line) => only?.some((name) => opensWith(line, $say(name))) ?? true)
  return { title: $t(`rule.${rule}`), text: kept.join(' ') }
}

const creatures = job.descriptions ? [...new Set(fighters.map(({ creature }) => creature))] : []
const described = creatures
  .flatMap((creature) => sheet.descriptions(creature, fighters[0]?.situation.options))
  .filter(({ hasRule }) => !hasRule)
  .map(({ name, text }) => ({ title: $say(name), text: $say(text) }))
  // They are looked up by name, from a stat block on another page.
  .sort((a, b) => a.title.localeCompare(b.title))
const all = [...described, ...(job.rules ? sheet.rulesFor(fighters).map(paragraphOf) : [])].filter(
  ({ text }) => text,
)
const paragraphs = new Map(all.map((each) => [`${each.title}\n${each.text}`, each]))
</script>

<template>
  <template v-if="paragraphs.size > 0">
    <h2>{{ $t('sheet.rules') }}</h2>
    <div>
      <p v-for="[key, { title, text }] in paragraphs" :key="key"><b>{{ withStop(title) }}</b> {{ text }}</p>
      <p v-if="all.some(({ text }) => text.includes('†'))" class="dim">{{ $t('rules.unconfirmed') }}</p>
    </div>
  </template>
</template>

<style scoped>
div {
  columns: 3;
  column-gap: 3mm;
  font-size: 6.8pt;
  line-height: 1.14;
  /* Otherwise Chromium moves the whole block to the next page rather than leave a single line. */
  orphans: 1;
  widows: 1;
}
p {
  margin-bottom: 0.5mm;
  white-space: pre-line;
}
</style>
